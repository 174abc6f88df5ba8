/*
 * Guesses a formula for a table: a period, or one rule for each remainder of a small modulus.
 * The first part of the table fixes the formula, and all the rest must bear it out.
 */
#include "solve.h"

/* A rule has two free numbers, and should be fitted on at least as many again. */
#define LEAST_FITTED_BY_A_RULE 4
/* Among hundreds of tries, one will match a rare value or two by chance. */
#define LEAST_CHANGES 7
#define LEAST_USES 24
#define MOST_EXCEPTIONS 8
#define MOST_EXCEPTIONS_TO_A_PERIOD 100
#define NO_FIT 1000

typedef struct {
    const int *values;
    number count, fitted;
} evidence;

/* A recursive term must be used often, and must vary, for its agreement to mean something. */
static bool is_well_tested(const evidence *e, const rule *r)
{
    int changes = 0;
    if (e->count / r->modulus < LEAST_USES)
        return false;
    for (number n = r->remainder + r->modulus, at = r->d; n < e->count; n += r->modulus, at += r->c)
        if (at >= 0 && at + r->c < n && e->values[at] != e->values[at + r->c] &&
            ++changes == LEAST_CHANGES)
            return true;
    return false;
}

/* Takes a and b from the last two fitted values. Returns how complicated the rule is, or NO_FIT. */
static int fit(const evidence *e, rule *r, int cost_to_beat)
{
    number q = (e->fitted - r->remainder) / r->modulus, n = q * r->modulus + r->remainder;
    number last, before;
    if (!linear_part(e->values, r, n, &last) || !linear_part(e->values, r, n - r->modulus, &before))
        return NO_FIT;
    r->a = last - before;
    r->b = last - r->a * q;
    int cost = 4 + 4 * (r->k != 0) + (r->k > 1) + (r->d != 0) + (r->a != 0) + (r->b != 0);
    int exceptions = 0;
    if (cost >= cost_to_beat)
        return NO_FIT;
    for (n = r->remainder; n < e->count; n += r->modulus)
        if (!holds_at(e->values, r, n) && (2 * n > e->fitted || ++exceptions > MOST_EXCEPTIONS))
            return NO_FIT;
    return r->k == 0 || is_well_tested(e, r) ? cost + 3 * exceptions : NO_FIT;
}

static int best_rule(const evidence *e, int modulus, int remainder, rule *best)
{
    static const int factors[] = {1, -1, 2};
    *best = (rule){.modulus = modulus, .remainder = remainder};
    int least = fit(e, best, NO_FIT);
    for (size_t k = 0; k < COUNT(factors); k++)
        for (int c = 1; c < modulus; c++)
            for (int d = -2; d <= modulus; d++) {
                rule r = {modulus, remainder, factors[k], c, d, 0, 0};
                int cost = fit(e, &r, least);
                if (cost < least) {
                    least = cost;
                    *best = r;
                }
            }
    return least;
}

static bool is_covered(const formula *f, int n)
{
    for (int i = 0; i < f->rule_count; i++)
        if (n % f->rules[i].modulus == f->rules[i].remainder)
            return true;
    return false;
}

static number count_exceptions(const formula *f)
{
    number count = 0;
    for (number n = 0; n <= f->fitted; n++)
        count += is_exception(f, n);
    return count;
}

/* Each remainder gets a rule of the smallest divisor of the modulus that has one. */
static int rules_for(const evidence *e, int modulus, formula *f)
{
    int total = 0;
    for (int remainder = 0; remainder < modulus && total < NO_FIT; remainder++) {
        if (is_covered(f, remainder))
            continue;
        int cost = NO_FIT;
        for (int divisor = 1; divisor <= modulus && cost == NO_FIT; divisor++)
            if (modulus % divisor == 0)
                cost = best_rule(e, divisor, remainder % divisor, &f->rules[f->rule_count]);
        f->rule_count++;
        total += cost;
    }
    return total < NO_FIT && count_exceptions(f) <= MOST_EXCEPTIONS ? total : NO_FIT;
}

/* A slow staircase looks periodic on its last step, but then most earlier values are exceptions. */
static bool try_pattern(formula *f, pattern p)
{
    formula tried = *f;
    tried.pattern = p;
    if (p.period == 0 || p.preperiod > f->fitted)
        return false;
    number exceptions = count_exceptions(&tried), needed = p.preperiod + 2 * p.period;
    if (p.step > 0 && has_level_start(&tried))
        exceptions = 0;
    if (exceptions > MOST_EXCEPTIONS_TO_A_PERIOD ||
        (exceptions > 2 * (number)MOST_EXCEPTIONS && exceptions > p.preperiod / 4))
        return false;
    tried.fitted = GREATER(needed, f->fitted);
    *f = tried;
    return true;
}

bool guess_formula(const int *values, number count, formula *best)
{
    number last = count - 1, fitted = GREATER(last / 20, LESSER(last / 3, 200));
    const formula blank = *best = (formula){.values = values, .fitted = fitted};
    evidence e = {values, count, fitted};
    int least = NO_FIT;
    if (try_pattern(best, least_period(values, count, OBSERVED, 0)))
        return true;
    for (int m = 1; m <= LARGEST_MODULUS && (number)m * LEAST_FITTED_BY_A_RULE <= fitted + 1; m++) {
        formula f = blank;
        int cost = rules_for(&e, m, &f);
        if (cost < least) {
            least = cost;
            *best = f;
        }
    }
    return least < NO_FIT || try_pattern(best, least_climb(values, count, OBSERVED));
}
