/* GG and MM. A position is the two piles of each game, the lesser first. */
#include <string.h>

#include "../../study/rules.h"

static void offer_turn(const number_list *p, const number_list *next)
{
    char name[NAME_SIZE] = "";
    for (int game = 0; is_name_wanted() && game < p->size; game += 2) {
        size_t used = strlen(name);
        if (p->at[game] > 0)
            snprintf(name + used, sizeof name - used, " (%lld, %lld)", next->at[game],
                     next->at[game + 1]);
    }
    char *cut = strlen(name) > NAME_SIZE - 20 ? strchr(name + NAME_SIZE - 70, ')') : NULL;
    if (cut)
        sprintf(cut, ") ...");
    offer_move(next, "leave%s", name);
}

/* Makes each choice of a move in every unfinished game from `game` on. */
static void move_in_each(const number_list *p, number_list *next, int game)
{
    if (game == p->size) {
        offer_turn(p, next);
        return;
    }
    number lesser = p->at[game];
    if (lesser == 0)
        move_in_each(p, next, game + 2);
    for (number rest = p->at[game + 1] - lesser; lesser > 0 && rest >= 0; rest -= lesser) {
        next->at[game] = rest < lesser ? rest : lesser;
        next->at[game + 1] = rest < lesser ? lesser : rest;
        move_in_each(p, next, game + 2);
    }
}

static void moves(const number_list *p)
{
    bool is_unfinished = false;
    for (int game = 0; game < p->size; game += 2)
        is_unfinished |= p->at[game] > 0;
    if (is_unfinished)
        move_in_each(p, draft_from(p), 0);
}

static void read_case(number_list *p)
{
    for (number games = read_count("the number of games", 0); games > 0; games--) {
        number a = read_number("the size of the first pile", 0, LARGEST);
        number b = read_number("the size of the second pile", 0, LARGEST);
        list_append(p, a < b ? a : b);
        list_append(p, a < b ? b : a);
    }
}

static void draw(const number_list *p)
{
    for (int game = 0; game < p->size; game += 2) {
        printf("  game %d%s\n", game / 2 + 1, p->at[game] == 0 ? " is over" : "");
        for (int pile = game; p->at[game] > 0 && pile <= game + 1; pile++)
            draw_heap(p->at[pile]);
    }
}

static measure cell(number first, number second, number_list *p)
{
    list_append(p, first);
    list_insert_sorted(p, 0, second);
    return BY_LENGTH;
}

const rules hdu3595_rules = {
    .title = "GG and MM (Every-SG)",
    .summary = "move in every unfinished game of Euclid; whoever cannot move loses.",
    .players = {"MM", "GG"},
    .framing = UNTIL_END,
    .read_case = read_case,
    .offer_moves = moves,
    .draw_position = draw,
    .deal = "2 3-8 9-19 5-12 13-29",
    .grid = {"p", "q", .usual = 20, .largest = 200, .fill = cell},
};
