/* verbs.h: the verbs of the command line, a file each. */
#pragma once
#include "../games/games.h"
#include "../show/show.h"
#include "../solve/solve.h"

#define NOT_GIVEN (-1)
typedef enum { TEXT, TSV, SVG, C_CODE } format;
typedef struct {
    game game;
    const char *numbers;
    number to, seed;
    format format;
    /* `reads_values` is for the game "-". */
    bool reads_values, is_misere, wants_lost;
} request;

void run_list(request *);
void run_oracle(request *);
void run_why(request *);
void run_play(request *);
void run_table(request *);
void run_period(request *);
void run_guess(request *);

/* asking.c. Ends the program if the adviser has refused a question. */
void require_answers(const adviser *);
/* Ends it if --to is past a limit, and else returns --to or its usual value. */
number last_wanted(const request *, number usual, number limit);
void print_answer(adviser *, const position *, number case_number);

/* deal.c: a small position that the first player can win. */
long_position deal(game *, number seed);

/* sequence.c. With `has_outcomes`, a value only says whether the heap is won. */
typedef struct {
    const int *values;
    number count;
    pattern proved;
    bool has_outcomes;
} sequence;
/* The budget holds unless --to is given, and its seconds only for a user's own game. */
sequence sequence_for(const request *, number usual_last, budget);
/* Null if the table is `times` as long as the largest move, so that its pattern means something. */
const char *why_too_short(const game *, number count, number times);
const char *proof_name(const game *);

/* typed_values.c */
sequence read_sequence(number most);

/* formula.c */
void print_formula(const formula *, const char *letter, const char *evidence);
void print_code(const formula *, const char *function, const char *evidence);
