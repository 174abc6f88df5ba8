/* A move subtracts a multiple of the lesser number from the greater. */
#include "../../scripts/harness/referee/euclid.h"

bool is_move(const long_position *before, const long_position *after)
{
    return after->size == 2 && is_euclid_move(before->at, after->at);
}

bool make_random_move(long_position *p)
{
    return make_euclid_move(p->at);
}
