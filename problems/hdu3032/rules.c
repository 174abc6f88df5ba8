/* Nim or not Nim? A position is the sizes of the heaps, in order. */
#include "../../study/rules.h"

static void moves(const position *p, move_list *list)
{
    for (int i = 0; i < p->size; i++) {
        if (repeats_heap(p, i))
            continue;
        for (number take = 1; take <= p->at[i]; take++)
            offer_heaps(list, p, i, p->at[i] - take, 0);
        for (number left = 1; left <= p->at[i] / 2; left++)
            offer_heaps(list, p, i, left, p->at[i] - left);
    }
}

static void options(number heap)
{
    for (number rest = 0; rest < heap; rest++)
        leave_one(rest);
    leave_any_split(heap);
}

static void answer(const position *p, number case_number, solver *solve)
{
    (void)case_number;
    puts(solve(p) == WIN ? "Alice" : "Bob");
}

const rules hdu3032_rules = {
    .id = "hdu3032",
    .title = "Nim or not Nim? (Lasker's Nim)",
    .summary = "take from a heap, or split one in two; the last object wins.",
    .players = {"Alice", "Bob"},
    .framing = COUNTED,
    .read = read_counted_heaps,
    .answer = answer,
    .moves = moves,
    .draw = draw_heaps,
    .deal = "3 1-3 3-5 5-8",
    .parts = {.name = "heap", .largest = 30000, .list = each_number_is_a_part, .options = options},
};
