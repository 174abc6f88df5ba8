/* show.h: tables as text and as pictures, formulas, and the terminal. */
#pragma once
#include "../moves/moves.h"

/* terminal.c */
int terminal_width(void);
bool wants_colour(void);
/* From now on, a terminal shows `progress` a few times a second. */
void start_showing_progress(void);
void clear_progress(void);

/* A table laid out for showing. */
typedef struct {
    const char *game_name, *row_name, *column_name;
    measure measure;
    /* Row r is labelled first_row + r * row_step, and column c first_column + c. */
    number rows, columns, first_row, row_step, first_column;
    int *cells;
} sheet;

/* sheet.c and svg.c */
extern const char *const measure_names[], *const outcome_words[];
const char *cell_text(const sheet *, int cell);
int largest_cell(const sheet *);
int digit_count(number);
void print_text(const sheet *);
void print_tsv(const sheet *);
void keep_lost(sheet *);
void print_lost(const sheet *);
void print_svg(const sheet *);

/* lists.c: where values that come in long runs change, and the value of each run. */
void print_runs(const sequence *);

/* formula.c */
void print_formula(const formula *, const char *letter, const char *evidence);
void print_code(const formula *, const char *function, const char *evidence);
