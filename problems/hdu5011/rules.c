/* Game. A position is the sizes of the piles, in order. */
#include "../../study/rules.h"

static void options(number beads)
{
    for (number rest = beads - 1; rest >= 0; rest--) {
        leave_one(rest);
        leave_any_split(rest);
    }
}

const rules hdu5011_rules = {
    .title = "Game (take, then split)",
    .summary = "take beads from a pile, then split it if you like; the last bead wins.",
    .framing = UNTIL_END,
    .answers = {[WIN] = "Win", [LOSS] = "Lose"},
    .deal = "3 1-3 2-4 4-6",
    .parts = {.name = "pile", .largest = 2000, .options = options},
};
