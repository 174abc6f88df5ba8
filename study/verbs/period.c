/* grundy period: the least period of a table, and whether it is proved. */
#include "verbs.h"

/* A few seconds' work, and enough for the octal game 0.127. */
#define OPTION_BUDGET 3000000000LL

static void print_observed(const int *values, number count)
{
    pattern found = observed_period(values, count), climb = observed_climb(values, count);
    if (found.period > 0)
        printf("period %lld, preperiod %lld, observed up to %lld\n", found.period, found.preperiod,
               count - 1);
    else
        printf("no period up to %lld\n", count - 1);
    if (found.period == 0 && climb.period > 0)
        printf("g(n + %lld) = g(n) + %lld for n >= %lld, observed up to %lld\n", climb.period,
               climb.step, climb.preperiod, count - 1);
}

void run_period(request *r)
{
    const part_rules *parts = &r->game.rules.parts;
    if (!parts->options)
        fail(EXIT_USAGE,
             "%s has a grid, not one row of values, so it has no period; try `grundy table`",
             r->game.rules.id);
    number count =
        1 + last_wanted(r, LARGEST, parts->largest_take ? LONGEST_TABLE : parts->largest);
    adviser a = new_adviser(&r->game, show_progress);
    pattern found = prove_period(&a, &count, r->to == NOT_GIVEN ? OPTION_BUDGET : LARGEST);
    require_answers(&a);
    if (found.period > 0)
        printf("period %lld, preperiod %lld, proved\nby %s\n", found.period, found.preperiod,
               parts->is_octal ? "the Guy-Smith theorem"
                               : "a repeated window as long as the largest move");
    else
        print_observed(values_up_to(&a, count - 1), count);
    free_adviser(&a);
}
