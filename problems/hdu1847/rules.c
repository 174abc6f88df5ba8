/* Good Luck in CET-4 Everybody! A position is the number of cards. */
#include "../../study/rules.h"

static void moves(const position *p, move_list *list)
{
    for (number take = 1; take <= p->at[0]; take *= 2)
        offer(list, &(position){1, {p->at[0] - take}}, "take %lld", take);
}

static void options(number cards)
{
    for (number take = 1; take <= cards; take *= 2)
        leave_one(cards - take);
}

static void read_case(position *p)
{
    append(p, read_number("the number of cards", 0, LARGEST));
}

static void answer(const position *p, number case_number, solver *solve)
{
    (void)case_number;
    puts(solve(p) == WIN ? "Kiki" : "Cici");
}

const rules hdu1847_rules = {
    .id = "hdu1847",
    .title = "Good Luck in CET-4 Everybody!",
    .summary = "take 1, 2, 4, 8, ... cards; the last card wins.",
    .players = {"Kiki", "Cici"},
    .framing = UNTIL_END,
    .read = read_case,
    .answer = answer,
    .moves = moves,
    .draw = draw_heaps,
    .deal = "10-30",
    .parts = {.name = "pile",
              .largest = 1000000,
              .list = each_number_is_a_part,
              .options = options},
};
