/* moves.h: what every folder stands on: errors, lists, a game, its moves, and reading a case. */
#pragma once
#define GRUNDY_IS_ENGINE
#define _GNU_SOURCE
#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "../strategy.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define LESSER(a, b) ((a) < (b) ? (a) : (b))
#define GREATER(a, b) ((a) > (b) ? (a) : (b))

/* output.c. Answers are printed only through these. */
FILE *output(void);
int print(const char *format, ...) __attribute__((format(printf, 1, 2)));
void print_line(const char *text);
/* From now on, what anything else writes to stdout goes to stderr. Returns false if it cannot. */
bool set_output_apart(void);

/* errors.c. `refuse` and `misuse` print a user's mistake, and end the program. */
enum { EXIT_REFUSED = 1, EXIT_USAGE = 2 };
_Noreturn void fail(int status, const char *format, ...) __attribute__((format(printf, 2, 3)));
#define refuse(...) fail(EXIT_REFUSED, __VA_ARGS__)
#define misuse(...) fail(EXIT_USAGE, __VA_ARGS__)
#define remark(...) fprintf(stderr, "grundy: " __VA_ARGS__)
/* `too_large` and `too_large_to_search` end only the innermost `attempt`. */
typedef struct {
    bool is_of_a_search;
    char reason[5 * NAME_SIZE];
} overrun;
_Noreturn void give_up(bool is_of_a_search, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
#define too_large(...) give_up(false, __VA_ARGS__)
#define too_large_to_search(...) give_up(true, __VA_ARGS__)
#define TOO_LARGE_TO_SEARCH "this position is too large to search; try smaller numbers"
/* Runs a job. Returns null if it finished, and else the limit that it passed. */
const overrun *attempt(void (*job)(void *), void *context);

/* lists.c. An ARRAY is a number_list of another type, and the macros serve both. */
#define ARRAY(type)                                                                                \
    struct {                                                                                       \
        number size, room;                                                                         \
        __typeof__(type) *at;                                                                      \
    }
#define RESERVE(a, n)                                                                              \
    ((a).at = (n) > (a).room ? grown((a).at, &(a).room, n, sizeof *(a).at) : (a).at)
#define PUSH(a, ...) (RESERVE(a, (a).size + 1), (a).at[(a).size++] = (__VA_ARGS__))
#define PAD_WITH_ZEROS(a, n)                                                                       \
    while ((a).size < (n))                                                                         \
    PUSH(a, 0)
/* Borrows numbers that stand elsewhere. */
#define VIEW(numbers, count) (&(const number_list){count, 0, (number *)(numbers)})
#define MOST_NUMBERS 4000000
void *grown(void *block, number *room, number needed, size_t item_size);
void *allocate_zeros(size_t size);

/* store.c: gives each distinct list an index, from 0. Lists with different tags are distinct. */
typedef struct {
    ARRAY(unsigned char) bytes;
    /* List i is packed in `bytes` from starts[i] up to starts[i + 1]. */
    ARRAY(int) starts;
    int count, slot_bits;
    struct slot *slots;
} store;
uint64_t hash_of(number tag, const number_list *);
int index_of(store *, number tag, const number_list *);
/* Starts to fetch from memory what index_of will need. Waiting for that is most of its time. */
void prepare_for(const store *, number tag, const number_list *);
/* Good until the next call. */
const number_list *list_at(const store *, int index);
void empty_store(store *);

/* printable.c */
/* The user's text, cut short and safe to print. Good until the next call. */
const char *quoted(const char *text);
/* Copies a name, up to NAME_SIZE, with a ? for each control byte or broken character. */
void copy_printable(char *to, const char *name);

/* game.c */
typedef enum {
    /* The rules give a position's moves, and perhaps its parts as well. */
    OWN_MOVES,
    OWN_MOVES_AND_PARTS,
    /* A position is a sorted list of parts, and a move is an option of one of them. */
    HEAPS,
    /* The same from a user's file. In USER_COINS a heap of 0 has a move, and so is a real heap. */
    USER_HEAPS,
    USER_COINS,
    USER_PAIRS,
    /* A user's game on a whole position. That is a list_state and then the user's numbers. */
    USER_LISTS
} game_kind;
/* The one move from AN_INPUT is to its first position. After leave_nothing a list is empty. */
typedef enum { PLAYING, DRAWN, AN_INPUT } list_state;
#define USERS_NUMBERS(p) VIEW((p)->at + 1, (p)->size - 1)
#define MOST_AMOUNTS 10000
typedef struct {
    rules rules;
    strategy strategy;
    number variant;
    game_kind kind;
    bool has_strategy, variant_is_chosen;
    char name[NAME_SIZE];
    /* What a family's name lists: its takes, or its octal digits. */
    int amount_count, amounts[MOST_AMOUNTS];
} game;
/* Rules take no game as an argument, so this sets `variant` and `game_in_play` before each call. */
const rules *enter_game(const game *);
extern const game *game_in_play;
bool is_users(const game *);
bool is_list_of_parts(const game *);
/* Is a position's Grundy value the xor of its parts' values? */
bool values_add(const game *);
/* Does a part of this size stay in a position? */
bool is_kept(const game *, number part);
/* Returns false if the position has not yet fallen into parts. */
bool find_parts(const game *, const number_list *, number_list *parts);
void replace_part(const game *, number_list *, number index, const number_list *left);
outcome stuck_outcome(const game *, const number_list *);
measure fill_cell(const game *, number row, number column, number_list *);

/* names.c. A pair is one part, held in one number. */
#define LARGEST_IN_PAIR 1999999999LL
#define PAIR(a, b) ((a) * (LARGEST_IN_PAIR + 1) + (b))
#define FIRST_OF(pair) ((pair) / (LARGEST_IN_PAIR + 1))
#define SECOND_OF(pair) ((pair) % (LARGEST_IN_PAIR + 1))
typedef struct {
    char text[NAME_SIZE];
} label;
label part_text(const game *, number part);
/* Such as "1 + 4". A long list ends in "...". */
label parts_text(const game *, const number_list *);
/* Such as "1 0 -4". A long list ends in "...". */
label numbers_text(const number_list *);
/* Names a move between two of a user's whole positions. */
label name_move_to(const number_list *to, const number_list *from);
/* Names the move that leaves these parts in place of one. */
label name_option(const game *, number part, const number_list *left);

/* options.c. A listener hears what each move leaves: a position, or parts in place of one. */
typedef struct listener {
    void (*leave)(struct listener *, const number_list *left);
    /* Quicker ways to hear leave_one and leave_any_split. Either may be null. */
    void (*one)(struct listener *, number part);
    void (*split)(struct listener *, number total);
    /* The part that is moved in, its index, and the bound on what a move may leave of a heap. */
    number part, index, bound;
    const number_list *position;
    /* If not null, offer_move writes its name here. */
    label *name;
    bool has_enough;
} listener;
/* How many moves the rules have given so far. A call of leave_any_split counts as one. */
number moves_given(void);
/* Has the function that is running gone far past the moves that were wanted? */
bool is_flooded(void);
/* Until this is called with null, each move also goes to that function. */
void overhear_moves(void (*overhearer)(const number_list *left));
void hear_options(const game *, number part, listener *);
void hear_moves(const game *, const number_list *, listener *);
/* For a listener in hear_moves. A user's function still runs to its end, but is not heard. */
void stop_listening(void);
_Noreturn void refuse_cycle(label from, label to);

/*
 * collect.c: the moves of one position. Work is counted in numbers copied, with MOVE_WORK more for
 * each move, which makes a limit the same on every machine. A second does about 100 million.
 */
#define MOVE_WORK 12
#define MOST_WORK_IN_A_POSITION 60000000
extern number work_done;
/* How many values or inputs a long job has finished, for the terminal to show, or else -1. */
extern volatile number progress;
typedef struct {
    listener listener;
    const game *game;
    bool is_in_parts;
    number_list from, left, next;
    /* Move i is at records[starts[i]]: its origin, how many numbers it leaves, and those. */
    number_list records;
    ARRAY(int) starts;
    number work_left;
    /* Naming is slow, so names are fetched a few at a time. `unnamed` counts down to the first. */
    number first_named, unnamed;
    ARRAY(label) names;
} move_set;
/* Returns false if the work ran out, and the set then holds only the first moves. */
bool collect_moves(move_set *, const game *, const number_list *, number most_work);
/* The same, but a position with too many moves is too_large. */
void collect_all_moves(move_set *, const game *, const number_list *);
bool has_move(const game *, const number_list *);
/* Returns how many moves are left. */
number drop_repeats(move_set *);
/* Good until the next call for this set. */
const number_list *position_after(move_set *, number move);
label move_name(move_set *, number move);
void free_moves(move_set *);

/* input.c */
bool parse_number(const char *text, size_t length, number *);
bool parse_signed(const char *text, size_t length, number *);
/* The next case of a judge's input on stdin. `cases_left` is negative if they are not counted. */
bool read_judged_case(game *, number *cases_left, number_list *);
/* The one case in `text`, or on stdin if that is null. Either may set the game's variant. */
void read_only_case(game *, const char *text, number_list *);

/* values.c: a row of values, and formulas for it, which solve/ finds and show/ prints. */
#define LONGEST_TABLE 25000000
#define EMPTY_CELL (-1)

/* g(n + period) = g(n) + step from n = preperiod on. A period of 0 means none. */
typedef struct {
    number period, preperiod, step;
} pattern;

/* The values before `first` were not given. */
typedef struct {
    int *values;
    number count;
    pattern proved;
    measure measure;
    number first;
} sequence;

/* g(modulus q + remainder) = k g(cq + d) + aq + b. */
#define LARGEST_MODULUS 16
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

/* What the pattern gives at any n, even below the preperiod. */
number periodic_value(const int *values, pattern, number n);
/* What is left of g(n) once the rule's recursive term is taken off, if that term can be used. */
bool linear_part(const int *values, const rule *, number n, number *left);
bool holds_at(const int *values, const rule *, number n);
/* Are all the values below the preperiod the same? */
bool has_level_start(const formula *);
/* How many of the first values differ from the one before, if they come in long runs, or else 0. */
number count_steps(const int *values, number count);
outcome outcome_of(measure, int value);
bool is_exception(const formula *, number n);
