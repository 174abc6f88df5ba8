/* grundy play: the user moves first, against a perfect opponent. */
#define _DEFAULT_SOURCE
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "verbs.h"

#define MOST_MOVES 1000

typedef struct {
    number count;
    move *moves;
} menu;

static void show_menu(const menu *m)
{
    int width = 1;
    for (int i = 0; i < m->count; i++)
        if ((int)strlen(m->moves[i].name) + 7 > width)
            width = (int)strlen(m->moves[i].name) + 7;
    for (int i = 0, column = 0; i < m->count; i++) {
        int padding = i == 0 ? 0 : width - 1 - (column - 1) % width;
        if (column + padding + width > terminal_width() && i > 0) {
            putchar('\n');
            column = padding = 0;
        }
        column += printf("%*d) %s", padding + 4, i + 1, m->moves[i].name);
    }
    putchar('\n');
}

/* The next line in lower case, without a BOM or the blanks round it. Null at the end. */
static const char *read_reply(void)
{
    static char *line;
    static size_t room;
    fflush(stdout);
    ssize_t length = getline(&line, &room, stdin);
    for (ssize_t i = length - 1; i >= 0; i--)
        line[i] = (char)(!line[i + 1] && isspace((unsigned char)line[i])
                             ? 0
                             : tolower((unsigned char)line[i]));
    return length < 0 ? NULL : line + strspn(line, " \t\xef\xbb\xbf");
}

static bool is_command(const char *reply, const char *command)
{
    return *reply && strncmp(reply, command, strlen(reply)) == 0;
}

static move best_for(adviser *a, const position *p)
{
    move best;
    best_move(a, p, &best);
    require_answers(a);
    return best;
}

typedef enum { MOVED, UNDONE, QUIT } action;

static action ask(adviser *a, const position *p, const menu *m, bool can_undo, move *chosen)
{
    static const char *const hints[] = {[LOSS] = "Every move loses to best play; you might try",
                                        [WIN] = "You can win",
                                        [DRAW] = "You can draw"};
    show_menu(m);
    for (;;) {
        number n;
        printf("Your move (its number, hint, undo or quit): ");
        const char *reply = read_reply();
        if (!reply || is_command(reply, "quit"))
            return QUIT;
        if (parse_number(reply, strlen(reply), &n) && n >= 1 && n <= m->count) {
            *chosen = m->moves[n - 1];
            return MOVED;
        }
        if (is_command(reply, "undo") && can_undo)
            return UNDONE;
        if (is_command(reply, "undo"))
            puts("There is nothing to undo.");
        else if (is_command(reply, "hint"))
            printf("%s: %s\n", hints[evaluate(a, p)], best_for(a, p).name);
        else if (*reply)
            printf("%s is not a move; they run from 1 to %lld.\n", quoted(reply), m->count);
    }
}

/* Draws the position and lists its moves. Says so if the game is over. */
static bool show_turn(adviser *a, const position *p, menu *m, bool is_users)
{
    rules_of(a->game)->draw(p);
    m->count = select_moves(a, p, NULL, NULL, 0);
    require_answers(a);
    m->moves = reallocate(m->moves, (size_t)m->count * sizeof *m->moves);
    if (select_moves(a, p, NULL, m->moves, m->count) > 0)
        return true;
    outcome result = stuck_outcome(a->game, p);
    puts(result == DRAW ? "It is a draw." : (result == WIN) == is_users ? "You win." : "I win.");
    return false;
}

void run_play(request *r)
{
    game *g = &r->game;
    position now = r->numbers ? read_only_case(g, r->numbers)
                              : deal(g, r->seed == NOT_GIVEN ? (number)time(NULL) : r->seed);
    position *history = NULL;
    size_t turns = 0;
    menu m = {0};
    adviser a = new_adviser(g, show_progress);
    evaluate(&a, &now);
    number count = select_moves(&a, &now, NULL, NULL, 0);
    require_answers(&a);
    if (count > MOST_MOVES)
        fail(EXIT_REFUSED, "this position has more than %d moves, too many to list", MOST_MOVES);
    printf("%s\n  %s\nYou move first, as %s.\n\n", g->rules.title, g->rules.summary,
           g->rules.players[0]);
    while (show_turn(&a, &now, &m, true)) {
        move yours;
        action done = ask(&a, &now, &m, turns > 0, &yours);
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
        if (!show_turn(&a, &yours.next, &m, false))
            break;
        move mine = best_for(&a, &yours.next);
        printf("Me: %s\n", mine.name);
        now = mine.next;
    }
    free(history);
    free(m.moves);
    free_adviser(&a);
}
