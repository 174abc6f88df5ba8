/* A move leaves up to two piles, with fewer beads in all, in place of one. */
#include "../../scripts/harness/referee/referee.h"

bool is_move(const number_list *before, const number_list *after)
{
    position gone, come;
    number left = 0;
    compare_sorted(before, after, &gone, &come);
    for (int i = 0; i < come.size; i++)
        left += come.at[i];
    return gone.size == 1 && come.size <= 2 && left < gone.at[0] &&
           (come.size == 0 || come.at[0] > 0);
}

bool make_random_move(number_list *p)
{
    if (p->size == 0)
        return false;
    number index = pick(0, p->size - 1), rest = pick(0, p->at[index] - 1), first = pick(0, rest);
    list_remove(p, index);
    if (first > 0)
        list_insert_sorted(p, 0, first);
    if (rest > first)
        list_insert_sorted(p, 0, rest - first);
    return true;
}
