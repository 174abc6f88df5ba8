/* Long tables of Grundy values, by mex and xor from the options of one part. */
#include "solve.h"

#define OPTION_WORK 4

static void mark_one(listener *l, number part)
{
    recurrence *r = (recurrence *)l;
    r->reached_by.at[r->values.at[part]] = (int)l->part + 1;
}

static void mark_option(listener *l, const number_list *left)
{
    recurrence *r = (recurrence *)l;
    int value = 0;
    for (number i = 0; i < left->size; i++)
        value ^= r->values.at[left->at[i]];
    r->reached_by.at[value] = (int)l->part + 1;
}

static void mark_splits(listener *l, number total)
{
    recurrence *r = (recurrence *)l;
    int mark = (int)l->part + 1, *values = r->values.at, *reached_by = r->reached_by.at;
    if (open_total(r->splits, (int)total, &r->spent.work))
        return;
    for (number left = 1; left <= total / 2; left++)
        reached_by[values[left] ^ values[total - left]] = mark;
    r->spent.work += total / 2;
}

void start_table(recurrence *r, const game *g, budget limit)
{
    r->listener = (listener){.leave = mark_option, .one = mark_one, .split = mark_splits};
    r->game = g;
    r->budget = limit;
    r->spent = NO_BUDGET;
    r->splits = start_splits(r->splits);
    r->next_reading = r->values.size = r->reached_by.size = 0;
    PUSH(r->reached_by, 0);
}

static void add_value(recurrence *r)
{
    int heap = (int)r->values.size, mex = 0;
    number moves_before = moves_given();
    hear_options(r->game, heap, &r->listener);
    r->spent.work += OPTION_WORK * (moves_given() - moves_before);
    while (r->reached_by.at[mex] == heap + 1 || splits_reach(r->splits, mex, &r->spent.work))
        mex++;
    if (mex >= VALUE_LIMIT - 1)
        too_large(VALUE_TOO_LARGE);
    PUSH(r->values, mex);
    /* An xor of values has no higher bit than they have, and a mex is at most one more. */
    PAD_WITH_ZEROS(r->reached_by, 2 * mex + 2);
    close_heap(r->splits, r->values.at);
}

bool is_within(budget spent, budget limit)
{
    return (limit.work == 0 || spent.work < limit.work) &&
           (limit.seconds == 0 || spent.seconds < limit.seconds);
}

bool extend_table(recurrence *r, number last)
{
    clock_t then = r->values.size <= last ? clock() : 0;
    for (number heap = r->values.size; heap <= last && is_within(r->spent, r->budget); heap++) {
        add_value(r);
        /* The clock is slow to read, so read it after each growth of 1%. */
        if (heap >= r->next_reading || heap == last) {
            clock_t now = clock();
            r->spent.seconds += (double)(now - then) / CLOCKS_PER_SEC;
            then = now;
            r->next_reading = heap + heap / 100;
            progress = heap;
        }
    }
    progress = -1;
    return r->values.size > last;
}

const int *values_up_to(recurrence *r, number last)
{
    if (!extend_table(r, last))
        too_large("%.0f seconds gave the values up to %lld only; `grundy guess` may find a formula",
                  r->budget.seconds, r->values.size - 1);
    return r->values.at;
}
