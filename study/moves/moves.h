/* moves.h: a game as the rest of the program holds it, its moves, and reading a case. */
#pragma once
#include "../rules.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* errors.c */
enum { EXIT_REFUSED = 1, EXIT_USAGE = 2 };
_Noreturn void fail(int status, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* The user's text, cut short and safe to print. Good until the next call. */
const char *quoted(const char *text);
/* A new block holds zeros, and a large one takes memory only where it is used. */
void *reallocate(void *block, size_t size);
#define allocate(size) reallocate(NULL, size)

/* game.c */
typedef struct {
    rules rules;
    char name[NAME_SIZE];
    number variant;
    bool variant_is_chosen;
    /* What a family's name lists: its takes, or its octal digits. */
    position amounts;
} game;
/* Gives a default to each field that lacks one, or fails with the field's name. */
void complete_rules(rules *);
/* Rules take no game as an argument, so each call goes through this, which sets `variant`. */
const rules *rules_of(const game *);
const game *game_in_play(void);
outcome stuck_outcome(const game *, const position *);

/* walk.c. A move costs 12, and 1 for each number that it leaves. This much takes a few seconds. */
#define ALLOWANCE 280000000LL
/* Returns false if the allowance ran out, or the list's visitor called stop_moves. */
bool list_moves(const game *, const position *, move_list *, number *allowance);
_Noreturn void stop_moves(void);
/* Hears each move in one part. Without `split`, it hears each of those splits through `leave`. */
typedef struct listener {
    void (*leave)(struct listener *, const number *parts, int count);
    void (*split)(struct listener *, number total);
} listener;
void list_options(const game *, number part, listener *);

/* heaps.c: a position's moves, from the options of its parts. */
void moves_in_parts(const position *, move_list *);

/* input.c */
bool parse_number(const char *text, size_t length, number *);
/* Reads the next case from stdin, and returns false at the zeros that end the input. */
bool read_next_case(game *, position *);
/* The one case in `text`, or on stdin if that is null. Either may set the game's variant. */
position read_only_case(game *, const char *text);
void finish_input(void);
