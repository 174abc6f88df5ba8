/* Euclid's Game. A position is the two numbers, the lesser first. */
#include "../../study/rules.h"

enum { LESSER, GREATER };

/* Whoever reaches 0 wins, so a pair with a 0 has no move. */
static void moves(const number_list *p)
{
    number lesser = p->at[LESSER];
    for (number rest = p->at[GREATER] - lesser; lesser > 0 && rest >= 0; rest -= lesser) {
        number_list *next = draft_from(p);
        list_remove(next, GREATER);
        list_insert_sorted(next, 0, rest);
        offer_move(next, "turn %lld into %lld", p->at[GREATER], rest);
    }
}

static void read_case(number_list *p)
{
    list_append(p, read_number("the first number", 0, LARGEST));
    list_insert_sorted(p, 0, read_number("the second number", 0, LARGEST));
}

static measure cell(number a, number b, number_list *p)
{
    list_append(p, a);
    list_insert_sorted(p, 0, b);
    return a > 0 && b > 0 ? BY_VALUE : NO_CELL;
}

const rules hdu1525_rules = {
    .title = "Euclid's Game",
    .summary = "subtract a multiple of the lesser number from the greater; reaching 0 wins.",
    .players = {"Stan", "Ollie"},
    .framing = UNTIL_ZEROS,
    .read_case = read_case,
    .answers = {[WIN] = "Stan wins", [LOSS] = "Ollie wins"},
    .offer_moves = moves,
    .deal = "7-19 25-59",
    .grid = {"a", "b", .usual = 20, .largest = 200, .fill = cell},
};
