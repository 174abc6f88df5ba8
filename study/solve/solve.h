/* solve.h: the solvers. Each is made for one game, and prints nothing. */
#pragma once
#include "../moves/moves.h"

/* store.c: gives each position of each variant an index from 0, in at most 150 MB. */
#define STORE_SIZE 4000000
typedef struct {
    int count, extra_slot_bits;
    /* Position i is bytes[start[i]] up to bytes[start[i + 1]]. A slot holds i + 1, or 0. */
    int start[STORE_SIZE + 1], slots[1 << 23];
    unsigned char bytes[96000000];
} store;
/* Returns -1 if the position is new and the store is full. */
int index_of(store *, number its_variant, const position *);
void position_at(const store *, int index, position *);
/* Empties the store if it has too little room left for a search. */
void make_room(store *);

/* search.c. In a won or lost position, best play makes `distance` fall with every move. */
typedef struct {
    outcome outcome;
    int distance;
} verdict;
typedef struct search search;
search *new_search(const game *);
/* Returns false if the position is too large, and the search is then of no more use. */
bool search_position(search *, const position *, verdict *);

#define LONGEST_TABLE 25000000
#define VALUE_LIMIT (1 << 20)

/* splits.c. For each heap: open its totals, ask about values, set its value, and close it. */
typedef struct splits splits;
splits *new_splits(const int *values);
/* Returns false if this heap has too many totals open. These add the splits they try to `work`. */
bool open_total(splits *, int total, number *work);
bool splits_reach(splits *, int value, number *work);
void close_heap(splits *);

/* recurrence.c. A split costs 1 of `work`, and any other option 4. A limit of 0 is none. */
typedef struct {
    number work;
    double seconds;
} budget;
typedef struct {
    listener listener;
    game game;
    /* It hears now and then how many values are known, and may be null. */
    void (*progress)(number);
    budget budget, spent;
    splits *splits;
    bool has_overflowed;
    int known, next_reading, values[LONGEST_TABLE + 1];
    /* reached_by[v] is n + 1 if an option of part n has the value v, which saves clearing it. */
    int reached_by[VALUE_LIMIT];
} recurrence;
recurrence *new_recurrence(const game *, void (*progress)(number));
/* Returns false if the budget ran out, or a value reached VALUE_LIMIT, before part `last`. */
bool extend_table(recurrence *, number last);

/* g(n + period) = g(n) + step from n = preperiod on. A period of 0 means none. */
typedef struct {
    number period, preperiod, step;
} pattern;

/* advice.c: best play, by a theorem if one is set, else by the recurrence, else by the search. */
typedef struct {
    const game *game;
    const strategy *theorem;
    /* For trying the moves of one position. */
    number allowance;
    search *search;
    recurrence *recurrence;
    struct measures *measures;
    struct pairs *pairs;
    /* Proved, once a heap past the table has needed it. */
    pattern period;
    /* Empty, or why a question was too large. From then on the answers mean nothing. */
    char refusal[2 * NAME_SIZE];
    bool has_too_many_moves;
} adviser;
typedef struct {
    position next;
    char name[NAME_SIZE];
} move;
adviser new_adviser(const game *, void (*progress)(number));
void free_adviser(adviser *);
void refuse(adviser *, const char *format, ...) __attribute__((format(printf, 2, 3)));
void refuse_search(adviser *);
void refuse_value(adviser *);
verdict by_search(adviser *, const position *);
const int *values_up_to(adviser *, number last);
number value_of_part(adviser *, number part);
outcome evaluate(adviser *, const position *);
/* Counts the moves that leave `wanted`, or all if it is null, and keeps `room` of them. */
number select_moves(adviser *, const position *, const outcome *wanted, move *kept, number room);
/* Returns false if there is no move. */
bool best_move(adviser *, const position *, move *);

/* theorem.c */
/* The game's strategy, if it has one that covers the position. */
const strategy *strategy_for(const game *, const long_position *);
/* Sets the theorem, unless the position is small enough to do without. */
void choose_method(adviser *, const long_position *);
/* Would the position fit in a short one, even after a few moves? */
bool has_room(const game *, const long_position *);
outcome evaluate_long(adviser *, const long_position *);
number xor_of_parts(adviser *, const number *parts, number count);
number part_to_move_in(adviser *, const number *parts, number count);
/* Makes a winning move if there is one, without listing them all. False if it made none. */
bool construct_move(adviser *, long_position *, char *name);
bool can_construct(const adviser *);

/* analysis.c. `count` moves win, or keep a draw, or in a lost position have a reply. */
#define MOST_SHOWN 12
typedef struct {
    outcome outcome;
    number count;
    bool is_complete;
    struct {
        char name[NAME_SIZE], reply[NAME_SIZE];
    } shown[MOST_SHOWN];
} analysis;
analysis analyse(adviser *, const long_position *);
/* Like best_move, but it constructs the move where it cannot try them all. */
bool good_move(adviser *, const position *, move *);

/* pairs.c */
int value_of_pair(adviser *, number pair);

/* measures.c: what a grid shows of a position. */
int measure_of(adviser *, const position *, measure);

/* periods.c */
/* Extends the table to `count` values, or less if a proof or the end of the budget comes first. */
pattern prove_period(adviser *, number *count);
pattern observed_period(const int *values, number count);
pattern observed_climb(const int *values, number count);
/* On less evidence, which is enough to lay out a table by. It may be a climb. */
number apparent_period(const int *values, number count);
/* What the pattern gives at any n, even below the preperiod. */
number periodic_value(const int *values, pattern, number n);

/* formulas.c: g(modulus q + remainder) = k g(cq + d) + aq + b. */
#define LARGEST_MODULUS 16
#define MOST_EXCEPTIONS 8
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
bool guess_formula(const int *values, number count, formula *);
bool is_exception(const formula *, number n);
