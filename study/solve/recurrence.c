/* Long tables of Grundy values, by mex and xor from the options of one part. */
#include "solve.h"

#define OPTIONS_BETWEEN_REPORTS 50000000

static void mark_option(listener *l, const number *parts, int count)
{
    recurrence *r = (recurrence *)l;
    int value = 0;
    for (int i = 0; i < count; i++)
        value ^= r->values[parts[i]];
    r->reached_by[value] = r->known + 1;
    r->examined++;
}

static void mark_splits(listener *l, number total)
{
    recurrence *r = (recurrence *)l;
    int mark = r->known + 1;
    for (number left = 1; left <= total / 2; left++)
        r->reached_by[r->values[left] ^ r->values[total - left]] = mark;
    r->examined += total / 2;
}

recurrence *new_recurrence(const game *g, void (*progress)(number))
{
    recurrence *r = allocate(sizeof *r);
    r->listener = (listener){mark_option, mark_splits};
    r->game = *g;
    r->progress = progress;
    return r;
}

const int *part_values(recurrence *r, number last)
{
    for (; r->known <= last; r->known++) {
        int mex = 0;
        list_options(&r->game, r->known, &r->listener);
        while (r->reached_by[mex] == r->known + 1)
            if (++mex == VALUE_LIMIT)
                return NULL;
        r->values[r->known] = mex;
        if (r->progress && r->examined > r->next_report) {
            r->next_report = r->examined + OPTIONS_BETWEEN_REPORTS;
            r->progress(r->known);
        }
    }
    return r->values;
}
