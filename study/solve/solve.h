/*
 * solve.h: the solvers. Each returns a result or calls too_large. A solver starts as {0}, keeps
 * what it works out, and reuses its memory when it is started again.
 */
#pragma once
#include "../moves/moves.h"

/* What one question to search.c or mex.c may take: a few seconds, and less than 512 MB. */
#define MOST_WORK 280000000
#define MOST_POSITIONS 4000000
#define MOST_STORED_BYTES 96000000
#define VALUE_LIMIT (1 << 20)
#define VALUE_TOO_LARGE "a Grundy value reached the limit of %d", VALUE_LIMIT - 1

/* search.c. In a won or lost position, best play makes `distance` fall with every move. */
typedef struct {
    outcome outcome;
    int distance;
} verdict;
typedef struct {
    store store;
    /* Nodes before first_new were settled by earlier searches. */
    int first_new;
    bool is_under_way;
    ARRAY(struct node) nodes;
    ARRAY(struct back_link) links;
    ARRAY(int) labelled;
} search;
verdict search_position(search *, const game *, const number_list *, number most_work);

/* mex.c. A memo serves one measure. A position has none if it rests on a cycle or a draw. */
#define NO_MEASURE (-1)
typedef struct {
    store store;
    ARRAY(struct step) path;
    ARRAY(int) states, options, reached_by;
} memo;
int measure_position(memo *, const game *, measure, const number_list *, number most_work);

/* splits.c. For each heap: open its totals, ask about values, and close it once it has a value. */
typedef struct splits splits;
splits *start_splits(splits *reused);
/* Returns false if this heap has too many totals open. These add the splits they try to `work`. */
bool open_total(splits *, int total, number *work);
bool splits_reach(splits *, int value, number *work);
void close_heap(splits *, const int *values);

/* recurrence.c. A table's `work` is 1 for each split that is tried and 4 for any other option. */
typedef struct {
    number work;
    double seconds;
} budget;
/* A unit of a search's work takes about as long as this many of a table's. */
#define TABLE_WORK_FOR_SEARCH 8
#define NO_BUDGET ((budget){0})
bool is_within(budget spent, budget limit);
typedef struct {
    listener listener;
    const game *game;
    /* A limit of 0 is none. */
    budget budget, spent;
    splits *splits;
    number next_reading;
    /* reached_by[v] is n + 1 if an option of part n has the value v, which saves clearing it. */
    ARRAY(int) values, reached_by;
} recurrence;
void start_table(recurrence *, const game *, budget);
/* Returns false if the budget ran out before part `last`. */
bool extend_table(recurrence *, number last);
/* The same, but that is too_large. */
const int *values_up_to(recurrence *, number last);

/* periods.c */
/* Extends the table to `count` values, or less if a proof or the end of the budget comes first. */
pattern prove_period(recurrence *, number count);
/* An APPARENT period has just enough evidence to lay out a table by. Only proofs use `take`. */
typedef enum { APPARENT, OBSERVED, BY_WINDOW, BY_GUY_SMITH } standard;
pattern least_period(const int *values, number count, standard, number take);
pattern least_climb(const int *values, number count, standard);

/* formulas.c */
bool guess_formula(const int *values, number count, formula *);

/* method.c. An adviser answers every question by one method, and keeps what it has worked out. */
typedef enum { SEARCH, TABLE, PERIOD, THEOREM } method;
typedef struct {
    const game *game;
    method method;
    bool has_theorems_move;
    /* The work allowed for one search, and for listing the moves of one position. */
    number search_work, listing_work;
    search search;
    memo memos[BY_LENGTH + 1];
    recurrence table;
    pattern period;
} adviser;
bool theorem_covers(const game *, const number_list *);
/* Are there few enough numbers to try the moves, where there is another way? */
bool is_short(const number_list *);
method choose_method(const game *, const number_list *start, bool may_use_theorem);
void start_adviser(adviser *, const game *, method);
void forget_positions(adviser *);

/* evaluate.c: what a position is worth. */
verdict verdict_on(adviser *, const number_list *);
outcome evaluate(adviser *, const number_list *);
/* The same, sooner for many small positions, since it stops at each one's first winning move. */
outcome evaluate_quickly(adviser *, const number_list *);
/* A user's position's Grundy value, or NO_MEASURE. */
number value_of(adviser *, const number_list *);
/* What a table shows of a position. That too may be NO_MEASURE. */
int cell_for(adviser *, const number_list *, measure);
number value_of_part(adviser *, number part);
number xor_of_parts(adviser *, const number_list *parts);
/* What a move must leave to the opponent, for the mover to get this. */
outcome opposite(outcome);

/* choose.c. These make a move and name it, or return false if there is none to make. */
bool make_best_move(adviser *, number_list *, label *name);
/* By the theorem or the values, without listing the moves, if that can be done. */
bool construct_move(adviser *, number_list *, label *name);
bool can_construct(const adviser *);
/* The part in which Bouton's rule moves. */
number part_to_move_in(adviser *, const number_list *parts);

/* analysis.c. `count` moves win, or keep a draw, or in a lost position have a reply. */
#define MOST_SHOWN 12
typedef struct {
    outcome outcome;
    number count;
    bool is_complete;
    label names[MOST_SHOWN], replies[MOST_SHOWN];
} analysis;
analysis analyse(adviser *, const number_list *);

/*
 * line.c: searches a row or a column of a grid, cell by cell, until one is too large. The other of
 * the two is negative. If both are, the cells are single heaps. A line may have EMPTY_CELLs.
 */
sequence search_line(adviser *, number row, number column, number last, budget);
