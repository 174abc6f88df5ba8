/*
 * Codeforces 832A: Sasha and Sticks
 *
 * Game:   n sticks; a turn crosses out exactly k; Sasha starts, and wins by making more moves.
 * Result: Sasha wins exactly when floor(n / k) is odd.
 * Cost:   O(1).
 */
#include "../../common/judge_io.h"
#include "../../common/sg.h"

/*
 * Nobody has a choice, so play lasts n / k turns, and Sasha has made more moves exactly when the
 * last one is his. A position with one option has the value 1 if that option has 0, else 0.
 */
static sg_value row_value(judge_uint sticks, judge_uint per_turn)
{
    return sticks / per_turn % 2;
}

int main(void)
{
    judge_uint sticks = judge_read("the number of sticks");
    judge_uint per_turn = judge_read_in("the sticks crossed out in a turn", 1, JUDGE_MAX);
    judge_write_line(sg_outcome_of(row_value(sticks, per_turn)) == SG_WIN ? "YES" : "NO");
    return judge_finish();
}
