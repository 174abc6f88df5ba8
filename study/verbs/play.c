/* grundy play: a game against a perfect opponent. */
#include "verbs.h"

#define MOST_FIRST_MOVES 1000
#define MOST_LATER_MOVES 100000
#define DEALS_FOR_EACH_WIDTH 50
#define WIDEST_DEAL 256

/* One of the user's moves, and the position before it. */
typedef struct {
    number_list position;
    label move;
    outcome before, after;
} turn;
typedef ARRAY(turn) history;

static label best_move(adviser *a, const number_list *p)
{
    static number_list next;
    label name;
    list_assign(&next, p);
    make_best_move(a, &next, &name);
    return name;
}

enum { UNDO = -1, QUIT = -2 };

/* Returns the move's place in the menu, UNDO or QUIT. */
static number ask(request *r, const number_list *p, const menu *m, bool can_undo)
{
    static const char *const hints[] = {[LOSS] = "Every move loses to best play; you might try",
                                        [WIN] = "You can win",
                                        [DRAW] = "You can draw"};
    adviser *a = &r->adviser;
    show_menu(m, false);
    for (;;) {
        print("Your move (its number, hint, undo or quit): ");
        const char *reply = read_reply();
        if (!reply || is_command(reply, "quit"))
            return QUIT;
        if (find_move(m, reply) >= 0)
            return find_move(m, reply);
        if (is_command(reply, "undo") && can_undo)
            return UNDO;
        if (is_command(reply, "why"))
            print("\n");
        if (is_command(reply, "undo"))
            print_line("There is nothing to undo.");
        else if (is_command(reply, "hint"))
            print("%s: %s\n", hints[evaluate(a, p)], best_move(a, p).text);
        else if (is_command(reply, "why"))
            explain(a, p, r->goes_second, !r->game.strategy.knows_only_first_move);
        else if (is_command(reply, "list"))
            show_menu(m, true);
        else if (*reply)
            print("%s is not a move; they run from 1 to %lld.\n", quoted(reply), m->names.size);
    }
}

/* Says so, and returns false, if the game is over. */
static bool show_position(const adviser *a, const number_list *p, bool is_users_turn,
                          outcome *yours)
{
    const game *g = a->game;
    clear_progress();
    /* Where a board is too large to draw, the theorem's working tells where the pieces stand. */
    if (!describe_if_large(a, p))
        g->rules.draw_position(p);
    else if (g->strategy.explain)
        g->strategy.explain(p);
    if (has_move(g, p))
        return true;
    *yours = is_users_turn ? stuck_outcome(g, p) : opposite(stuck_outcome(g, p));
    print_line(*yours == DRAW ? "It is a draw." : *yours == WIN ? "You win." : "I win.");
    return false;
}

/* A file's name is quoted where a shell would need that. */
static void print_command(const request *r, const char *numbers)
{
    const game *g = &r->game;
    bool is_plain = !is_users(g) || !strpbrk(g->name, " !\"#$&'()*;<>?[\\]`{|}~");
    print("To play this again: grundy play %s", is_plain ? "" : "'");
    for (const char *at = g->name; *at; at++)
        print(*at == '\'' ? "'\\''" : "%c", *at);
    print("%s%s%s%s\n", is_plain ? "" : "'", numbers, r->is_misere ? " --misere" : "",
          r->goes_second ? " --second" : "");
}

