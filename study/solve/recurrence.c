/* Long tables of Grundy values, by mex and xor from the options of one part. */
#include <time.h>

#include "solve.h"

#define OPTION_COST 4

static void mark_one(listener *l, number part)
{
    recurrence *r = (recurrence *)l;
    r->reached_by[r->values[part]] = r->known + 1;
    r->spent.work += OPTION_COST;
}

static void mark_option(listener *l, const number *parts, int count)
{
    recurrence *r = (recurrence *)l;
    int value = 0;
    for (int i = 0; i < count; i++)
        value ^= r->values[parts[i]];
    r->reached_by[value] = r->known + 1;
    r->spent.work += OPTION_COST;
}

static void mark_splits(listener *l, number total)
{
    recurrence *r = (recurrence *)l;
    int mark = r->known + 1;
    if (open_total(r->splits, (int)total, &r->spent.work))
        return;
    for (number left = 1; left <= total / 2; left++)
        r->reached_by[r->values[left] ^ r->values[total - left]] = mark;
    r->spent.work += total / 2;
}

recurrence *new_recurrence(const game *g, void (*progress)(number))
{
    recurrence *r = allocate(sizeof *r);
    r->listener = (listener){.leave = mark_option, .one = mark_one, .split = mark_splits};
    r->game = *g;
    r->progress = progress;
    r->splits = new_splits(r->values);
    return r;
}

static bool is_within(budget spent, budget limit)
{
    return (limit.work == 0 || spent.work < limit.work) &&
           (limit.seconds == 0 || spent.seconds < limit.seconds);
}

bool extend_table(recurrence *r, number last)
{
    clock_t then = r->known <= last ? clock() : 0;
    for (; r->known <= last && is_within(r->spent, r->budget) && !r->has_overflowed; r->known++) {
        int mex = 0;
        list_options(&r->game, r->known, &r->listener);
        while (mex < VALUE_LIMIT - 1 &&
               (r->reached_by[mex] == r->known + 1 || splits_reach(r->splits, mex, &r->spent.work)))
            mex++;
        r->values[r->known] = mex;
        close_heap(r->splits);
        r->has_overflowed = mex == VALUE_LIMIT - 1;
        /* The clock is slow to read, so read it after each growth of 1%. */
        if (r->known >= r->next_reading || r->known == last) {
            clock_t now = clock();
            r->spent.seconds += (double)(now - then) / CLOCKS_PER_SEC;
            then = now;
            r->next_reading = r->known + r->known / 100;
            if (r->progress)
                r->progress(r->known);
        }
    }
    return r->known > last && !r->has_overflowed;
}
