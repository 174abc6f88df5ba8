/*
 * Sasha and Sticks. A position is the sticks left, and the variant is k. Sasha starts, so he has
 * made more moves exactly when it is Lena who is stuck.
 */
#include "../../study/rules.h"

static void options(number sticks)
{
    if (sticks >= variant)
        leave_one(sticks - variant);
}

static number per_turn(void)
{
    return variant;
}

static void read_case(number_list *p)
{
    list_append(p, read_number("the number of sticks", 0, LARGEST));
    read_variant("the sticks crossed out in a turn", 1, LARGEST);
}

const rules cf832a_rules = {
    .title = "Sasha and Sticks",
    .summary = "cross out exactly k sticks; whoever cannot move loses.",
    .players = {"Sasha", "Lena"},
    .variants = "k",
    .framing = ONE_CASE,
    .read_case = read_case,
    .answers = {[WIN] = "YES", [LOSS] = "NO"},
    .deal = "10-25+ v3-5",
    .parts = {.name = "row",
              .largest = 1000000,
              .options = options,
              .largest_take = per_turn,
              .single = "the number of sticks",
              .verb = "cross out"},
};
