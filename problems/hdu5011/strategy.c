/* Game. Play Nim, and never split. */
#include "../../study/strategy.h"

#include "solution.c"

static number value(number beads)
{
    return (number)pile_value(beads);
}

/* A pile of that size has that value. */
static void lower_value(number beads, number wanted, number_list *left)
{
    (void)beads;
    list_append(left, wanted);
}

static void explain(const number_list *p)
{
    (void)p;
    puts("a pile's value is its size, as in Nim");
}

const strategy hdu5011_strategy = {.value = value, .lower_value = lower_value, .explain = explain};
