/*
 * HDU 3595: GG and MM (Every-SG)
 *
 * Game:   several games of Euclid at once; a turn moves in EVERY unfinished game; MM starts;
 *         whoever cannot move loses.
 * Result: the longest game decides. Each game's winner drags it out and its loser hurries it,
 *         and MM wins exactly when the longest then lasts an odd number of moves.
 * Cost:   O(log b) a game.
 */
#include "../../common/judge_io.h"

/*
 * The moves that (a, b) lasts, with a <= b; the mover wins when that is odd. Play must come to
 * (b mod a, a). With b < 2a that takes one move. With b >= 2a the mover may make it take one or
 * two, and picks the one that makes the whole length odd.
 */
static unsigned game_length(judge_uint a, judge_uint b)
{
    unsigned rest;
    if (a == 0)
        return 0;
    rest = game_length(b % a, a);
    return b / a >= 2 && rest % 2 == 1 ? rest + 2 : rest + 1;
}

int main(void)
{
    while (judge_has_more()) {
        judge_uint games = judge_read("the number of games");
        unsigned longest = 0;
        for (; games > 0; games--) {
            judge_uint p = judge_read("the size of the first pile");
            judge_uint q = judge_read("the size of the second pile");
            unsigned length = game_length(p < q ? p : q, p > q ? p : q);
            if (length > longest)
                longest = length;
        }
        judge_write_line(longest % 2 == 1 ? "MM" : "GG");
    }
    return judge_finish();
}
