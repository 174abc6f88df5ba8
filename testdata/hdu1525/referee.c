/* A move subtracts a multiple of the lesser number from the greater. */
#include "../../scripts/harness/referee/euclid.h"

bool is_move(const number_list *before, const number_list *after)
{
    return after->size == 2 && is_euclid_move(before->at, after->at);
}

bool make_random_move(number_list *p)
{
    return make_euclid_move(p->at);
}
