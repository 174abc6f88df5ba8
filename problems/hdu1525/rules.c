/* Euclid's Game. A position is the two numbers, the lesser first. */
#include "../../study/rules.h"

enum { LESSER, GREATER };

static position pair(number a, number b)
{
    return (position){2, {a < b ? a : b, a < b ? b : a}};
}

/* Whoever reaches 0 wins, so a pair with a 0 has no move. */
static void moves(const position *p, move_list *list)
{
    number lesser = p->at[LESSER];
    for (number rest = p->at[GREATER] - lesser; lesser > 0 && rest >= 0; rest -= lesser) {
        position next = pair(lesser, rest);
        offer(list, &next, "turn %lld into %lld", p->at[GREATER], rest);
    }
}

static void read_case(position *p)
{
    number first = read_number("the first number", 0, LARGEST);
    *p = pair(first, read_number("the second number", 0, LARGEST));
}

static void answer(const position *p, number case_number, solver *solve)
{
    (void)case_number;
    puts(solve(p) == WIN ? "Stan wins" : "Ollie wins");
}

static measure cell(number a, number b, position *p)
{
    *p = pair(a, b);
    return a > 0 && b > 0 ? BY_VALUE : NO_CELL;
}

const rules hdu1525_rules = {
    .id = "hdu1525",
    .title = "Euclid's Game",
    .summary = "subtract a multiple of the lesser number from the greater; reaching 0 wins.",
    .players = {"Stan", "Ollie"},
    .framing = UNTIL_ZEROS,
    .read = read_case,
    .answer = answer,
    .moves = moves,
    .draw = draw_heaps,
    .deal = "7-19 25-59",
    .grid = {"a", "b", .usual = 20, .largest = 200, .cell = cell},
};
