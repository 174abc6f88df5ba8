/* GG and MM. A position is the two piles of each game, the lesser first. */
#include <string.h>

#include "../../study/rules.h"

static void offer_turn(const position *p, const position *next, move_list *list)
{
    char name[NAME_SIZE] = "";
    for (int game = 0; list->wants_names && game < p->size; game += 2) {
        size_t used = strlen(name);
        if (p->at[game] > 0)
            snprintf(name + used, sizeof name - used, " (%lld, %lld)", next->at[game],
                     next->at[game + 1]);
    }
    char *cut = strlen(name) > NAME_SIZE - 20 ? strchr(name + NAME_SIZE - 70, ')') : NULL;
    if (cut)
        sprintf(cut, ") ...");
    offer(list, next, "leave%s", name);
}

/* Makes each choice of a move in every unfinished game from `game` on. */
static void move_in_each(const position *p, position *next, int game, move_list *list)
{
    if (game == p->size) {
        offer_turn(p, next, list);
        return;
    }
    number lesser = p->at[game];
    if (lesser == 0)
        move_in_each(p, next, game + 2, list);
    for (number rest = p->at[game + 1] - lesser; lesser > 0 && rest >= 0; rest -= lesser) {
        next->at[game] = rest < lesser ? rest : lesser;
        next->at[game + 1] = rest < lesser ? lesser : rest;
        move_in_each(p, next, game + 2, list);
    }
}

static void moves(const position *p, move_list *list)
{
    position next = *p;
    bool is_unfinished = false;
    for (int game = 0; game < p->size; game += 2)
        is_unfinished |= p->at[game] > 0;
    if (is_unfinished)
        move_in_each(p, &next, 0, list);
}

static void read_case(long_position *p)
{
    for (number games = read_number("the number of games", 0, LARGEST); games > 0; games--) {
        number a = read_number("the size of the first pile", 0, LARGEST);
        number b = read_number("the size of the second pile", 0, LARGEST);
        append_long(p, a < b ? a : b);
        append_long(p, a < b ? b : a);
    }
}

static void draw(const position *p)
{
    for (int game = 0; game < p->size; game += 2) {
        printf("  game %d%s\n", game / 2 + 1, p->at[game] == 0 ? " is over" : "");
        for (int pile = game; p->at[game] > 0 && pile <= game + 1; pile++)
            draw_heap(p->at[pile]);
    }
}

static measure cell(number first, number second, position *p)
{
    append(p, first);
    insert_sorted(p, 0, second);
    return BY_LENGTH;
}

const rules hdu3595_rules = {
    .title = "GG and MM (Every-SG)",
    .summary = "move in every unfinished game of Euclid; whoever cannot move loses.",
    .players = {"MM", "GG"},
    .framing = UNTIL_END,
    .read_long = read_case,
    .moves = moves,
    .draw = draw,
    .deal = "2 3-8 9-19 5-12 13-29",
    .grid = {"p", "q", .usual = 20, .largest = 200, .cell = cell},
};
