/* Northcott on 5 columns, from 0: black's and white's in each row, and last whose turn it is. */
#include "../../../study/game.h"

void first_position(number *at, number size)
{
    for (number i = 0; i < size; i += 2)
        if (size % 2 == 1 || at[i] == at[i + 1] || at[i] > 4 || at[i + 1] > 4)
            return;
    at[size] = 0;
    leave_position(at, size + 1);
}

void position_options(number *at, number size)
{
    number turn = at[size - 1];
    at[size - 1] = 1 - turn;
    for (number i = turn; i < size - 1; i += 2) {
        number start = at[i], other = at[i ^ 1];
        for (at[i] = 0; at[i] <= 4; at[i]++)
            if (at[i] != start && (at[i] - other) * (start - other) > 0)
                leave_position(at, size);
        at[i] = start;
    }
}

number claims_win(const number *at, number size)
{
    return size > 0 ? (__builtin_llabs(at[0] - at[1]) - 1) ^ claims_win(at + 2, size - 2) : 0;
}
