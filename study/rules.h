/*
 * rules.h: one interface for every game. A rules.c says which moves are legal and what becomes of
 * a player who has none. It holds no theory and never adds Grundy values, which is what makes it
 * a check on solution.c. A game on heaps gives only `parts.options`, and the rest is derived.
 */
#ifndef GRUNDY_RULES_H
#define GRUNDY_RULES_H

#include <stdbool.h>
#include <stdio.h>

/* `number`, `variant`, and the leave_ functions that `options` calls. */
#include "game.h"

/* The largest number in a case. Twice as much still fits. */
#define LARGEST 4000000000000000000LL
#define POSITION_SIZE 128
#define NAME_SIZE 200

/* All that the future of a game depends on. Every move passes the turn. */
typedef struct {
    int size;
    number at[POSITION_SIZE];
} position;

/* The same, for a case that may have more numbers than a position holds. */
typedef struct {
    number size, room, *at;
} long_position;

/* What the player to move gets under best play. */
typedef enum { LOSS, WIN, DRAW } outcome;

typedef outcome solver(const position *);

/* Takes a position's moves, one at a time. Naming them is slow, so the search does without. */
typedef struct {
    void (*visit)(const position *next, const char *name, void *context);
    void *context;
    bool wants_names;
} move_list;

/* For a game whose position is a sum of independent parts, each told by one number. */
typedef struct {
    const char *name;
    /* The largest part whose table takes no more than a few seconds. */
    number largest;
    /* Lists a position's parts, or returns false if it has not yet fallen into any. */
    bool (*list)(const position *, position *parts);
    /* Calls a leave_ function for each move in one part. */
    void (*options)(number part);
    /* For a finite list of takes or an octal game, which lets a period be proved. */
    number (*largest_take)(void);
    bool is_octal;
    /* If a case is just one part: what its number is called in an error. */
    const char *single;
    /* What a move does with the amount that it removes, if not "take". */
    const char *verb;
} part_rules;

typedef enum { NO_CELL, BY_VALUE, BY_OUTCOME, BY_LENGTH } measure;

/* For a game whose table has two numbers. */
typedef struct {
    const char *row_name, *column_name;
    number usual, largest;
    /* Gives the position in a cell, and what to show of it. */
    measure (*cell)(number row, number column, position *);
} grid_rules;

typedef enum { NO_JUDGE, ONE_CASE, COUNTED, UNTIL_END, UNTIL_ZEROS } framing;

typedef struct {
    const char *id, *title, *summary, *players[2];

    /* What may follow "id:". Either names, as in "king|rook", or a letter for any number. */
    const char *variants;
    /* For a variant that is neither: takes its text, or refuses it. `variants` is an example. */
    void (*choose)(const char *text);

    framing framing;
    /* Reads one case into an empty position. */
    void (*read)(position *);
    /* For a case that asks two questions: turns the first into the second, by its first numbers. */
    void (*second_question)(position *);
    /* Prints the judge's line for a case. If absent, that line is one of `answers`. */
    void (*answer)(const position *, number case_number, solver *solve);

    void (*moves)(const position *, move_list *);
    /* If absent, a player with no move loses, or wins if the game `is_misere`. */
    outcome (*stuck)(const position *);

    void (*draw)(const position *);
    /* A random case to play. "2-9" is a range, "2-9+" may widen, and "v2-9" is the variant. */
    const char *deal;
    part_rules parts;
    grid_rules grid;
    /* By the first player's outcome, if the judge does not just name the winner. */
    const char *answers[3];
    bool is_misere;
    /* In place of `read`, if a legal case can be too long for a position. */
    void (*read_long)(long_position *);
} rules;

/* Reading a case. */
number read_number(const char *what, number least, number most);
bool has_number(void);
void refuse_case(const char *expected, const char *found);
/*
 * Sets and returns `variant`, the number that picks among a problem's games, such as the piece. It
 * reads nothing if the game's name gave it. Names count from 1.
 */
number read_variant(const char *what, number least, number most);

/* Building positions, and offering moves. */
void append(position *, number);
void insert_sorted(position *, int first, number);
void remove_at(position *, int index);
void append_long(long_position *, number);
void insert_sorted_long(long_position *, number);
void remove_at_long(long_position *, number index);
void offer(move_list *, const position *next, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* For a game with `moves` of its own, whose position is a sorted list of heaps. */
void add_heap(position *, number size);
void read_counted_heaps(position *);
void read_all_heaps(position *);
bool repeats_heap(const position *, int index);
void offer_heaps(move_list *, const position *, int index, number left, number right);
bool each_number_is_a_part(const position *, position *parts);
void draw_heap(number size);
void draw_heaps(const position *);

#endif
