/* Take one stone, not from the heap just used, whose index comes last. See Codeforces 1396B. */
#include "../../../study/game.h"

void first_position(number *at, number size)
{
    at[size] = -1;
    leave_position(at, size + 1);
}

void position_options(number *at, number size)
{
    for (number i = 0, used = at[size - 1]; i < size - 1; i++)
        if (i != used && at[i] > 0) {
            at[i]--;
            at[size - 1] = i;
            leave_position(at, size);
            at[i]++;
        }
}

number claims_win(const number *at, number size)
{
    number sum = 0, most = 0;
    for (number i = 0; i < size; i++)
        sum += at[i], most = at[i] > most ? at[i] : most;
    return sum % 2 == 1 || 2 * most > sum;
}
