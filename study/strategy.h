/*
 * strategy.h: a problem's theorem at work, on a case of any size. A strategy.c includes this and
 * then its solution.c, whose functions it calls. Positions are laid out as in its rules.c.
 */
#ifndef GRUNDY_STRATEGY_H
#define GRUNDY_STRATEGY_H

#include "rules.h"

typedef struct {
    /* For a game with parts: one part's Grundy value. */
    number (*value)(number part);
    /* For heaps with no `moves`: what to leave of one, for a smaller value. Else each is tried. */
    position (*reach)(number heap, number wanted);

    /* For any other game: what the mover gets. */
    outcome (*outcome)(const long_position *);
    /*
     * Makes a winning move and names it as rules.c would. In a lost position that is too long for
     * rules.c it makes any move. Returns false if it made none.
     */
    bool (*move)(long_position *, char name[NAME_SIZE]);

    /* Prints the working, in the page's words. */
    void (*explain)(const long_position *);
    /* If the position is too large to draw, says what it is and returns true. */
    bool (*describe)(const long_position *);
    /* Prints the judge's line for a long case, if rules.c has an `answer` for short ones. */
    void (*answer)(const long_position *);

    /* Is the search sure to be quick? If absent, that is when no number is above 100. */
    bool (*is_small)(const long_position *);
    /* Can the solution's functions take numbers this large? If absent, they can take any. */
    bool (*covers)(const long_position *);
    bool knows_only_first_move;
} strategy;

/* Cuts a long list to its ends and item `kept`. Call it for each index; it prints the gaps. */
bool is_listed(number index, number count, number kept);

/* A strategy.c has no use for its solution's main. */
#ifndef GRUNDY_IS_ENGINE
static int solution_main(void) __attribute__((unused));
#define main solution_main
#endif

#endif
