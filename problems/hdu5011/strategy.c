/* Game. Play Nim, and never split. */
#include "../../study/strategy.h"

#include "solution.c"

static number value(number beads)
{
    return (number)pile_value(beads);
}

/* A pile of that size has that value. */
static position reach(number beads, number wanted)
{
    (void)beads;
    return (position){1, {wanted}};
}

static void explain(const long_position *p)
{
    (void)p;
    puts("a pile's value is its size, as in Nim");
}

const strategy hdu5011_strategy = {.value = value, .reach = reach, .explain = explain};
