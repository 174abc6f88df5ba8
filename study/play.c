/* grundy play: the user moves first, against a perfect opponent. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "study.h"

#define MOST_MOVES 1000

typedef struct {
    int widest, column, count;
} menu;

static void measure_entry(const position *next, const char *name, void *context)
{
    menu *m = context;
    (void)next;
    if ((int)strlen(name) > m->widest)
        m->widest = (int)strlen(name);
}

static void print_entry(const position *next, const char *name, void *context)
{
    menu *m = context;
    int width = m->widest + 7, padding = m->count == 0 ? 0 : width - 1 - (m->column - 1) % width;
    (void)next;
    if (m->column + padding + width > terminal_width() && m->count > 0) {
        putchar('\n');
        m->column = padding = 0;
    }
    m->column += printf("%*d) %s", padding + 4, ++m->count, name);
}

static void show_menu(const position *p)
{
    menu m = {0};
    renew_allowance();
    game->moves(p, &(move_list){measure_entry, &m, true});
    game->moves(p, &(move_list){print_entry, &m, true});
    putchar('\n');
}

/* The next line in lower case, without the blanks round it. Null at the end of the input. */
static const char *read_reply(void)
{
    static char reply[NAME_SIZE];
    size_t length = 0;
    int byte;
    fflush(stdout);
    while ((byte = getchar()) != EOF && byte != '\n')
        if (length + 1 < sizeof reply && (length > 0 || !isspace(byte)))
            reply[length++] = (char)tolower(byte);
    while (length > 0 && isspace((unsigned char)reply[length - 1]))
        length--;
    reply[length] = '\0';
    if (byte == EOF && length == 0)
        return NULL;
    return strncmp(reply, "\xef\xbb\xbf", 3) == 0 ? reply + 3 : reply;
}

static bool is_command(const char *reply, const char *command)
{
    return *reply && strncmp(reply, command, strlen(reply)) == 0;
}

static void give_hint(const position *p)
{
    static const char *const advice[] = {[LOSS] = "Every move loses to best play; you might try",
                                         [WIN] = "You can win",
                                         [DRAW] = "You can draw"};
    move best;
    best_move(p, &best);
    printf("%s: %s\n", advice[evaluate(p)], best.name);
}

typedef enum { MOVED, UNDONE, QUIT } action;

static action ask(const position *p, bool can_undo, move *chosen)
{
    show_menu(p);
    for (;;) {
        number n;
        printf("Your move (its number, hint, undo or quit): ");
        const char *reply = read_reply();
        if (!reply || is_command(reply, "quit"))
            return QUIT;
        if (parse_number(reply, strlen(reply), &n) && nth_move(p, n, chosen))
            return MOVED;
        if (is_command(reply, "undo") && can_undo)
            return UNDONE;
        if (is_command(reply, "undo"))
            puts("There is nothing to undo.");
        else if (is_command(reply, "hint"))
            give_hint(p);
        else if (*reply)
            printf("%s is not a move; they run from 1 to %lld.\n", quoted(reply), count_moves(p));
    }
}

/* Draws the position, and says so if the game is over. */
static bool show_turn(const position *p, bool is_users)
{
    game->draw(p);
    if (count_moves(p) > 0)
        return true;
    outcome result = stuck_outcome(p);
    puts(result == DRAW ? "It is a draw." : (result == WIN) == is_users ? "You win." : "I win.");
    return false;
}

void run_play(const request *r)
{
    position now = r->numbers ? read_case(r->numbers)
                              : deal(r->seed == NOT_GIVEN ? (number)time(NULL) : r->seed);
    position *history = NULL;
    size_t turns = 0;
    evaluate(&now);
    if (count_moves(&now) > MOST_MOVES)
        fail(EXIT_REFUSED, "this position has more than %d moves, too many to list", MOST_MOVES);
    printf("%s\n  %s\nYou move first, as %s.\n\n", game->title, game->summary, game->players[0]);
    while (show_turn(&now, true)) {
        move yours, mine;
        action done = ask(&now, turns > 0, &yours);
        putchar('\n');
        if (done == QUIT)
            break;
        if (done == UNDONE) {
            now = history[--turns];
            continue;
        }
        history = reallocate(history, (turns + 1) * sizeof *history);
        history[turns++] = now;
        printf("You: %s\n", yours.name);
        if (!show_turn(&yours.next, false))
            break;
        best_move(&yours.next, &mine);
        printf("Me: %s\n", mine.name);
        now = mine.next;
    }
    free(history);
}
