/* verbs.h: the verbs of the command line, a file each. */
#pragma once
#include "../games/games.h"
#include "../show/show.h"
#include "../solve/solve.h"

#define NOT_GIVEN (-1)
typedef enum { TEXT, TSV, SVG } format;
typedef struct {
    game game;
    const char *numbers;
    number to, seed;
    format format;
} request;

void run_list(request *);
void run_oracle(request *);
void run_why(request *);
void run_play(request *);
void run_table(request *);
void run_period(request *);

/* asking.c. Ends the program if the adviser has refused a question. */
void require_answers(const adviser *);
/* Ends it if --to is past a limit, and else returns --to or its usual value. */
number last_wanted(const request *, number usual, number limit);
void print_answer(adviser *, const position *, number case_number);

/* deal.c: a small position that the first player can win. */
position deal(game *, number seed);
