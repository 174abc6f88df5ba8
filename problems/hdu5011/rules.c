/* Game. A position is the sizes of the piles, in order. */
#include "../../study/rules.h"

static void moves(const position *p, move_list *list)
{
    for (int i = 0; i < p->size; i++)
        for (number rest = p->at[i] - 1; rest >= 0 && !repeats_heap(p, i); rest--)
            for (number left = 0; left <= rest / 2; left++)
                offer_heaps(list, p, i, left, rest - left);
}

static void options(number beads)
{
    for (number rest = 0; rest < beads; rest++) {
        leave_one(rest);
        leave_any_split(rest);
    }
}

static void answer(const position *p, number case_number, solver *solve)
{
    (void)case_number;
    puts(solve(p) == WIN ? "Win" : "Lose");
}

const rules hdu5011_rules = {
    .id = "hdu5011",
    .title = "Game (take, then split)",
    .summary = "take beads from a pile, then split it if you like; the last bead wins.",
    .players = {"Alice", "Bob"},
    .framing = UNTIL_END,
    .read = read_counted_heaps,
    .answer = answer,
    .moves = moves,
    .draw = draw_heaps,
    .deal = "3 1-3 2-4 4-6",
    .parts = {.name = "pile", .largest = 2000, .list = each_number_is_a_part, .options = options},
};
