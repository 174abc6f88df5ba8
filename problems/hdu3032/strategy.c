/* Nim or not Nim? Play Nim on the values. Only one value needs a split to reach it. */
#include "../../study/strategy.h"

#include "solution.c"

static number value(number heap)
{
    return (number)heap_value(heap);
}

/* Values only trade places, so the heap that has a value v is g(v). */
static position reach(number heap, number wanted)
{
    /* The heap 4k + 3 cannot grow to 4k + 4, but 1 xor (4k + 2) is 4k + 3 as well. */
    if (value(wanted) > heap)
        return (position){2, {1, heap - 1}};
    return (position){1, {value(wanted)}};
}

static void explain(const long_position *p)
{
    (void)p;
    puts("a heap's value is its size, except that 4k + 3 and 4k + 4 trade places");
}

const strategy hdu3032_strategy = {.value = value, .reach = reach, .explain = explain};
