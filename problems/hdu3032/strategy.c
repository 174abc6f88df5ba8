/* Nim or not Nim? Play Nim on the values. Only one value needs a split to reach it. */
#include "../../study/strategy.h"

#include "solution.c"

static number value(number heap)
{
    return (number)heap_value(heap);
}

/* Values only trade places, so the heap that has a value v is g(v). */
static void lower_value(number heap, number wanted, number_list *left)
{
    /* The heap 4k + 3 cannot grow to 4k + 4, but 1 xor (4k + 2) is 4k + 3 as well. */
    if (value(wanted) > heap) {
        list_append(left, 1);
        list_append(left, heap - 1);
    } else {
        list_append(left, value(wanted));
    }
}

static void explain(const number_list *p)
{
    (void)p;
    puts("a heap's value is its size, except that 4k + 3 and 4k + 4 trade places");
}

const strategy hdu3032_strategy = {.value = value, .lower_value = lower_value, .explain = explain};
