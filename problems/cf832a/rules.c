/* Sasha and Sticks. A position is the sticks crossed out in a turn, then the sticks left. */
#include "../../study/rules.h"

enum { PER_TURN, STICKS };

static void moves(const position *p, move_list *list)
{
    position next = *p;
    next.at[STICKS] -= p->at[PER_TURN];
    if (next.at[STICKS] >= 0)
        offer(list, &next, "cross out %lld", p->at[PER_TURN]);
}

static void options(number sticks)
{
    if (sticks >= variant)
        leave_one(sticks - variant);
}

static bool list_parts(const position *p, position *parts)
{
    append(parts, p->at[STICKS]);
    return true;
}

static number per_turn(void)
{
    return variant;
}

static void read_case(position *p)
{
    number sticks = read_number("the number of sticks", 0, LARGEST);
    append(p, read_variant("the sticks crossed out in a turn", 1, LARGEST));
    append(p, sticks);
}

/* Sasha starts, so he has made more moves exactly when it is Lena who is stuck. */
static void answer(const position *p, number case_number, solver *solve)
{
    (void)case_number;
    puts(solve(p) == WIN ? "YES" : "NO");
}

static void draw(const position *p)
{
    draw_heap(p->at[STICKS]);
}

const rules cf832a_rules = {
    .id = "cf832a",
    .title = "Sasha and Sticks",
    .summary = "cross out exactly k sticks; whoever cannot move loses.",
    .players = {"Sasha", "Lena"},
    .variants = "k",
    .framing = ONE_CASE,
    .read = read_case,
    .answer = answer,
    .moves = moves,
    .draw = draw,
    .deal = "10-25+ v3-5",
    .parts = {.name = "row",
              .largest = 1000000,
              .list = list_parts,
              .options = options,
              .largest_take = per_turn},
};
