/*
 * HDU 3537: Daizhenyang's Coin (Mock Turtles)
 *
 * Game:   a row of coins; a turn flips one, two or three, the rightmost from heads to tails;
 *         whoever cannot move loses. "Yes" means that the first player LOSES.
 * Result: heads add by xor. Head k has the value 2k or 2k + 1, whichever has an odd bit count.
 * Cost:   O(1) expected for each head.
 */
#include "../../common/judge_io.h"
#include "../../common/sg.h"

/* One more, and its value would not fit in 64 bits. */
#define LAST_POSITION (JUDGE_MAX / 2)
#define MOST_HEADS 100000
#define MOST_SLOT_BITS 18

/* A position listed twice is still one head, so each case keeps a hash set of those it has seen. */
static judge_uint slot_position[1L << MOST_SLOT_BITS];
static char slot_is_used[1L << MOST_SLOT_BITS];
static int slot_bits;

/* A sparse set seldom collides, and a small one is quick to clear. */
static void forget_positions(judge_uint heads)
{
    slot_bits = 4;
    while (slot_bits < MOST_SLOT_BITS && (1UL << slot_bits) < 32 * heads)
        slot_bits++;
    memset(slot_is_used, 0, (size_t)1 << slot_bits);
}

static int is_new_position(judge_uint position)
{
    size_t slot = (size_t)(position * 0x9e3779b97f4a7c15ULL >> (64 - slot_bits));
    for (; slot_is_used[slot]; slot = (slot + 1) % ((size_t)1 << slot_bits))
        if (slot_position[slot] == position)
            return 0;
    slot_is_used[slot] = 1;
    slot_position[slot] = position;
    return 1;
}

static sg_value bit_count_parity(judge_uint bits)
{
    bits ^= bits >> 32;
    bits ^= bits >> 16;
    bits ^= bits >> 8;
    bits ^= bits >> 4;
    bits ^= bits >> 2;
    return (bits ^ bits >> 1) & 1;
}

/*
 * A move replaces a head by at most two to its left; flipping a head to tails is like adding a
 * copy, which cancels it. So head k reaches 0, each earlier value, and the xor of any two. If the
 * earlier values are the first k numbers with an odd bit count, their xors have even counts and
 * give every such number below the next with an odd count, which is then the mex.
 */
static sg_value head_value(judge_uint position)
{
    return 2 * position + 1 - bit_count_parity(position);
}

int main(void)
{
    while (judge_has_more()) {
        judge_uint heads = judge_read_in("the number of heads", 0, MOST_HEADS);
        sg_value total = 0;
        forget_positions(heads);
        for (; heads > 0; heads--) {
            judge_uint position = judge_read_in("the position of a head", 0, LAST_POSITION);
            if (is_new_position(position))
                total = sg_sum(total, head_value(position));
        }
        judge_write_line(sg_outcome_of(total) == SG_LOSS ? "Yes" : "No");
    }
    return judge_finish();
}
