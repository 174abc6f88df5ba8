/* solve.h: the solvers. Each is made for one game, prints nothing, and is released with free. */
#pragma once
#include "../moves/moves.h"

/* store.c: gives each position of each variant an index, counting from 0. It takes 150 MB at most.
 */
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

/* recurrence.c. `progress` hears now and then how many values are known. It may be null. */
#define LONGEST_TABLE 1000000
#define VALUE_LIMIT (1 << 20)
typedef struct {
    listener listener;
    game game;
    void (*progress)(number);
    number examined, next_report;
    int known, values[LONGEST_TABLE + 1];
    /* reached_by[v] is n + 1 if an option of part n has the value v, which saves clearing it. */
    int reached_by[VALUE_LIMIT];
} recurrence;
recurrence *new_recurrence(const game *, void (*progress)(number));
/* The Grundy values of parts 0..last, or null if one of them reaches VALUE_LIMIT. */
const int *part_values(recurrence *, number last);

/* advice.c: best play, by the recurrence where a game has parts and by the search elsewhere. */
typedef struct {
    const game *game;
    search *search;
    recurrence *recurrence;
    struct measures *measures;
    /* Empty, or why a question was too large. From then on the answers mean nothing. */
    char refusal[2 * NAME_SIZE];
} adviser;
typedef struct {
    position next;
    char name[NAME_SIZE];
} move;
adviser new_adviser(const game *, void (*progress)(number));
void free_adviser(adviser *);
void refuse_search(adviser *);
verdict by_search(adviser *, const position *);
const int *values_up_to(adviser *, number last);
int value_of_part(adviser *, number part);
outcome evaluate(adviser *, const position *);
/* Counts the moves that leave `wanted`, or all if it is null, and keeps `room` of them. */
number select_moves(adviser *, const position *, const outcome *wanted, move *kept, number room);
/* Returns false if there is no move. */
bool best_move(adviser *, const position *, move *);

/* measures.c: what a grid shows of a position. */
int measure_of(adviser *, const position *, measure);

/* periods.c: g(n + period) = g(n) + step from n = preperiod on. A period of 0 means none. */
typedef struct {
    number period, preperiod, step;
} pattern;
/* Extends the table until there is a proof, or `count` values, or the budget is spent. */
pattern prove_period(adviser *, number *count, number option_budget);
pattern observed_period(const int *values, number count);
pattern observed_climb(const int *values, number count);
