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
    /* For heaps: appends what to leave of one, for a smaller value. Else each option is tried. */
    void (*lower_value)(number heap, number wanted, number_list *left);

    /* For any other game: what the mover gets. */
    outcome (*outcome)(const number_list *);
    /*
     * Makes a winning move and names it as rules.c would. In a lost position of more than 128
     * numbers, whose moves are not listed, it makes any move. Returns false if it made none.
     */
    bool (*move)(number_list *, char name[NAME_SIZE]);

    /* Prints the working, in the page's words. */
    void (*explain)(const number_list *);
    /* If the position is too large to draw, says what it is and returns true. */
    bool (*describe)(const number_list *);
    /* Prints the judge's line for a large case, if rules.c has `print_answer`. */
    void (*answer)(const number_list *);

    /* Is the search sure to be quick? If absent, that is when no number is above 100. */
    bool (*is_small)(const number_list *);
    /* Can the solution's functions take numbers this large? If absent, they can take any. */
    bool (*covers)(const number_list *);
    bool knows_only_first_move;
} strategy;

/* Cuts a long list to its ends and item `kept`. Call it for each index, and list the kept. */
bool keep_or_print_gap(number index, number count, number kept);

/* A strategy.c has no use for its solution's main. */
#ifndef GRUNDY_IS_ENGINE
static int solution_main(void) __attribute__((unused));
#define main solution_main
#endif

#endif
