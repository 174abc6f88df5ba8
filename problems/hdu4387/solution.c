/*
 * HDU 4387: Stone Game
 *
 * Game:   a row of N cells, with K stones of Alice's at the left and K of Bob's at the right; a
 *         turn moves one of your own forward to the nearest empty cell; Alice starts; whoever
 *         cannot move WINS. If Alice wins, name the highest stone that wins as a first move.
 * Result: with K = 1, Alice wins exactly when N is even. With K > 1 she always wins: by any
 *         stone when only one cell is empty, and otherwise by stone 1 alone.
 * Cost:   O(1) a case.
 */
#include "../../common/judge_io.h"

/*
 * It is a race to run out of moves, and a jump over the opponent's stones sets him back. Lone
 * stones meet in the middle, and whoever jumps wins: Alice, if the number of empty cells is even.
 * With more stones she has spare moves, and can wait until Bob must let her jump.
 */
static int alice_wins(judge_uint cells, judge_uint stones)
{
    return stones > 1 || cells % 2 == 0;
}

/*
 * The race is between the two rear stones, since a player is stuck once that one is home. Moving
 * any other stone first gives Bob the lead. With a single empty cell, though, every first move
 * takes the centre, and holding it lets Alice make the last jump.
 */
static judge_uint highest_winning_stone(judge_uint cells, judge_uint stones)
{
    return cells == 2 * stones + 1 ? stones : 1;
}

int main(void)
{
    judge_uint number;
    for (number = 1; judge_has_more(); number++) {
        judge_uint cells = judge_read_in("the number of cells", 3, JUDGE_MAX);
        judge_uint stones = judge_read_in("the number of stones", 1, (cells - 1) / 2);
        judge_write("Case ");
        judge_write_number(number);
        if (alice_wins(cells, stones)) {
            judge_write(": Alice ");
            judge_write_number(highest_winning_stone(cells, stones));
            judge_write("\n");
        } else {
            judge_write(": Bob\n");
        }
    }
    return judge_finish();
}
