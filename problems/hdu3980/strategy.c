/* Paint Chain. There is no rule for the move: each cut is tried against the solution's table. */
#include "../../study/strategy.h"

#include "solution.c"

enum { BEADS };

static number value(number strip)
{
    return strip < variant ? 0 : (number)strip_value(strip, variant);
}

static bool covers(const number_list *p)
{
    return p->at[BEADS] - variant <= LONGEST_STRIP;
}

static void explain(const number_list *p)
{
    if (p->at[BEADS] < variant)
        puts("the ring is shorter than M");
    else
        printf("every first move leaves a strip of %lld - %lld, and wins if its value is 0\n",
               p->at[BEADS], variant);
}

const strategy hdu3980_strategy = {.value = value, .covers = covers, .explain = explain};
