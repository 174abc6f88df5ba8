/* A formula in writing: as a person would put it, or as C in the judges' dialect. */
#include "show.h"

#define MOST_VALUES_SHOWN 60
#define MOST_EXCEPTIONS_SHOWN 16
/* From this many rules that say g(n) = n, one line stands for them all. */
#define LEAST_FOR_OTHERWISE 3

typedef struct {
    number factor;
    const char *symbol;
} term;

/* Writes a sum, with the positive terms first. A term with an empty symbol is a constant. */
static char *write_sum(char *text, const term *terms, int count, bool is_code)
{
    char *end = text + sprintf(text, "0") - 1;
    for (int sign = 1; sign >= -1; sign -= 2)
        for (const term *t = terms; t < terms + count; t++) {
            number size = sign * t->factor;
            if (size <= 0)
                continue;
            if (end > text || sign < 0)
                end += sprintf(end, sign > 0 ? " + " : end > text ? " - " : "0 - ");
            if (size > 1 || !*t->symbol)
                end += sprintf(end, "%lld%s%s", size, is_code && size >> 31 ? "ULL" : "",
                               is_code && *t->symbol ? " * " : "");
            bool is_bracketed = size > 1 && strncmp(t->symbol, "n /", 3) == 0;
            end += sprintf(end, is_bracketed ? "(%s)" : "%s", t->symbol);
        }
    return text;
}

/* The right side of a rule. Good until the next call. */
static const char *rule_text(const rule *r, const char *function, bool is_code)
{
    static char text[2 * NAME_SIZE];
    char q[32], argument[NAME_SIZE / 2], call[NAME_SIZE];
    sprintf(q, r->modulus == 1 ? "n" : is_code ? "n / %d" : "q", r->modulus);
    write_sum(argument, (term[]){{r->c, q}, {r->d, ""}}, 2, is_code);
    snprintf(call, sizeof call, "%s(%s)", function, argument);
    return write_sum(text, (term[]){{r->k, call}, {r->a, q}, {r->b, ""}}, 3, is_code);
}

/* Drops the rules that say g(n) = n if there are many, and returns whether it did. */
static bool fold_identities(formula *f)
{
    formula folded = *f;
    folded.rule_count = 0;
    for (const rule *r = f->rules; r < f->rules + f->rule_count; r++)
        if (r->k != 0 || r->a != r->modulus || r->b != r->remainder)
            folded.rules[folded.rule_count++] = *r;
    if (f->rule_count - folded.rule_count < LEAST_FOR_OTHERWISE)
        return false;
    *f = folded;
    return true;
}

/* The k for which a turn of the period is floor((n mod period) / k), or 0 if there is none. */
static number run_length(const formula *f)
{
    pattern p = f->pattern;
    number k = 1;
    while (k < p.period && periodic_value(f->values, p, k) == 0)
        k++;
    for (number n = 0; n < p.period; n++)
        if (periodic_value(f->values, p, n) != n / k)
            return 0;
    return p.step == 0 ? k : 0;
}

/* A pattern of period 1 is a multiple of n plus a constant. */
static char *straight_line(const formula *f, char *text, bool is_code)
{
    const term terms[] = {{f->pattern.step, "n"}, {periodic_value(f->values, f->pattern, 0), ""}};
    return write_sum(text, terms, 2, is_code);
}

/* Is this a climb from level ground, which one line tells better than a list of exceptions? */
static bool has_own_start(const formula *f)
{
    return f->pattern.step > 0 && f->pattern.preperiod > 1 && has_level_start(f);
}

static void print_period(const formula *f, const char *letter)
{
    pattern p = f->pattern;
    number k = run_length(f);
    char climb[NAME_SIZE];
    if (p.period == 1) {
        print("%s(n) = %s", letter, straight_line(f, climb, false));
        print(has_own_start(f) ? " from %lld on\n" : "\n", p.preperiod);
    } else if (k > 0) {
        print(k == 1 ? "%s(n) = n mod %lld\n" : "%s(n) = floor((n mod %lld) / %lld)\n", letter,
              p.period, k);
    } else {
        print("%s(%lldq + r) =", letter, p.period);
        if (p.step > 0)
            print(" %s +", write_sum(climb, &(term){p.step, "q"}, 1, false));
        for (number n = 0; n < p.period && n < MOST_VALUES_SHOWN; n++)
            print("%s %lld", n > 0 ? "," : "", periodic_value(f->values, p, n));
        print("%s for r = 0 to %lld\n", p.period > MOST_VALUES_SHOWN ? ", ..." : "", p.period - 1);
    }
}

