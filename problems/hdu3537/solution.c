/*
 * HDU 3537: Daizhenyang's Coin (Mock Turtles)
 *
 * Game:   a row of coins; a turn flips one, two or three, the rightmost from heads to tails;
 *         whoever cannot move loses. "Yes" means that the first player LOSES.
 * Result: heads add by xor. Head k has the value 2k or 2k + 1, whichever has an odd bit count.
 * Cost:   O(1) a head on average, with a hash set to find the repeats.
 */
#include "../../common/judge_io.h"
#include "../../common/sg.h"

/* One more, and its value would not fit in 64 bits. */
#define LAST_POSITION (JUDGE_MAX / 2)
#define MOST_HEADS 100000
#define MOST_SLOTS 200000

/*
 * A move flips head k and at most two coins to its left. So it reaches 0, the value of one earlier
 * coin, or the xor of two. The earlier values are the first k numbers with an odd bit count. Let h
 * be the next such number. The xor of two has an even bit count, so no move reaches h. But 0 and
 * those xors give every number below h with an even bit count. So h is the mex.
 * Flipping a coin either way xors its value into the total, which is why heads add by xor.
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

/* Adds a key to a hash set, in which 0 marks an empty slot. Returns 0 if it was there already. */
static int add_if_new(judge_uint *set, size_t slots, judge_uint key)
{
    /* One product would leave evenly spaced keys in clumps, so an xor and a second one follow. */
    size_t slot = (size_t)((key * 0x9e3779b97f4a7c15ULL >> 32 ^ key) * 0x85ebca6bU >> 32) % slots;
    for (; set[slot] != 0; slot = (slot + 1) % slots)
        if (set[slot] == key)
            return 0;
    set[slot] = key;
    return 1;
}

int main(void)
{
    static judge_uint seen[MOST_SLOTS];
    while (judge_has_more()) {
        size_t heads = (size_t)judge_read_in("the number of heads", 0, MOST_HEADS);
        size_t slots = 8 * heads < MOST_SLOTS ? 8 * heads : MOST_SLOTS;
        sg_value total = 0;
        memset(seen, 0, slots * sizeof *seen);
        for (; heads > 0; heads--) {
            judge_uint position = judge_read_in("the position of a head", 0, LAST_POSITION);
            /* A position that is listed twice is still one head. The key must not be 0. */
            if (add_if_new(seen, slots, position + 1))
                total = sg_sum(total, head_value(position));
        }
        judge_write_line(sg_outcome_of(total) == SG_LOSS ? "Yes" : "No");
    }
    return judge_finish();
}
