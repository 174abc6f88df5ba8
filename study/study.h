/* study.h: what the files of the grundy program share. A rules.c needs only rules.h. */
#ifndef GRUNDY_STUDY_H
#define GRUNDY_STUDY_H

#include "rules.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

enum { EXIT_REFUSED = 1, EXIT_USAGE = 2 };

/* terminal.c */
_Noreturn void fail(int status, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* The user's text, cut short and safe to print. Good until the next call. */
const char *quoted(const char *text);
void *reallocate(void *block, size_t size);
int terminal_width(void);
bool wants_colour(void);
void show_progress(number done);
void clear_progress(void);

/* catalogue.c. A run is about one game. */
extern const rules *game;
extern char game_name[NAME_SIZE];
extern bool variant_is_chosen;
extern const rules *const problems[];
void choose_game(const char *name);
void list_games(void);

/* What the general families have in common. */
#define HEAP_FAMILY                                                                                \
    .players = {"Alice", "Bob"}, .read = read_all_heaps, .draw = draw_heaps,                       \
    .deal = "2-5+ 4-8+ 6-11+", .parts.name = "heap", .parts.list = each_number_is_a_part

/* input.c */
bool parse_number(const char *text, size_t length, number *);
void finish_input(void);
bool ends_input(const position *);
/* The one case in `text`, or on stdin if that is null. */
position read_case(const char *text);

/* position.c. Every move offered is paid for from one allowance, which bounds the time. */
void renew_allowance(void);
_Noreturn void refuse_search(void);
outcome stuck_outcome(const position *);

/* store.c: gives each position an index, counting from 0. */
#define STORE_SIZE 4000000
int index_of(const position *);
void position_at(int index, position *);
/* Empties the store if it has too little room left for a search. */
void make_room(void);

/* search.c. In a won or lost position, best play makes `distance` fall with every move. */
typedef struct {
    outcome outcome;
    int distance;
} verdict;
verdict search(const position *);

/* recurrence.c */
#define LONGEST_TABLE 1000000
extern number options_examined;
/* The Grundy values of parts 0..last. */
const int *part_values(number last);

/* advice.c: best play, by the recurrence where a game has parts and by the search elsewhere. */
typedef struct {
    position next;
    char name[NAME_SIZE];
} move;
int value_of_part(number part);
outcome evaluate(const position *);
/* These return false if there is no such move. */
bool best_move(const position *, move *);
bool nth_move(const position *, number n, move *);
number count_moves(const position *);

/* pattern.c: g(n + period) = g(n) + step from n = preperiod on. A period of 0 means none. */
typedef struct {
    number period, preperiod, step;
} pattern;
pattern proved_period(const int *values, number count);
pattern observed_period(const int *values, number count);
pattern observed_climb(const int *values, number count);

/* A table laid out for showing. */
#define EMPTY_CELL (-1)
typedef struct {
    const char *row_name, *column_name;
    measure measure;
    /* Row r is labelled first_row + r * row_step, and column c first_column + c. */
    number rows, columns, first_row, row_step, first_column;
    int *cells;
} sheet;

/* grid.c */
sheet grid_sheet(number last);

/* sheet.c and svg.c */
const char *measure_name(measure);
const char *cell_text(const sheet *, int cell);
outcome cell_outcome(const sheet *, int cell);
int largest_cell(const sheet *);
int digit_count(number);
void print_text(const sheet *);
void print_svg(const sheet *);

/* The verbs, a file each. */
#define NOT_GIVEN (-1)
typedef enum { TEXT, TSV, SVG } format;
typedef struct {
    const char *numbers;
    number to, seed;
    format format;
} request;
void run_oracle(const request *);
void run_why(const request *);
void run_play(const request *);
void run_table(const request *);
void run_period(const request *);

/* deal.c: a small position that the first player can win. */
position deal(number seed);

#endif
