/* Slide one coin left, passing none. Cells count from 1. This is the game behind POJ 1704. */
#include "../../../study/game.h"

void first_position(number *at, number size)
{
    for (number i = 0; i < size; i++)
        if (at[i] <= (i > 0 ? at[i - 1] : 0))
            return;
    leave_position(at, size);
}

void position_options(number *at, number size)
{
    for (number i = 0; i < size; i++) {
        number cell = at[i];
        while (--at[i] > (i > 0 ? at[i - 1] : 0))
            leave_position(at, size);
        at[i] = cell;
    }
}

number claims_win(const number *at, number size)
{
    number total = 0;
    for (number i = size - 1; i >= 0; i -= 2)
        total ^= at[i] - (i > 0 ? at[i - 1] : 0) - 1;
    return total;
}
