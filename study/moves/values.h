/* values.h: a row of values, and formulas for it, which solve/ finds and show/ prints. */
#pragma once

#define LONGEST_TABLE 25000000

/* g(n + period) = g(n) + step from n = preperiod on. A period of 0 means none. */
typedef struct {
    number period, preperiod, step;
} pattern;

/* The values before `first` were not given. */
typedef struct {
    int *values;
    number count;
    pattern proved;
    measure measure;
    number first;
} sequence;

/* g(modulus q + remainder) = k g(cq + d) + aq + b. */
#define LARGEST_MODULUS 16
typedef struct {
    int modulus, remainder, k, c, d;
    number a, b;
} rule;

/* A pattern, or else rules. They come from values[0..fitted], which hold any exceptions. */
typedef struct {
    const int *values;
    number fitted;
    pattern pattern;
    int rule_count;
    rule rules[LARGEST_MODULUS];
} formula;

/* What the pattern gives at any n, even below the preperiod. */
number periodic_value(const int *values, pattern, number n);
/* What is left of g(n) once the rule's recursive term is taken off, if that term can be used. */
bool linear_part(const int *values, const rule *, number n, number *left);
bool holds_at(const int *values, const rule *, number n);
/* Are all the values below the preperiod the same? */
bool has_level_start(const formula *);
/* How many of the first values differ from the one before, if they come in long runs, or else 0. */
number count_steps(const int *values, number count);
outcome outcome_of(measure, int value);
bool is_exception(const formula *, number n);
