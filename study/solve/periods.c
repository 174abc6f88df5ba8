/* Finds the least period of a table of values, and says whether a theorem makes it certain. */
#include "solve.h"

/*
 * How long a table must be to meet the standard.
 *
 * Values that depend on how often 2 divides n repeat for a few turns at every scale, so a longer
 * period must be observed for more turns: two for each of its binary digits.
 *
 * With a finite list of takes, a value depends only on the `take` values before it, so one such
 * window that comes again repeats for ever. For octal games it is the Guy-Smith theorem, whose
 * proof shortens the larger part of a split by one period. That part must not become empty, so a
 * preperiod of 0 counts as 1.
 */
static number values_needed(standard s, number take, number preperiod, number period)
{
    if (s == BY_WINDOW)
        return preperiod + period + take;
    if (s == BY_GUY_SMITH)
        return 2 * GREATER(preperiod, 1) + 2 * period + take;
    number turns = s == APPARENT ? 3 : 6, start = (s == APPARENT ? 2 : 4) * preperiod;
    for (number rest = period / 8; s == OBSERVED && rest > 0; rest /= 2)
        turns += 2;
    return GREATER(preperiod + turns * period, start);
}

/*
 * The least period that meets the standard, in linear time. match[p] is how many values at the
 * end equal those p places before them: the Z-function of the table read backwards.
 */
pattern least_period(const int *values, number count, standard s, number take)
{
    number end = s == BY_WINDOW ? count : count / 2 + 1, left = 0, right = 0;
    int *match = allocate_zeros((size_t)end * sizeof *match);
    pattern found = {0};
    for (number p = 1; p < end && found.period == 0; p++) {
        number length = p < right ? LESSER(match[p - left], right - p) : 0;
        while (p + length < count && values[count - 1 - length] == values[count - 1 - p - length])
            length++;
        match[p] = (int)length;
        if (p + length > right) {
            left = p;
            right = p + length;
        }
        if (length > 0 && count >= values_needed(s, take, count - p - length, p))
            found = (pattern){p, count - p - length, 0};
    }
    free(match);
    return found;
}

pattern prove_period(recurrence *r, number count)
{
    const part_rules *parts = &enter_game(r->game)->parts;
    number take = parts->largest_take ? parts->largest_take() : 0;
    pattern found = {0};
    for (bool can_grow = true; found.period == 0 && can_grow;) {
        /* Looking for a proof takes linear time, so do it after each growth of an eighth. */
        number last = r->values.size + r->values.size / 8;
        can_grow = extend_table(r, LESSER(last, count - 1)) && r->values.size < count;
        if (parts->largest_take)
            found = least_period(r->values.at, r->values.size,
                                 parts->is_octal ? BY_GUY_SMITH : BY_WINDOW, take);
    }
    return found;
}

/* The values climb by a fixed step each period exactly when their differences are periodic. */
pattern least_climb(const int *values, number count, standard s)
{
    int *differences = allocate_zeros((size_t)count * sizeof *differences);
    for (number n = 0; n + 1 < count; n++)
        differences[n] = values[n + 1] - values[n];
    pattern found = least_period(differences, count - 1, s, 0);
    found.step = (number)values[found.preperiod + found.period] - values[found.preperiod];
    free(differences);
    return found.step > 0 ? found : (pattern){0};
}
