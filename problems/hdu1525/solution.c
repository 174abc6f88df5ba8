/*
 * HDU 1525: Euclid's Game
 *
 * Game:   two numbers; a turn subtracts a positive multiple of the lesser from the greater;
 *         Stan starts; whoever reaches 0 wins.
 * Result: with a <= b, the mover wins exactly when a = b or b / a exceeds the golden ratio.
 * Cost:   O(log b) a case.
 */
#include "../../common/judge_io.h"

/* Is b / a > phi? As phi = 1 + 1 / phi, that is when a / (b - a) is below phi, or b / a >= 2. */
static int is_above_phi(judge_uint a, judge_uint b)
{
    return b - a >= a || !is_above_phi(b - a, a);
}

/*
 * With b >= 2a the mover may leave b mod a, or leave b mod a + a and force the opponent to do
 * so; one of the two wins. With a < b < 2a the only move is to (b - a, a), whose ratio is on the
 * other side of phi. So with a < b the mover wins above phi, and loses below it.
 * With a = b he wins at once.
 */
static int mover_wins(judge_uint a, judge_uint b)
{
    return a > 0 && (a == b || is_above_phi(a, b));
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
        judge_write_line(mover_wins(lesser, greater) ? "Stan wins" : "Ollie wins");
    }
    return judge_finish();
}
