/*
 * sg.h: Sprague-Grundy values, for games where both players have the same moves and whoever
 * cannot move loses. A position's value is the least number that none of its options has (the
 * "mex"). The mover loses exactly at value 0, and games played side by side add by xor.
 */
#ifndef GRUNDY_SG_H
#define GRUNDY_SG_H

#include <stdio.h>
#include <stdlib.h>

#ifndef GRUNDY_MAYBE_UNUSED
#ifdef __GNUC__
#define GRUNDY_MAYBE_UNUSED __attribute__((unused))
#else
#define GRUNDY_MAYBE_UNUSED
#endif
#endif

/* A set's mex must stay below this. Define it first to change it, as any constant expression. */
#ifndef SG_MEX_LIMIT
#define SG_MEX_LIMIT 4096
#endif

typedef unsigned long long sg_value;

/* What the player to move gets under best play. */
typedef enum { SG_LOSS, SG_WIN, SG_DRAW } sg_outcome;

/*
 * The values of one position's options, a bit for each. Make it a local variable, and the calls of
 * a recursion do not disturb one another. But each holds SG_MEX_LIMIT / 8 bytes of stack, so 2,000
 * calls overflow 1 MB. For a deep game, fill a table from the bottom or define a smaller limit.
 */
typedef struct {
    size_t ready; /* Only this many bits are in use. The rest are cleared when first needed. */
    unsigned words[((size_t)(SG_MEX_LIMIT) + 31) / 32];
} sg_set;

/* Calls sg_add for each option of `position`. `table` holds the values of smaller positions. */
typedef void sg_options(sg_set *options, size_t position, const sg_value *table, void *context);

GRUNDY_MAYBE_UNUSED static sg_outcome sg_win_if(int condition)
{
    return condition ? SG_WIN : SG_LOSS;
}

GRUNDY_MAYBE_UNUSED static sg_outcome sg_outcome_of(sg_value value)
{
    return value != 0 ? SG_WIN : SG_LOSS;
}

/* The value of two games side by side, where a turn is a move in either one. */
GRUNDY_MAYBE_UNUSED static sg_value sg_sum(sg_value a, sg_value b)
{
    return a ^ b;
}

/* Empties the set. Call it before the first sg_add. */
GRUNDY_MAYBE_UNUSED static void sg_clear(sg_set *set)
{
    set->ready = 32;
    set->words[0] = 0;
}

/* Takes any value: one past the limit cannot change a mex below it. */
GRUNDY_MAYBE_UNUSED static void sg_add(sg_set *set, sg_value value)
{
    /* sg_clear cleared only the first word, so clear the others up to this value's own. */
    while (value >= set->ready) {
        if (value >= (size_t)(SG_MEX_LIMIT))
            return;
        set->words[set->ready / 32] = 0;
        set->ready += 32;
    }
    set->words[(size_t)value / 32] |= 1U << value % 32;
}

/* The least value not in the set. Stops the program rather than return a wrong one. */
GRUNDY_MAYBE_UNUSED static sg_value sg_mex(const sg_set *set)
{
    size_t value = 0;
    unsigned word;
    /* A word of all 1s holds 32 values in a row, so pass them in one step. */
    while (value < set->ready && set->words[value / 32] == ~0U)
        value += 32;
    /* The mex is at the lowest 0 of the next word. A word that is not in use counts as all 0s. */
    word = value < set->ready ? set->words[value / 32] : 0;
    while (word & 1) {
        word >>= 1;
        value++;
    }
    if (value >= (size_t)(SG_MEX_LIMIT)) {
        fputs("sg.h: a Grundy value reached SG_MEX_LIMIT; define a larger one\n", stderr);
        exit(1);
    }
    return value;
}

/* Fills table[0..last] for a game whose moves lead to smaller positions. */
GRUNDY_MAYBE_UNUSED static void sg_table(sg_value *table, size_t last, sg_options *list_options,
                                         void *context)
{
    size_t position;
    for (position = 0; position <= last; position++) {
        sg_set options;
        sg_clear(&options);
        list_options(&options, position, table, context);
        table[position] = sg_mex(&options);
    }
}

/* Fills table[0..last] for one pile, where a turn takes any of `count` positive amounts. */
GRUNDY_MAYBE_UNUSED static void sg_take_table(sg_value *table, size_t last, const size_t *takes,
                                              size_t count)
{
    /* No value is over `count`. Each is stamped with the last pile that had it as an option. */
    size_t *stamps = (size_t *)calloc(count + 1, sizeof *stamps);
    size_t pile, value, i;
    if (!stamps) {
        fputs("sg.h: out of memory\n", stderr);
        exit(1);
    }
    table[0] = 0;
    for (pile = 1; pile <= last; pile++) {
        for (i = 0; i < count; i++)
            if (takes[i] > 0 && takes[i] <= pile)
                stamps[table[pile - takes[i]]] = pile;
        for (value = 0; stamps[value] == pile; value++)
            continue;
        table[pile] = value;
    }
    free(stamps);
}

#endif
