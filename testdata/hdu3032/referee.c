/* A move takes from one heap, or splits one in two. */
#include "../../scripts/harness/referee/referee.h"

bool is_move(const number_list *before, const number_list *after)
{
    position gone, come;
    compare_sorted(before, after, &gone, &come);
    if (gone.size != 1 || come.size > 2 || (come.size > 0 && come.at[0] < 1))
        return false;
    return come.size == 2 ? come.at[0] + come.at[1] == gone.at[0]
                          : come.size == 0 || come.at[0] < gone.at[0];
}

bool make_random_move(number_list *p)
{
    if (p->size == 0)
        return false;
    number index = pick(0, p->size - 1), heap = p->at[index], left = pick(0, heap - 1);
    list_remove(p, index);
    if (left > 0)
        list_insert_sorted(p, 0, left);
    if (left > 0 && pick(0, 1))
        list_insert_sorted(p, 0, heap - left);
    return true;
}
