/* verbs.h: the verbs of the command line, a file each, and what they share. */
#pragma once
#include "../games/games.h"
#include "../show/show.h"
#include "../solve/solve.h"
#include "../typed/typed.h"

#define NOT_GIVEN (-LARGEST - 1)
#define MAIN_WAS_NOT_RUN "the file's `main` was not run, so anything that it sets up is missing"
typedef enum { TEXT, TSV, SVG, C_CODE } format;
typedef struct {
    game game;
    adviser adviser;
    const char *numbers;
    number from, to, size, seed, row, column;
    format format;
    /* `reads_values` is for the game "-". */
    bool reads_values, is_misere, wants_lost, goes_second;
    /* Moves that a child process heard are not among this one's `moves_given`. */
    bool child_saw_a_move;
    int exit_status;
} request;

typedef void verb_runner(request *);
verb_runner run_list, run_why, run_play, run_table, run_period, run_guess, run_check, run_oracle;

/* why.c. `mover` is 0 for the player who starts the game, and 1 for the other. */
void explain(adviser *, const number_list *, int mover, bool may_cite_theorem);

/* shared_inputs.c: every list of some size whose numbers lie in a range, in dictionary order. */
#define MOST_IN_AN_INPUT 60
typedef struct {
    request *request;
    claims claims;
    bool wants_outcome, wants_value;
    number_list input, position;
    outcome outcome;
    number value, tried;
} question;
void first_input(question *, number size);
bool next_input(question *, number largest);
/* Are there more lists of this size, from --from to `last`, than anybody would wait for? */
bool are_too_many(const request *, number size, number last);
_Noreturn void refuse_so_many(const request *, number size, number last);
/* Finds the input's position. Returns false if the input is not legal. */
bool set_position(question *);
/* Returns false if the position is too large to search. */
bool find_answer(question *);
/* What to add when this input is too large to search. It may be empty. */
const char *hint_on(const game *, const number_list *input);

/* check_report.c. A range holds the inputs of one size, and is complete from --from to `last`. */
typedef struct {
    number last, legal, illegal, work, outcomes[DRAW + 1];
    bool has_ended;
    number_list too_large;
} range;
void print_failure(const question *, claim, number claimed);
/* ranges[size] is for the inputs of that size. */
void print_coverage(const question *, const range *ranges, number most_size);

/* play_menu.c */
typedef struct {
    move_set moves;
    ARRAY(label) names;
} menu;
void fill_menu(menu *, const game *, const number_list *, number most);
/* Unless it is to be whole, a long menu loses the lines before its last. */
void show_menu(const menu *, bool is_whole);
const char *read_reply(void);
number find_move(const menu *, const char *reply);
bool is_command(const char *reply, const char *command);

/* table_of_inputs.c */
void print_inputs(request *);

/* shared.c. Refuses a --to past the limit, and else returns --to or its usual value. */
number last_wanted(const request *, number usual, number limit);
/* The judge's line for a case, by the rules' own way to tell it. */
void print_answer(adviser *, const number_list *, number case_number);
/* Says what a position is, and returns true, if the theorem finds it too large to draw. */
bool describe_if_large(const adviser *, const number_list *);
bool has_seen_a_move(const request *);
/* What to add when a user's file seems not to be set up. It may be empty. */
const char *hint_on_main(void);

/* shared_risky_table.c. A mistake in the user's code is named, and only ends the table. */
sequence extend_despite_mistakes(const recurrence *, number last);

/* shared_row.c. The first three are about --row and --column, or single heaps in misere play. */
bool wants_line(const request *);
number last_in_line(const request *, number usual);
sequence searched_line(request *, number last, budget);
/* A user's arrays or ints may give out before a usual table ends, but should last this far. */
#define LAST_REQUIRED 20000
/* The budget holds unless --to is given, and its seconds only for a user's game. */
sequence sequence_for(request *, budget);
/* Null if the table is `times` as long as the largest move, so that its pattern means something. */
const char *why_too_short(const game *, number count, number times);
const char *proof_name(const game *);
