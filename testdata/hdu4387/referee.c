/* A move takes one of the mover's stones to the nearest empty cell ahead. */
#include "../../scripts/harness/referee/referee.h"

enum { MOVER };
enum { EMPTY, ALICE, BOB };

/* The nearest empty cell ahead, or 0. */
static number landing(const number_list *p, number from)
{
    number step = p->at[MOVER] == ALICE ? 1 : -1, to = from;
    while (to >= 1 && to < p->size && p->at[to] != EMPTY)
        to += step;
    return to < p->size ? to : 0;
}

bool is_move(const number_list *before, const number_list *after)
{
    number mover = before->at[MOVER], from = 0, changed = 0;
    for (number cell = 1; after->size == before->size && cell < before->size; cell++) {
        changed += before->at[cell] != after->at[cell];
        from = before->at[cell] == mover && after->at[cell] == EMPTY ? cell : from;
    }
    number to = from > 0 ? landing(before, from) : 0;
    return changed == 2 && to > 0 && after->at[to] == mover &&
           after->at[MOVER] == ALICE + BOB - mover;
}

bool make_random_move(number_list *p)
{
    number mover = p->at[MOVER], from = pick(1, p->size - 1);
    while (p->at[from] != mover)
        from = from % (p->size - 1) + 1;
    number to = landing(p, from);
    if (to == 0)
        return false;
    p->at[from] = EMPTY;
    p->at[to] = mover;
    p->at[MOVER] = ALICE + BOB - mover;
    return true;
}
