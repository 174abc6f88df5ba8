/* Good Luck in CET-4 Everybody! Take the remainder, and leave a multiple of 3. */
#include "../../study/strategy.h"

#include "solution.c"

static number value(number cards)
{
    return (number)pile_value(cards);
}

/* The value falls by 1 for each card taken, and both 1 and 2 are powers of two. */
static void lower_value(number cards, number wanted, number_list *left)
{
    list_append(left, cards - (value(cards) - wanted));
}

static void explain(const number_list *p)
{
    printf("%lld mod 3 = %lld\n", p->at[0], value(p->at[0]));
}

const strategy hdu1847_strategy = {.value = value, .lower_value = lower_value, .explain = explain};
