/* moves.h: a game as the rest of the program holds it, its moves, and reading a case. */
#pragma once
#define GRUNDY_IS_ENGINE
#include "../strategy.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* errors.c */
enum { EXIT_REFUSED = 1, EXIT_USAGE = 2 };
_Noreturn void fail(int status, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* A new block holds zeros, and a large one takes memory only where it is used. */
void *reallocate(void *block, size_t size);
#define allocate(size) reallocate(NULL, size)

/* printable.c */
/* The user's text, cut short and safe to print. Good until the next call. */
const char *quoted(const char *text);
/* Copies a name, up to NAME_SIZE, with a ? for each control byte or broken character. */
void copy_printable(char *to, const char *name);

/* game.c */
#define MOST_AMOUNTS 10000
typedef struct {
    rules rules;
    /* It may be null. */
    const strategy *strategy;
    char name[NAME_SIZE];
    number variant;
    /* What a family's name lists: its takes, or its octal digits. */
    int amount_count, amounts[MOST_AMOUNTS];
    bool variant_is_chosen;
    /* For a user's file. A heap of 0 is kept in a position if it has a move. */
    bool is_users, has_pairs, keeps_zeros;
    union {
        void (*options)(number);
        void (*pair_options)(number, number);
    } own;
} game;
/* Gives a default to each field that lacks one, or fails with the field's name. */
void complete_rules(rules *);
/* Makes the last move lose. Values then no longer add, so only the search is left. */
void make_misere(game *);
/* Rules take no game as an argument, so each call goes through this, which sets `variant`. */
const rules *rules_of(const game *);
const game *game_in_play(void);
outcome stuck_outcome(const game *, const position *);

/* long.c. A long position owns its numbers, which are released with free. */
long_position copy_of(const number *at, number size);
/* Fails if the position is too long. */
position shortened(const long_position *);
void ask_second_question(const game *, long_position *);

/* walk.c. A move costs 12, and 1 for each number that it leaves. This much takes a few seconds. */
#define ALLOWANCE 280000000LL
/* Returns false if the allowance ran out, or the list's visitor called stop_moves. */
bool list_moves(const game *, const position *, move_list *, number *allowance);
_Noreturn void stop_moves(void);

/* options.c. A pair is one part, held in one number. */
#define LARGEST_IN_PAIR 1999999999LL
#define PAIR(a, b) ((a) * (LARGEST_IN_PAIR + 1) + (b))
#define FIRST_OF(pair) ((pair) / (LARGEST_IN_PAIR + 1))
#define SECOND_OF(pair) ((pair) % (LARGEST_IN_PAIR + 1))
typedef struct {
    char text[48];
} label;
label part_text(const game *, number part);
/* Hears each move in one part, through `leave` unless it has a quicker `one` or `split` for it. */
typedef struct listener {
    void (*leave)(struct listener *, const number *parts, int count);
    void (*one)(struct listener *, number part);
    void (*split)(struct listener *, number total);
    /* list_options sets these: the part, and the bound on what a move may leave of a heap. */
    number part, bound;
} listener;
extern listener *listening;
void list_options(const game *, number part, listener *);
bool has_option(const game *, number part);

/* heaps.c: a position's moves, from the options of its parts. */
void moves_in_parts(const position *, move_list *);
void read_many_heaps(long_position *);
/* Does a part of this size stay in a position? */
bool is_kept(const game *, number part);
/* Names the move that leaves these parts in place of one. */
void name_option(const game *, number part, const number *left, int count, char *name);

/* input.c */
bool parse_number(const char *text, size_t length, number *);
/* A judge's input on stdin: first the number of cases, or -1 if it has none, and then each case. */
number count_cases(const game *);
bool read_judged_case(game *, number *cases_left, long_position *);
/* The one case in `text`, or on stdin if that is null. Either may set the game's variant. */
long_position read_only_case(game *, const char *text);
