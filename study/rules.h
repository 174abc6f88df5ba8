/*
 * rules.h: one interface for every game. A rules.c says which moves are legal and what becomes of
 * a player who has none. It holds no theory and never adds Grundy values, which is what makes it
 * a check on solution.c. A game on heaps gives only `parts.options`, and the rest is derived.
 *
 * At full size a position can have too many moves to list, and the call that offers them is then
 * abandoned. So a rules.c keeps no state between calls.
 */
#ifndef GRUNDY_RULES_H
#define GRUNDY_RULES_H

#include <stdbool.h>
#include <stdio.h>

/* `number`, `variant`, and the leave_ functions that `options` calls. */
#include "game.h"

/* The largest number in a case. Twice as much still fits. */
#define LARGEST 4000000000000000000LL
#define NAME_SIZE 200

/* A position is a list that holds all that the game's future depends on. A move passes the turn. */
typedef struct {
    number size, room, *at;
} number_list;

/* What the player to move gets under best play. */
typedef enum { LOSS, WIN, DRAW } outcome;

/* For a game whose position is a sum of independent parts, each told by one number. */
typedef struct {
    const char *name;
    /* The largest part whose table takes no more than a few seconds. */
    number largest;
    /* Calls a leave_ function for each move in one part. */
    void (*options)(number part);
    /* For a finite list of takes or an octal game, which lets a period be proved. */
    number (*largest_take)(void);
    bool is_octal;
    /* If a case is just one part: what its number is called in an error. */
    const char *single;
    /* What a move does with the amount that it removes, if not "take". */
    const char *verb;
    /* With `offer_moves`: appends a position's parts, or returns false if it has none yet. */
    bool (*find)(const number_list *, number_list *parts);
} part_rules;

typedef enum { NO_CELL, BY_VALUE, BY_OUTCOME, BY_LENGTH } measure;

/* For a game whose table has two numbers. */
typedef struct {
    const char *row_name, *column_name;
    number usual, largest;
    /* Fills an empty list with the position in a cell, and returns what to show of it. */
    measure (*fill)(number row, number column, number_list *);
} grid_rules;

typedef enum { NO_JUDGE, ONE_CASE, COUNTED, UNTIL_END, UNTIL_ZEROS } framing;

typedef struct {
    const char *id, *title, *summary, *players[2];

    /* What may follow "id:". Either names, as in "king|rook", or a letter for any number. */
    const char *variants;

    framing framing;
    /* Reads one case into an empty list. */
    void (*read_case)(number_list *);
    /* For a case that asks two questions: turns the first into the second. */
    void (*ask_second)(number_list *);
    /* The judge's line, by the first player's outcome, if it does not just name the winner. */
    const char *answers[3];
    /* Prints the judge's line, if that depends on more. */
    void (*print_answer)(const number_list *, number case_number,
                         outcome (*solve)(const number_list *));

    /* Calls offer_move for each move. */
    void (*offer_moves)(const number_list *);
    /* If absent, a player with no move loses, or wins if the game `is_misere`. */
    outcome (*when_stuck)(const number_list *);
    bool is_misere;

    void (*draw_position)(const number_list *);
    /* A random case to play. "2-9" is a range, "2-9+" may widen, and "v2-9" is the variant. */
    const char *deal;
    part_rules parts;
    grid_rules grid;
} rules;

/* Reading a case. */
number read_number(const char *what, number least, number most);
/* For the count that starts a case. If numbers are missing or left over, the error names it. */
number read_count(const char *what, number least);
bool has_number(void);
void refuse_case(const char *expected, const char *found);
/*
 * Sets and returns `variant`, the number that picks among a problem's games, such as the piece. It
 * reads nothing if the game's name gave it. Names count from 1.
 */
number read_variant(const char *what, number least, number most);

/* A list starts as {0}, and grows as it must. Its numbers are released with list_free. */
void list_append(number_list *, number);
/* Keeps the numbers from index `first` on in order, so that equal positions look the same. */
void list_insert_sorted(number_list *, number first, number);
void list_remove(number_list *, number index);
void list_sort(number_list *);
void list_assign(number_list *to, const number_list *from);
void list_free(number_list *);

/* A copy of a position, to change and then offer. The next call overwrites it. */
number_list *draft_from(const number_list *);
/* One move: the position that it leaves, and its name, as for printf. */
void offer_move(const number_list *next, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
/* Will the next offer's name be used? Most are not. */
bool is_name_wanted(void);

void draw_heap(number size);

#endif
