/* Good Luck in CET-4 Everybody! A position is the number of cards. */
#include "../../study/rules.h"

static void options(number cards)
{
    for (number take = 1; take <= cards; take *= 2)
        leave_one(cards - take);
}

const rules hdu1847_rules = {
    .title = "Good Luck in CET-4 Everybody!",
    .summary = "take 1, 2, 4, 8, ... cards; the last card wins.",
    .players = {"Kiki", "Cici"},
    .framing = UNTIL_END,
    .deal = "10-30",
    .parts = {.name = "pile",
              .largest = 1000000,
              .options = options,
              .single = "the number of cards"},
};
