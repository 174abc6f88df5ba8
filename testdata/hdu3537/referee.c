/* A move flips up to three coins, the rightmost from heads to tails. */
#include "../../scripts/harness/referee/referee.h"

bool is_move(const number_list *before, const number_list *after)
{
    position gone, come;
    compare_sorted(before, after, &gone, &come);
    if (gone.size == 0 || gone.size + come.size > 3)
        return false;
    return come.size == 0 || (come.at[0] >= 0 && come.at[come.size - 1] < gone.at[gone.size - 1]);
}

bool make_random_move(number_list *p)
{
    if (p->size == 0)
        return false;
    number coin = p->at[pick(0, p->size - 1)];
    for (number flips = pick(1, 3); flips > 0 && coin >= 0; flips--, coin = pick(-1, coin - 1)) {
        number i = 0;
        while (i < p->size && p->at[i] != coin)
            i++;
        if (i < p->size)
            list_remove(p, i);
        else
            list_insert_sorted(p, 0, coin);
    }
    return true;
}
