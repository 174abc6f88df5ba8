/*
 * Codeforces 1369F: BareLee
 *
 * Game:   in a round (s, e) a turn replaces a by 2a or a + 1, and passing e loses the round. Lee
 *         starts, each round's loser starts the next, and the last round decides the game.
 * Result: find whether a round's starter can force a win, and whether he can force a loss;
 *         then carry those two facts about Lee from round to round.
 * Cost:   O(log log e) a round.
 */
#include "../../common/judge_io.h"
#include "../../common/sg.h"

#define EVEN_BITS 0x5555555555555555ULL

/*
 * Odd e: from an odd number every move gives an even one, and adding 1 to that is safe, so even
 * numbers win. Even e: above e / 2 only adding is safe, so odd numbers win; from above e / 4,
 * doubling lands on an even number there and wins; so whoever first passes e / 4 loses, and that
 * is the same game with the limit e / 4.
 */
static sg_outcome round_outcome(judge_uint s, judge_uint e)
{
    int bits;
    /* Divide e by 4 while it is even and at least 4s, 16 times at once, then 8, 4, 2 and 1. */
    for (bits = 32; bits >= 2; bits /= 2)
        if (e >> bits >= s && (e & EVEN_BITS >> (64 - bits)) == 0)
            e >>= bits;
    if (e % 2 == 1)
        return sg_win_if(s % 2 == 0);
    return sg_win_if(s <= e / 2 || s % 2 == 1);
}

/* Above e / 2 doubling loses at once, so to lose is to make the opponent pass e / 2 first. */
static int can_lose_round(judge_uint s, judge_uint e)
{
    return s > e / 2 || round_outcome(s, e / 2) == SG_WIN;
}

int main(void)
{
    judge_uint rounds = judge_read_in("the number of rounds", 1, JUDGE_MAX);
    /* What Lee can force in the latest round. He starts the first as if he had just lost one. */
    int can_win = 0, can_lose = 1;
    for (; rounds > 0; rounds--) {
        judge_uint s = judge_read_in("the round's first number", 1, JUDGE_MAX);
        judge_uint e = judge_read_in("the round's limit", s, JUDGE_MAX);
        /* Once the two agree, one player chooses who starts, and keeps that power to the end. */
        if (can_win != can_lose) {
            int lee_starts = can_lose;
            /* When the opponent starts, Lee can force just what the starter cannot. */
            can_win = (round_outcome(s, e) == SG_WIN) == lee_starts;
            can_lose = can_lose_round(s, e) == lee_starts;
        }
    }
    judge_write(can_win ? "1 " : "0 ");
    judge_write_line(can_lose ? "1" : "0");
    return judge_finish();
}
