/*
 * HDU 1730: Northcott Game
 *
 * Game:   each row holds a black and a white piece; a turn slides one of your own along its row,
 *         never onto or past the other; black starts; whoever cannot move loses.
 * Result: it is Nim on the gaps between the pieces.
 * Cost:   O(1) a row.
 */
#include "../../common/judge_io.h"
#include "../../common/sg.h"

/*
 * Advancing shrinks a gap, as taking shrinks a Nim heap. Retreating widens one, but any change
 * to one gap spoils a xor of 0, and an advance always restores it. So the winner only advances,
 * and as the board is finite, play ends.
 */
static sg_value row_value(judge_uint black, judge_uint white)
{
    judge_uint left = black < white ? black : white;
    judge_uint right = black > white ? black : white;
    return right - left - 1;
}

int main(void)
{
    while (judge_has_more()) {
        judge_uint rows = judge_read("the number of rows");
        sg_value total = 0;
        /* The gaps alone decide, so the columns are not held to the stated width. */
        judge_read("the number of columns");
        for (; rows > 0; rows--) {
            judge_uint black = judge_read("the black piece's column");
            judge_uint white = judge_read("the white piece's column");
            if (black == white)
                judge_refuse("two different columns", "two pieces on one cell");
            total = sg_sum(total, row_value(black, white));
        }
        judge_write_line(sg_outcome_of(total) == SG_WIN ? "I WIN!" : "BAD LUCK!");
    }
    return judge_finish();
}
