/* Finds the least period of a table of values, and says whether a theorem makes it certain. */
#include <stdlib.h>

#include "study.h"

typedef bool evidence(number preperiod, number period, number count);

/*
 * The least period that `is_enough` accepts, in linear time. match[p] is how many values at the
 * end equal those p places before them: the Z-function of the table read backwards.
 */
static pattern least_period(const int *values, number count, evidence *is_enough)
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
        if (is_enough(count - p - length, p, count))
            found = (pattern){p, count - p - length, 0};
    }
    free(match);
    return found;
}

/*
 * With a finite list of takes, a value depends only on the `take` values before it, so one such
 * window that comes again repeats for ever. For octal games it is the Guy-Smith theorem, whose
 * proof shortens the larger part of a split by one period. That part must not become empty, so a
 * preperiod of 0 counts as 1.
 */
static bool is_proof(number preperiod, number period, number count)
{
    number take = game->parts.largest_take();
    if (game->parts.is_octal)
        return count >= 2 * (preperiod > 1 ? preperiod : 1) + 2 * period + take;
    return count >= preperiod + period + take;
}

/* Anything repeats a little by chance, so ask for three turns that fill half of the table. */
static bool is_convincing(number preperiod, number period, number count)
{
    return preperiod <= count / 2 && count - preperiod >= 3 * period;
}

pattern proved_period(const int *values, number count)
{
    return game->parts.largest_take ? least_period(values, count, is_proof) : (pattern){0};
}

pattern observed_period(const int *values, number count)
{
    return least_period(values, count, is_convincing);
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
