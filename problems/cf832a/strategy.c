/* Sasha and Sticks. Every move is forced, so there is only the count of turns to show. */
#include "../../study/strategy.h"

#include "solution.c"

/* A row with one option has the value 1 if that option has 0, and else 0. */
static number value(number sticks)
{
    return sasha_wins(sticks, variant);
}

static void explain(const number_list *p)
{
    printf("the number of turns is floor(%lld / %lld) = %lld, which is %s\n", p->at[0], variant,
           p->at[0] / variant, value(p->at[0]) ? "odd" : "even");
}

const strategy cf832a_strategy = {.value = value, .explain = explain};
