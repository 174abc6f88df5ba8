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
#include "../../common/sg.h"

/*
 * The moves that (a, b) lasts, with a <= b; the mover wins when that is odd. Play follows Euclid's
 * algorithm. A step with b < 2a is forced; one with b >= 2a can be made to take one move or two.
 * The first player to get such a choice wins by using it to get the next one too, and so on. So
 * a choice that would fall to the other player comes one move later.
 */
static unsigned game_length(judge_uint a, judge_uint b)
{
    unsigned length = 0, has_winner = 0, is_losers_turn = 0;
    while (a > 0) {
        judge_uint rest = b % a;
        unsigned is_choice = b - a >= a;
        length += 1 + (is_choice & is_losers_turn);
        has_winner |= is_choice;
        is_losers_turn = is_choice | (has_winner & !is_losers_turn);
        b = a;
        a = rest;
    }
    return length;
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
        judge_write_line(sg_win_if(longest % 2 == 1) == SG_WIN ? "MM" : "GG");
    }
    return judge_finish();
}
