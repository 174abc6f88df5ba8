/*
 * HDU 5011: Game
 *
 * Game:   piles of beads; a turn takes at least one bead from a pile, and may then split the
 *         rest of that pile in two; the last bead wins.
 * Result: a pile's Grundy value is its size, as in Nim.
 * Cost:   O(1) a pile.
 */
#include "../../common/judge_io.h"
#include "../../common/sg.h"

/*
 * Taking alone reaches every value below n. A split into a and b has the value a xor b, which is
 * at most a + b and so below n too. No move reaches n, so n is the mex.
 */
static sg_value pile_value(judge_uint beads)
{
    return beads;
}

int main(void)
{
    while (judge_has_more()) {
        judge_uint piles = judge_read("the number of piles");
        sg_value total = 0;
        for (; piles > 0; piles--)
            total = sg_sum(total, pile_value(judge_read("the size of a pile")));
        judge_write_line(sg_outcome_of(total) == SG_WIN ? "Win" : "Lose");
    }
    return judge_finish();
}
