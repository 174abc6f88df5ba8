/* grundy play: the user moves first, against a perfect opponent. */
#define _DEFAULT_SOURCE
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "verbs.h"

#define BOM "\xef\xbb\xbf"
#define MOST_FIRST_MOVES 1000
#define MOST_LATER_MOVES 100000
#define MOST_MENU_LINES 14
#define DEALS_FOR_EACH_WIDTH 50
#define WIDEST_DEAL 256

typedef struct {
    move_set moves;
    ARRAY(label) names;
} menu;

/* Unless it is to be whole, a long menu loses the lines before its last. */
static void show_menu(const menu *m, bool is_whole)
{
    int width = 1;
    for (int i = 0; i < m->names.size; i++)
        if ((int)strlen(m->names.at[i].text) + 7 > width)
            width = (int)strlen(m->names.at[i].text) + 7;
    int across = terminal_width() / width;
    across = across > 1 ? across : 1;
    number lines = (m->names.size + across - 1) / across;
    for (number line = 0; line < lines; line++) {
        if (!is_whole && lines > MOST_MENU_LINES && line == MOST_MENU_LINES - 2) {
            printf("      ... type a move as it is written, or \"list\" to see them all\n");
            line = lines - 1;
        }
        for (number i = line * across, column = 0; i < m->names.size && i < (line + 1) * across;
             i++)
            column += printf("%*lld) %s", (int)(i % across * width - column) + 4, i + 1,
                             m->names.at[i].text);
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

/* By its number, its name, or the list that it leaves. Returns -1 if there is no such move. */
static number find_move(const menu *m, const char *reply)
{
    number n;
    if (parse_number(reply, strlen(reply), &n))
        return n <= m->names.size ? n - 1 : -1;
    for (n = 0; n < m->names.size; n++)
        if (spells(reply, m->names.at[n].text) || (*reply && m->moves.game->kind == USER_LISTS &&
                                                   spells(reply, strchr(m->names.at[n].text, ' '))))
            return n;
    return -1;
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
    if (length < 0)
        return NULL;
    const char *reply = line + (strncmp(line, BOM, strlen(BOM)) == 0 ? strlen(BOM) : 0);
    return reply + strspn(reply, " \t");
}

static bool is_command(const char *reply, const char *command)
{
    return *reply && strncmp(reply, command, strlen(reply)) == 0;
}

static void show_hint(adviser *a, const number_list *p)
{
    static const char *const hints[] = {[LOSS] = "Every move loses to best play; you might try",
                                        [WIN] = "You can win",
                                        [DRAW] = "You can draw"};
    static number_list next;
    label name;
    list_assign(&next, p);
    make_best_move(a, &next, &name);
    printf("%s: %s\n", hints[evaluate(a, p)], name.text);
}

enum { UNDO = -1, QUIT = -2 };

/* Returns the move's place in the menu, UNDO or QUIT. */
static number ask(adviser *a, const number_list *p, const menu *m, bool can_undo)
{
    show_menu(m, false);
    for (;;) {
        printf("Your move (its number, hint, undo or quit): ");
        const char *reply = read_reply();
        if (!reply || is_command(reply, "quit"))
            return QUIT;
        if (find_move(m, reply) >= 0)
            return find_move(m, reply);
        if (is_command(reply, "undo") && can_undo)
            return UNDO;
        if (is_command(reply, "undo"))
            puts("There is nothing to undo.");
        else if (is_command(reply, "hint"))
            show_hint(a, p);
        else if (is_command(reply, "list"))
            show_menu(m, true);
        else if (*reply)
            printf("%s is not a move; they run from 1 to %lld.\n", quoted(reply), m->names.size);
    }
}

static void fill_menu(menu *m, const game *g, const number_list *p, number most)
{
    if (!collect_moves(&m->moves, g, p, MOST_WORK_IN_A_POSITION) || drop_repeats(&m->moves) > most)
        too_large("this position has more than %lld moves, too many to list",
                  m->moves.starts.size > most ? most : m->moves.starts.size - 1);
    for (m->names.size = 0; m->names.size < m->moves.starts.size; m->names.size++)
        RESERVE(m->names, m->names.size + 1)[m->names.size] = move_name(&m->moves, m->names.size);
}

/* Says so, and returns false, if the game is over. */
static bool show_position(const adviser *a, const number_list *p, bool is_users_turn)
{
    static move_set first_move;
    const game *g = a->game;
    clear_progress();
    /* Where a board is too large to draw, the theorem's working tells where the pieces stand. */
    if (!describe_if_large(a, p))
        g->rules.draw_position(p);
    else if (g->strategy.explain)
        g->strategy.explain(p);
    if (!collect_moves(&first_move, g, p, 0))
        return true;
    outcome yours = is_users_turn ? stuck_outcome(g, p) : opposite(stuck_outcome(g, p));
    puts(yours == DRAW ? "It is a draw." : yours == WIN ? "You win." : "I win.");
    return false;
}

/* A file's name is quoted where a shell would need that. */
static void print_command(const game *g, const char *numbers)
{
    bool is_plain = !is_users(g) || !strpbrk(g->name, " !\"#$&'()*;<>?[\\]`{|}~");
    printf("To play this again: grundy play %s", is_plain ? "" : "'");
    for (const char *at = g->name; *at; at++)
        printf(*at == '\'' ? "'\\''" : "%c", *at);
    printf("%s%s%s\n", is_plain ? "" : "'", numbers,
           g->rules.is_misere && g->rules.framing == NO_JUDGE ? " --misere" : "");
}

/* Picks a small position that the first player can win. */
static void deal(game *g, adviser *a, unsigned long long seed, number_list *start)
{
    for (number width = 1; width <= WIDEST_DEAL; width *= 2)
        for (int tries = 0; tries < DEALS_FOR_EACH_WIDTH; tries++) {
            label numbers = random_case(g, &seed, width);
            read_only_case(g, numbers.text, start);
            start_adviser(a, g, choose_method(g, start, false));
            if (evaluate(a, start) == WIN) {
                print_command(g, numbers.text);
                return;
            }
        }
    fail(EXIT_REFUSED, "found no small position of %s that the first player wins; give the numbers",
         g->name);
}

void run_play(request *r)
{
    game *g = &r->game;
    adviser *a = &r->adviser;
    static menu m;
    static number_list now;
    /* The position before each of the user's moves. */
    static ARRAY(number_list) history;
    if (r->numbers)
        read_only_case(g, r->numbers, &now);
    else
        deal(g, a, (unsigned long long)(r->seed == NOT_GIVEN ? time(NULL) : r->seed), &now);
    start_adviser(a, g, choose_method(g, &now, !g->strategy.knows_only_first_move));
    fill_menu(&m, g, &now, MOST_FIRST_MOVES);
    evaluate(a, &now);
    clear_progress();
    printf("%s\n  %s\nYou move first, as %s.\n\n", g->rules.title, g->rules.summary,
           g->rules.players[0]);
    for (label mine; show_position(a, &now, true); fill_menu(&m, g, &now, MOST_LATER_MOVES)) {
        number chosen = ask(a, &now, &m, history.size > 0);
        putchar('\n');
        if (chosen == QUIT)
            return;
        if (chosen == UNDO) {
            list_free(&now);
            now = history.at[--history.size];
            continue;
        }
        PUSH(history, now);
        now = (number_list){0};
        list_assign(&now, position_after(&m.moves, chosen));
        printf("You: %s\n", m.names.at[chosen].text);
        if (!show_position(a, &now, false))
            return;
        make_best_move(a, &now, &mine);
        printf("Me: %s\n", mine.text);
    }
}
