/* grundy period: extends a table until its period is proved, or the limit or budget is reached. */
#include "study.h"

/* A few seconds' work, and enough for the octal game 0.127. */
#define OPTION_BUDGET 3000000000LL

void run_period(const request *r)
{
    if (!game->parts.options)
        fail(EXIT_USAGE,
             "%s has a grid, not one row of values, so it has no period; try "
             "`grundy table`",
             game->id);
    number limit = game->parts.largest_take ? LONGEST_TABLE : game->parts.largest;
    if (r->to > limit)
        fail(EXIT_REFUSED, "--to %lld is too large: the limit for %s is %lld", r->to, game->id,
             limit);
    number last = r->to == NOT_GIVEN ? limit : r->to, count = 0;
    const int *values;
    pattern found;
    do {
        /* Looking for a proof takes linear time, so do it after each growth of 2%. */
        count += 1 + count / 50;
        count = count > last ? last + 1 : count;
        values = part_values(count - 1);
        found = proved_period(values, count);
    } while (found.period == 0 && count <= last &&
             (r->to != NOT_GIVEN || options_examined < OPTION_BUDGET));
    clear_progress();

    if (found.period > 0) {
        printf("period %lld, preperiod %lld, proved\n", found.period, found.preperiod);
        puts(game->parts.is_octal ? "by the Guy-Smith theorem"
                                  : "by a repeated window as long as the largest move");
        return;
    }
    found = observed_period(values, count);
    if (found.period > 0) {
        printf("period %lld, preperiod %lld, observed up to %lld\n", found.period, found.preperiod,
               count - 1);
        return;
    }
    printf("no period up to %lld\n", count - 1);
    found = observed_climb(values, count);
    if (found.period > 0)
        printf("g(n + %lld) = g(n) + %lld for n >= %lld, observed up to %lld\n", found.period,
               found.step, found.preperiod, count - 1);
}
