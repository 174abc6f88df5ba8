/* What a row of values, or a formula for it, says. */
#include "moves.h"

#define SHORTEST_MEAN_RUN 4

number periodic_value(const int *values, pattern p, number n)
{
    number place = p.preperiod + (n % p.period - p.preperiod % p.period + p.period) % p.period;
    return values[place] + (n - place) / p.period * p.step;
}

bool linear_part(const int *values, const rule *r, number n, number *left)
{
    number earlier = r->c * (n / r->modulus) + r->d;
    if (r->k != 0 && (earlier < 0 || earlier >= n))
        return false;
    *left = values[n] - (r->k != 0 ? r->k * (number)values[earlier] : 0);
    return true;
}

bool holds_at(const int *values, const rule *r, number n)
{
    number left;
    return linear_part(values, r, n, &left) && left == r->a * (n / r->modulus) + r->b;
}

bool has_level_start(const formula *f)
{
    number n = 0;
    while (n < f->pattern.preperiod && f->values[n] == f->values[0])
        n++;
    return n == f->pattern.preperiod;
}

number count_steps(const int *values, number count)
{
    number steps = 0, runs_of_one = 0;
    for (number n = 1; n < count; n++) {
        steps += values[n] != values[n - 1];
        runs_of_one += n > 1 && values[n] != values[n - 1] && values[n - 1] != values[n - 2];
    }
    return steps * SHORTEST_MEAN_RUN < count && 2 * runs_of_one <= steps ? steps : 0;
}

outcome outcome_of(measure kind, int value)
{
    if (kind == BY_OUTCOME)
        return (outcome)value;
    return (kind == BY_LENGTH ? value % 2 : value) == 0 ? LOSS : WIN;
}

bool is_exception(const formula *f, number n)
{
    const pattern *p = &f->pattern;
    if (p->period > 0)
        return f->values[n] != periodic_value(f->values, *p, n);
    for (const rule *r = f->rules; r < f->rules + f->rule_count; r++)
        if (n % r->modulus == r->remainder && !holds_at(f->values, r, n))
            return true;
    return false;
}
