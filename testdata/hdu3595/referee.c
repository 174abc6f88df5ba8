/* A turn makes one move in every unfinished game. */
#include "../../scripts/harness/referee/euclid.h"

bool is_move(const number_list *before, const number_list *after)
{
    bool has_moved = false, is_legal = before->size == after->size;
    for (number i = 0; is_legal && i < before->size; i += 2) {
        const number *was = &before->at[i], *is = &after->at[i];
        is_legal = was[0] == 0 ? is[0] == 0 && is[1] == was[1] : is_euclid_move(was, is);
        has_moved |= was[0] > 0;
    }
    return is_legal && has_moved;
}

bool make_random_move(number_list *p)
{
    bool has_moved = false;
    for (number i = 0; i < p->size; i += 2)
        has_moved |= make_euclid_move(&p->at[i]);
    return has_moved;
}
