/* A move takes from one heap, or splits one in two. */
#include "../../scripts/harness/referee/referee.h"

bool is_move(const long_position *before, const long_position *after)
{
    position gone, come;
    compare_sorted(before, after, &gone, &come);
    if (gone.size != 1 || come.size > 2 || (come.size > 0 && come.at[0] < 1))
        return false;
    return come.size == 2 ? come.at[0] + come.at[1] == gone.at[0]
                          : come.size == 0 || come.at[0] < gone.at[0];
}

bool make_random_move(long_position *p)
{
    if (p->size == 0)
        return false;
    number index = pick(0, p->size - 1), heap = p->at[index], left = pick(0, heap - 1);
    remove_at_long(p, index);
    if (left > 0)
        insert_sorted_long(p, left);
    if (left > 0 && pick(0, 1))
        insert_sorted_long(p, heap - left);
    return true;
}
