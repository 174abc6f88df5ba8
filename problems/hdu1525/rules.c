/* Euclid's Game. A position is the two numbers, the lesser first. */
#include "../../study/rules.h"

enum { LESSER, GREATER };

/* Whoever reaches 0 wins, so a pair with a 0 has no move. */
static void moves(const position *p, move_list *list)
{
    number lesser = p->at[LESSER];
    for (number rest = p->at[GREATER] - lesser; lesser > 0 && rest >= 0; rest -= lesser) {
        position next = {1, {lesser}};
        insert_sorted(&next, 0, rest);
        offer(list, &next, "turn %lld into %lld", p->at[GREATER], rest);
    }
}

static void read_case(position *p)
{
    append(p, read_number("the first number", 0, LARGEST));
    insert_sorted(p, 0, read_number("the second number", 0, LARGEST));
}

static measure cell(number a, number b, position *p)
{
    *p = (position){2, {a < b ? a : b, a < b ? b : a}};
    return a > 0 && b > 0 ? BY_VALUE : NO_CELL;
}

const rules hdu1525_rules = {
    .title = "Euclid's Game",
    .summary = "subtract a multiple of the lesser number from the greater; reaching 0 wins.",
    .players = {"Stan", "Ollie"},
    .framing = UNTIL_ZEROS,
    .read = read_case,
    .answers = {[WIN] = "Stan wins", [LOSS] = "Ollie wins"},
    .moves = moves,
    .deal = "7-19 25-59",
    .grid = {"a", "b", .usual = 20, .largest = 200, .cell = cell},
};
