/* grundy play: the user moves first, against a perfect opponent. */
#define _DEFAULT_SOURCE
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "verbs.h"

#define MOST_MOVES 1000
#define MOST_MENU_LINES 14

typedef struct {
    number count;
    move *moves;
} menu;

/* Unless it is to be whole, a long menu loses the lines before its last. */
static void show_menu(const menu *m, bool is_whole)
{
    int width = 1;
    for (int i = 0; i < m->count; i++)
        if ((int)strlen(m->moves[i].name) + 7 > width)
            width = (int)strlen(m->moves[i].name) + 7;
    int across = terminal_width() / width;
    across = across > 1 ? across : 1;
    number lines = (m->count + across - 1) / across;
    for (number line = 0; line < lines; line++) {
        if (!is_whole && lines > MOST_MENU_LINES && line == MOST_MENU_LINES - 2) {
            printf("      ... type a move as it is written, or \"list\" to see them all\n");
            line = lines - 1;
        }
        for (number i = line * across, column = 0; i < m->count && i < (line + 1) * across; i++)
            column += printf("%*lld) %s", (int)(i % across * width - column) + 4, i + 1,
                             m->moves[i].name);
        putchar('\n');
    }
}

/* Blanks do not matter, except between two digits. */
static bool spells(const char *reply, const char *name)
{
    for (char before = ' '; *reply || *name; before = *reply++, name++) {
        bool is_parted = (*reply == ' ') != (*name == ' ');
        reply += strspn(reply, " ");
        name += strspn(name, " ");
        if (*reply != tolower((unsigned char)*name) || !*reply ||
            (is_parted && isdigit(before) && isdigit((unsigned char)*reply)))
            return !*reply && !*name;
    }
    return true;
}

/* By its number or its name. */
static const move *find_move(const menu *m, const char *reply)
{
    number n;
    if (parse_number(reply, strlen(reply), &n))
        return n >= 1 && n <= m->count ? &m->moves[n - 1] : NULL;
    for (n = 0; n < m->count; n++)
        if (spells(reply, m->moves[n].name))
            return &m->moves[n];
    return NULL;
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
    good_move(a, p, &best);
    require_answers(a);
    return best;
}

typedef enum { MOVED, UNDONE, QUIT } action;

static action ask(adviser *a, const position *p, const menu *m, bool can_undo, move *chosen)
{
    static const char *const hints[] = {[LOSS] = "Every move loses to best play; you might try",
                                        [WIN] = "You can win",
                                        [DRAW] = "You can draw"};
    show_menu(m, false);
    for (;;) {
        printf("Your move (its number, hint, undo or quit): ");
        const char *reply = read_reply();
        if (!reply || is_command(reply, "quit"))
            return QUIT;
        const move *found = find_move(m, reply);
        if (found) {
            *chosen = *found;
            return MOVED;
        }
        if (is_command(reply, "undo") && can_undo)
            return UNDONE;
        if (is_command(reply, "undo"))
            puts("There is nothing to undo.");
        else if (is_command(reply, "hint"))
            printf("%s: %s\n", hints[evaluate(a, p)], best_for(a, p).name);
        else if (is_command(reply, "list"))
            show_menu(m, true);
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
    long_position start = r->numbers ? read_only_case(g, r->numbers)
                                     : deal(g, r->seed == NOT_GIVEN ? (number)time(NULL) : r->seed);
    position now = shortened(&start);
    position *history = NULL;
    size_t turns = 0;
    menu m = {0};
    adviser a = new_adviser(g, show_progress);
    if (g->strategy && !g->strategy->knows_only_first_move)
        choose_method(&a, &start);
    free(start.at);
    number count = select_moves(&a, &now, NULL, NULL, 0);
    if (count > MOST_MOVES)
        fail(EXIT_REFUSED, "this position has more than %d moves, too many to list", MOST_MOVES);
    evaluate(&a, &now);
    require_answers(&a);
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
