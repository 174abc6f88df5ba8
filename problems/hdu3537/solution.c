/*
 * HDU 3537: Daizhenyang's Coin (Mock Turtles)
 *
 * Game:   a row of coins; a turn flips one, two or three, the rightmost from heads to tails;
 *         whoever cannot move loses. "Yes" means that the first player LOSES.
 * Result: heads add by xor. Head k has the value 2k or 2k + 1, whichever has an odd bit count.
 * Cost:   O(n^2) for n heads, to find the repeats.
 */
#include "../../common/judge_io.h"
#include "../../common/sg.h"

/* One more, and its value would not fit in 64 bits. */
#define LAST_POSITION (JUDGE_MAX / 2)
#define MOST_HEADS 100000

/*
 * A move replaces a head by at most two to its left; flipping a head to tails is like adding a
 * copy, which cancels it. So head k reaches 0, each earlier value, and the xor of any two. If the
 * earlier values are the first k numbers with an odd bit count, their xors have even counts and
 * give every such number below the next with an odd count, which is then the mex.
 */
static sg_value head_value(judge_uint position)
{
    judge_uint bits = position;
    int half;
    /* Xor keeps the parity of the bit count, so fold the halves together until one bit is left. */
    for (half = 32; half > 0; half /= 2)
        bits ^= bits >> half;
    return bits % 2 == 1 ? 2 * position : 2 * position + 1;
}

/* A position that is listed twice is still one head. */
static int is_repeat(const judge_uint *positions, size_t index)
{
    size_t earlier;
    for (earlier = 0; earlier < index; earlier++)
        if (positions[earlier] == positions[index])
            return 1;
    return 0;
}

int main(void)
{
    static judge_uint positions[MOST_HEADS];
    while (judge_has_more()) {
        size_t heads = (size_t)judge_read_in("the number of heads", 0, MOST_HEADS), i;
        sg_value total = 0;
        for (i = 0; i < heads; i++) {
            positions[i] = judge_read_in("the position of a head", 0, LAST_POSITION);
            if (!is_repeat(positions, i))
                total = sg_sum(total, head_value(positions[i]));
        }
        judge_write_line(sg_outcome_of(total) == SG_LOSS ? "Yes" : "No");
    }
    return judge_finish();
}
