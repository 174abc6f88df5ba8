/* One move of Euclid's Game, for two problems. A game is its lesser pile, then its greater. */
#include "referee.h"

static bool is_euclid_move(const number *before, const number *after)
{
    number a = before[0], rest = after[0] + after[1] - a;
    bool keeps_lesser = after[0] <= after[1] && (after[0] == a || after[1] == a);
    return a > 0 && keeps_lesser && rest >= 0 && rest < before[1] && (before[1] - rest) % a == 0;
}

static bool make_euclid_move(number *piles)
{
    number a = piles[0];
    if (a == 0)
        return false;
    number rest = piles[1] - a * pick(1, piles[1] / a);
    piles[0] = rest < a ? rest : a;
    piles[1] = rest < a ? a : rest;
    return true;
}
