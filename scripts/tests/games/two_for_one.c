/* Take 2i from one of two heaps, and add i to the other. This is the game behind AtCoder ARC072D.
 */
#include "../../../study/game.h"

void first_position(number *at, number size)
{
    if (size == 2)
        leave_position(at, size);
}

void position_options(number *at, number size)
{
    for (number i = 1; 2 * i <= at[0]; i++)
        leave_position((number[]){at[0] - 2 * i, at[1] + i}, size);
    for (number i = 1; 2 * i <= at[1]; i++)
        leave_position((number[]){at[0] + i, at[1] - 2 * i}, size);
}

number claims_win(const number *at, number size)
{
    return at[0] - at[size - 1] > 1 || at[size - 1] - at[0] > 1;
}
