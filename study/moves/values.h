/* values.h: a row of Grundy values, and formulas for it. solve/ finds them, and show/ prints them.
 */
#pragma once

#define LONGEST_TABLE 25000000

/* g(n + period) = g(n) + step from n = preperiod on. A period of 0 means none. */
typedef struct {
    number period, preperiod, step;
} pattern;

/* With `has_outcomes`, a value only says whether the heap is won. */
typedef struct {
    const int *values;
    number count;
    pattern proved;
    bool has_outcomes;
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
bool is_exception(const formula *, number n);
