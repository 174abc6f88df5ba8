/* A move slides one of the mover's pieces, and keeps it on its side of the other. */
#include "../../scripts/harness/referee/referee.h"

enum { MOVER, WIDTH, FIRST_ROW };

bool is_move(const number_list *before, const number_list *after)
{
    number changed = 0, mover = before->at[MOVER];
    if (after->size != before->size || after->at[MOVER] != !mover ||
        after->at[WIDTH] != before->at[WIDTH])
        return false;
    for (number row = FIRST_ROW; row < before->size; row += 2) {
        number from = before->at[row + mover], to = after->at[row + mover],
               other = before->at[row + !mover];
        bool keeps_side =
            from < other ? to >= 1 && to < other : to > other && to <= after->at[WIDTH];
        if (!keeps_side || after->at[row + !mover] != other)
            return false;
        changed += to != from;
    }
    return changed == 1;
}

bool make_random_move(number_list *p)
{
    number row = 2 * pick(1, p->size / 2 - 1), mover = p->at[MOVER];
    number from = p->at[row + mover], other = p->at[row + !mover];
    number to = from < other ? pick(1, other - 1) : pick(other + 1, p->at[WIDTH]);
    p->at[row + mover] = to;
    p->at[MOVER] = !mover;
    return to != from;
}
