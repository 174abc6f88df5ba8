/* Euclid's Game. With r = b mod a, leave whichever of (r, a) and (a, a + r) is lost. */
#include "../../study/strategy.h"

#include "solution.c"

enum { LESSER, GREATER };

static outcome mover_gets(const number_list *p)
{
    return mover_wins(p->at[LESSER], p->at[GREATER]) ? WIN : LOSS;
}

static bool move(number_list *p, char *name)
{
    number a = p->at[LESSER], b = p->at[GREATER];
    if (a == 0)
        return false;
    number left = mover_wins(b % a, a) && b / a >= 2 ? b % a + a : b % a;
    list_remove(p, GREATER);
    list_insert_sorted(p, 0, left);
    sprintf(name, "turn %lld into %lld", b, left);
    return true;
}

/* The decimals are only for show. The comparison is the solution's, in whole numbers. */
static void explain(const number_list *p)
{
    number a = p->at[LESSER], b = p->at[GREATER];
    if (a == 0 || a == b) {
        puts(a == 0 ? "one number is 0 already" : "the numbers are equal, so one move reaches 0");
        return;
    }
    double ratio = (double)b / (double)a;
    printf("%lld / %lld is about %.6f, %s%s the golden ratio of 1.618034\n", b, a, ratio,
           ratio > 1.618 && ratio < 1.6181 ? "only just " : "",
           is_above_phi(a, b) ? "above" : "below");
}

static bool is_small(const number_list *p)
{
    return p->at[GREATER] <= 1000;
}

const strategy hdu1525_strategy = {
    .outcome = mover_gets, .move = move, .explain = explain, .is_small = is_small};
