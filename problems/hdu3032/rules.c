/* Nim or not Nim? A position is the sizes of the heaps, in order. */
#include "../../study/rules.h"

static void options(number heap)
{
    for (number take = 1; take <= heap; take++)
        leave_one(heap - take);
    leave_any_split(heap);
}

const rules hdu3032_rules = {
    .title = "Nim or not Nim? (Lasker's Nim)",
    .summary = "take from a heap, or split one in two; the last object wins.",
    .framing = COUNTED,
    .deal = "3 1-3 3-5 5-8",
    .parts = {.largest = 30000, .options = options},
};
