/* Take from the first heap. Use --from 1. This is the game behind Codeforces 1382B. */
#include "../../../study/game.h"

void position_options(number *at, number size)
{
    if (size == 0)
        return;
    leave_position(at + 1, size - 1);
    while (--at[0] > 0)
        leave_position(at, size);
}

number claims_win(const number *at, number size)
{
    number ones = 0;
    while (ones < size && at[ones] == 1)
        ones++;
    return ones == size ? ones % 2 == 1 : ones % 2 == 0;
}