static void print_rules(formula f, const char *letter)
{
    char left[LARGEST_MODULUS + 1][NAME_SIZE / 2], sum[NAME_SIZE / 4];
    bool has_otherwise = fold_identities(&f);
    int width = sprintf(left[f.rule_count], "%s(n)", letter);
    for (int i = 0; i < f.rule_count; i++) {
        const rule *r = &f.rules[i];
        write_sum(sum, (term[]){{r->modulus, r->modulus > 1 ? "q" : "n"}, {r->remainder, ""}}, 2,
                  false);
        int length = sprintf(left[i], "%s(%s)", letter, sum);
        width = GREATER(length, width);
    }
    for (int i = 0; i < f.rule_count; i++)
        print("%-*s = %s\n", width, left[i], rule_text(&f.rules[i], letter, false));
    if (has_otherwise)
        print("%-*s = n otherwise\n", width, left[f.rule_count]);
}

void print_formula(const formula *f, const char *letter, const char *evidence)
{
    number exceptions = 0;
    if (f->pattern.period > 0)
        print_period(f, letter);
    else
        print_rules(*f, letter);
    if (has_own_start(f))
        print("except %s(n) = %d for n < %lld\n", letter, f->values[0], f->pattern.preperiod);
    for (number n = 0; n <= f->fitted && !has_own_start(f); n++)
        if (is_exception(f, n) && exceptions++ < MOST_EXCEPTIONS_SHOWN)
            print("%s%s %s(%lld) = %d", exceptions == 1 ? "except" : ",",
                  exceptions > 1 && exceptions % 6 == 1 ? "\n      " : "", letter, n, f->values[n]);
    if (exceptions > MOST_EXCEPTIONS_SHOWN)
        print(", and %lld more", exceptions - MOST_EXCEPTIONS_SHOWN);
    if (exceptions > 0)
        print("\n");
    if (f->pattern.period > 0 && f->pattern.step == 0)
        print("period %lld, preperiod %lld\n", f->pattern.period, f->pattern.preperiod);
    print_line(evidence);
}

static void print_table_code(const formula *f)
{
    pattern p = f->pattern;
    char sum[NAME_SIZE], turns[NAME_SIZE / 4], lookup[NAME_SIZE / 2];
    number same = 1, start = f->values[p.preperiod];
    while (same < p.period && f->values[p.preperiod + same] == start)
        same++;
    number listed = same < p.period ? p.preperiod + p.period : has_level_start(f) ? 0 : p.preperiod;
    for (number n = 0; n < listed; n++)
        print("%s%s%d%s", n > 0 ? "," : "    static const unsigned long first[] = {",
              n % 20 == 0 ? "\n        " : " ", f->values[n], n + 1 < listed ? "" : "};\n");
    if (p.preperiod > 0)
        print(listed > 0 ? "    if (n < %lld)\n        return first[n];\n"
                         : "    if (n < %lld)\n        return %d;\n",
              p.preperiod, f->values[0]);
    if (p.preperiod > 0 && p.period > 1)
        print("    n -= %lld;\n", p.preperiod);
    sprintf(turns, "n / %lld", p.period);
    sprintf(lookup, p.preperiod > 0 ? "first[n %% %lld + %lld]" : "first[n %% %lld]", p.period,
            p.preperiod);
    const term terms[] = {
        {same < p.period, lookup}, {p.step, turns}, {same < p.period ? 0 : start, ""}};
    print("    return %s;\n",
          p.period == 1 ? straight_line(f, sum, true) : write_sum(sum, terms, 3, true));
}

static void print_rules_code(const formula *whole, const char *function)
{
    formula f = *whole;
    bool has_otherwise = fold_identities(&f);
    for (number n = 0; n <= f.fitted; n++)
        if (is_exception(whole, n))
            print("    if (n == %lld)\n        return %d;\n", n, f.values[n]);
    for (int i = 0; i < f.rule_count; i++) {
        if (has_otherwise || i + 1 < f.rule_count)
            print("    if (n %% %d == %d)\n    ", f.rules[i].modulus, f.rules[i].remainder);
        print("    return %s;\n", rule_text(&f.rules[i], function, true));
    }
    if (has_otherwise)
        print_line("    return n;");
}

void print_code(const formula *f, const char *function, const char *evidence)
{
    number k = f->pattern.period > 1 && f->pattern.preperiod == 0 ? run_length(f) : 0;
    print("/* This is %s. */\nstatic unsigned long long %s(unsigned long long n)\n{\n", evidence,
          function);
    if (k > 0)
        print(k == 1 ? "    return n %% %lld;\n" : "    return n %% %lld / %lld;\n",
              f->pattern.period, k);
    else if (f->pattern.period > 0)
        print_table_code(f);
    else
        print_rules_code(f, function);
    print_line("}");
}