/* Picks a small position that the user can win. Going second, he may have to do without. */
static void deal(request *r, number_list *start)
{
    game *g = &r->game;
    adviser *a = &r->adviser;
    unsigned long long seed = (unsigned long long)(r->seed == NOT_GIVEN ? time(NULL) : r->seed);
    label playable = {""};
    /* Lost positions only get rarer among larger ones, so widen just to find one with a move. */
    for (number width = 1; width <= WIDEST_DEAL && !*playable.text; width *= 2)
        for (int tries = 0; tries < DEALS_FOR_EACH_WIDTH; tries++) {
            label numbers = random_case(g, &seed, width);
            read_only_case(g, numbers.text, start);
            start_adviser(a, g, choose_method(g, start, false));
            if (r->goes_second && !has_move(g, start))
                continue;
            if (evaluate(a, start) == (r->goes_second ? LOSS : WIN)) {
                print_command(r, numbers.text);
                return;
            }
            if (r->goes_second)
                playable = numbers;
        }
    if (!*playable.text)
        refuse("found no small position of %s that the %s player wins; give the numbers", g->name,
               r->goes_second ? "second" : "first");
    read_only_case(g, playable.text, start);
    print_command(r, playable.text);
    print_line("I found no small position that the second player wins.");
}

/* Names the first move that threw something away. Returns its turn if the user wants it again. */
static number review(adviser *a, const history *turns)
{
    const turn *t = turns->at;
    number i = 0;
    while (i < turns->size && t[i].after == t[i].before)
        i++;
    if (i == turns->size) {
        print_line("You made no mistake: the game was lost from the start.");
        return -1;
    }
    print("Your move %lld, \"%s\", threw away a %s. \"%s\" would have kept it.\n", i + 1,
          t[i].move.text, outcome_words[t[i].before], best_move(a, &t[i].position).text);
    if (!isatty(STDIN_FILENO))
        return -1;
    print("Go back there? (yes or no): ");
    const char *reply = read_reply();
    print("\n");
    return reply && is_command(reply, "yes") ? i : -1;
}

static void go_back(history *turns, number wanted, number_list *now)
{
    list_assign(now, &turns->at[wanted].position);
    while (turns->size > wanted)
        list_free(&turns->at[--turns->size].position);
}

static void make_users_move(adviser *a, menu *m, number chosen, history *turns, number_list *now)
{
    turn made = {*now, m->names.at[chosen], evaluate(a, now), LOSS};
    *now = (number_list){0};
    list_assign(now, position_after(&m->moves, chosen));
    print("You: %s\n", made.move.text);
    made.after = opposite(evaluate(a, now));
    PUSH(*turns, made);
}

static void start_game(request *r, menu *m, number_list *start)
{
    game *g = &r->game;
    if (r->numbers)
        read_only_case(g, r->numbers, start);
    else
        deal(r, start);
    start_adviser(&r->adviser, g, choose_method(g, start, !g->strategy.knows_only_first_move));
    fill_menu(m, g, start, MOST_FIRST_MOVES);
    evaluate(&r->adviser, start);
    clear_progress();
    print("%s\n  %s\nYou move %s, as %s.\nType \"why\" to have a position explained.\n\n",
          g->rules.title, g->rules.summary, r->goes_second ? "second" : "first",
          g->rules.players[r->goes_second]);
}

void run_play(request *r)
{
    adviser *a = &r->adviser;
    static menu m;
    static number_list now;
    static history turns;
    start_game(r, &m, &now);
    for (bool is_users_turn = !r->goes_second;;) {
        outcome yours;
        label mine;
        if (!show_position(a, &now, is_users_turn, &yours)) {
            number again = yours == LOSS ? review(a, &turns) : -1;
            if (again < 0)
                return;
            go_back(&turns, again, &now);
            is_users_turn = true;
        } else if (is_users_turn) {
            fill_menu(&m, a->game, &now, MOST_LATER_MOVES);
            number chosen = ask(r, &now, &m, turns.size > 0);
            print("\n");
            if (chosen == QUIT)
                return;
            is_users_turn = chosen == UNDO;
            if (chosen == UNDO)
                go_back(&turns, turns.size - 1, &now);
            else
                make_users_move(a, &m, chosen, &turns, &now);
        } else {
            make_best_move(a, &now, &mine);
            print("Me: %s\n", mine.text);
            is_users_turn = true;
        }
    }
}
