/* Take one stone from each of any heaps. This is the game behind CSES's Another Game. */
#include "../../../study/game.h"

void position_options(number *at, number size)
{
    number *next = at + size;
    for (number chosen = 1; chosen < 1 << size; chosen++) {
        number is_legal = 1;
        for (number i = 0; i < size; i++) {
            next[i] = at[i] - (chosen >> i & 1);
            is_legal &= next[i] >= 0;
        }
        if (is_legal)
            leave_position(next, size);
    }
}

number claims_win(const number *at, number size)
{
    for (number i = 0; i < size; i++)
        if (at[i] % 2 == 1)
            return 1;
    return 0;
}
