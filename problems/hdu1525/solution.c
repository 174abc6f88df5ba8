/*
 * HDU 1525: Euclid's Game
 *
 * Game:   two numbers; a turn subtracts a positive multiple of the lesser from the greater;
 *         Stan starts; whoever reaches 0 wins.
 * Result: with a <= b, the mover wins exactly when a = b or b / a exceeds the golden ratio.
 * Cost:   O(1) a case below 2^32, O(log b) above.
 */
#include "../../common/judge_io.h"
#include "../../common/sg.h"

/*
 * With b >= 2a the mover may leave b mod a, or leave b mod a + a and force the opponent to do
 * so; one of the two wins. With a < b < 2a the only move is to (b - a, a), and b / a is above the
 * golden ratio exactly when a / (b - a) is below it. So that ratio parts wins from losses.
 */
static sg_outcome euclid_outcome(judge_uint a, judge_uint b)
{
    if (a == 0)
        return SG_LOSS;
    /* r is past the golden ratio when r(r - 1) > 1. Below 2^32 the products are exact. */
    if (b >> 32 == 0)
        return sg_win_if(a == b || b * (b - a) > a * a);
    if (a == b || b - a >= a)
        return SG_WIN;
    return sg_win_if(euclid_outcome(b - a, a) == SG_LOSS);
}

int main(void)
{
    while (judge_has_more()) {
        judge_uint first = judge_read("the first number");
        judge_uint second = judge_read("the second number");
        judge_uint lesser = first < second ? first : second;
        judge_uint greater = first > second ? first : second;
        if (greater == 0)
            break;
        judge_write_line(euclid_outcome(lesser, greater) == SG_WIN ? "Stan wins" : "Ollie wins");
    }
    return judge_finish();
}
