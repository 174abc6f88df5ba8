/* Fills the table of a game of two numbers, from its moves. */
#include <stdlib.h>

#include "study.h"

/* The measure of each stored position plus 1, or 0 while it is unknown. */
static int measured[STORE_SIZE];

typedef struct {
    measure measure;
    int count, room, *values;
} option_values;

static int measure_of(const position *, measure);

static void collect(const position *next, const char *name, void *context)
{
    option_values *options = context;
    int value = measure_of(next, options->measure);
    (void)name;
    if (options->count == options->room) {
        options->room = 2 * options->room + 64;
        options->values = reallocate(options->values, (size_t)options->room * sizeof(int));
    }
    options->values[options->count++] = value;
}

static int mex(const option_values *options)
{
    bool *is_reached = reallocate(NULL, (size_t)options->count + 1);
    int least = 0;
    for (int value = 0; value <= options->count; value++)
        is_reached[value] = false;
    for (int i = 0; i < options->count; i++)
        if (options->values[i] <= options->count)
            is_reached[options->values[i]] = true;
    while (is_reached[least])
        least++;
    free(is_reached);
    return least;
}

/* The winner drags play out and the loser hurries it. A position of even length is lost. */
static int length(const option_values *options)
{
    int longest_even = -1, shortest = -1;
    for (int i = 0; i < options->count; i++) {
        int option = options->values[i];
        if (option % 2 == 0 && option > longest_even)
            longest_even = option;
        if (i == 0 || option < shortest)
            shortest = option;
    }
    return 1 + (longest_even >= 0 ? longest_even : shortest);
}

/* Values and lengths are for games without cycles, so plain recursion ends. */
static int measure_of(const position *p, measure kind)
{
    if (kind == BY_OUTCOME)
        return (int)search(p).outcome;
    int index = index_of(p);
    if (measured[index] == 0) {
        option_values options = {.measure = kind};
        game->moves(p, &(move_list){collect, &options, false});
        measured[index] = 1 + (kind == BY_VALUE ? mex(&options) : length(&options));
        free(options.values);
    }
    return measured[index] - 1;
}

/* The smallest sheet that holds every cell up to `last`. */
static sheet outline(number last)
{
    sheet s = {game->grid.row_name, game->grid.column_name, .row_step = 1, .first_column = last};
    number last_column = 0;
    for (number row = 0; row <= last; row++)
        for (number column = 0; column <= last; column++) {
            position p = {0};
            measure kind = game->grid.cell(row, column, &p);
            if (kind == NO_CELL)
                continue;
            s.first_row = s.measure == NO_CELL ? row : s.first_row;
            s.first_column = column < s.first_column ? column : s.first_column;
            last_column = column > last_column ? column : last_column;
            s.rows = row - s.first_row + 1;
            s.columns = last_column - s.first_column + 1;
            s.measure = kind;
        }
    return s;
}

sheet grid_sheet(number last)
{
    sheet s = outline(last);
    if (s.measure == NO_CELL)
        fail(EXIT_REFUSED, "%s has no position as small as %lld", game->id, last);
    s.cells = reallocate(NULL, (size_t)(s.rows * s.columns) * sizeof *s.cells);
    for (number i = 0; i < s.rows * s.columns; i++) {
        position p = {0};
        measure kind =
            game->grid.cell(s.first_row + i / s.columns, s.first_column + i % s.columns, &p);
        renew_allowance();
        s.cells[i] = kind == NO_CELL ? EMPTY_CELL : measure_of(&p, kind);
        show_progress(i);
    }
    clear_progress();
    return s;
}
