/*
 * Codeforces 832A: Sasha and Sticks
 *
 * Game:   n sticks; a turn crosses out exactly k; Sasha starts, and wins by making more moves.
 * Result: Sasha wins exactly when floor(n / k) is odd.
 * Cost:   O(1).
 */
#include "../../common/judge_io.h"

/* Nobody has a choice, so play lasts n / k turns. Sasha is ahead when the last one is his. */
static int sasha_wins(judge_uint sticks, judge_uint per_turn)
{
    return sticks / per_turn % 2 == 1;
}

int main(void)
{
    judge_uint sticks = judge_read("the number of sticks");
    judge_uint per_turn = judge_read_in("the sticks crossed out in a turn", 1, JUDGE_MAX);
    judge_write_line(sasha_wins(sticks, per_turn) ? "YES" : "NO");
    return judge_finish();
}
