/* Finds the least period of a table of values, and says whether a theorem makes it certain. */
#include <stdlib.h>

#include "solve.h"

/*
 * With a finite list of takes, a value depends only on the `take` values before it, so one such
 * window that comes again repeats for ever. For octal games it is the Guy-Smith theorem, whose
 * proof shortens the larger part of a split by one period. That part must not become empty, so a
 * preperiod of 0 counts as 1.
 */
static bool is_proof(const game *g, number preperiod, number period, number count)
{
    number take = rules_of(g)->parts.largest_take();
    if (g->rules.parts.is_octal)
        return count >= 2 * (preperiod > 1 ? preperiod : 1) + 2 * period + take;
    return count >= preperiod + period + take;
}

/* Anything repeats a little by chance, so ask for three turns that fill half of the table. */
static bool is_convincing(number preperiod, number period, number count)
{
    return preperiod <= count / 2 && count - preperiod >= 3 * period;
}

/*
 * The least proved period, or with no game the least convincing one, in linear time. match[p] is
 * how many values at the end equal those p places before them: the Z-function of the table read
 * backwards.
 */
static pattern least_period(const game *g, const int *values, number count)
{
    number *match = reallocate(NULL, (size_t)count * sizeof *match), left = 0, right = 0;
    pattern found = {0};
    for (number p = 1; p < count && found.period == 0; p++) {
        number length = p < right ? match[p - left] : 0;
        if (p < right && length > right - p)
            length = right - p;
        while (p + length < count && values[count - 1 - length] == values[count - 1 - p - length])
            length++;
        match[p] = length;
        if (p + length > right) {
            left = p;
            right = p + length;
        }
        number preperiod = count - p - length;
        if (g ? is_proof(g, preperiod, p, count) : is_convincing(preperiod, p, count))
            found = (pattern){p, preperiod, 0};
    }
    free(match);
    return found;
}

pattern prove_period(adviser *a, number *count, number option_budget)
{
    number most = *count;
    pattern found = {0};
    for (*count = 0;
         found.period == 0 && *count < most && a->recurrence->examined < option_budget;) {
        /* Looking for a proof takes linear time, so do it after each growth of 2%. */
        *count = *count + 1 + *count / 50 < most ? *count + 1 + *count / 50 : most;
        const int *values = values_up_to(a, *count - 1);
        if (values && a->game->rules.parts.largest_take)
            found = least_period(a->game, values, *count);
    }
    return found;
}

pattern observed_period(const int *values, number count)
{
    return least_period(NULL, values, count);
}

/* The values climb by a fixed step each period exactly when their differences are periodic. */
pattern observed_climb(const int *values, number count)
{
    int *differences = reallocate(NULL, (size_t)count * sizeof *differences);
    for (number n = 0; n + 1 < count; n++)
        differences[n] = values[n + 1] - values[n];
    pattern found = observed_period(differences, count - 1);
    found.step = values[found.preperiod + found.period] - values[found.preperiod];
    free(differences);
    return found.step > 0 ? found : (pattern){0};
}
