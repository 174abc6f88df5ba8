/* What a sheet's cells mean, and the sheet as TSV or as text that fits the terminal. */
#include "show.h"

const char *const measure_names[] = {[BY_VALUE] = "Grundy values",
                                     [BY_OUTCOME] = "outcomes for the mover",
                                     [BY_LENGTH] = "lengths of play"};
const char *const outcome_words[] = {[LOSS] = "loss", [WIN] = "win", [DRAW] = "draw"};

/* Good until the next call. */
const char *cell_text(const sheet *s, int cell)
{
    static const char *const letters[] = {[LOSS] = "L", [WIN] = "W", [DRAW] = "D"};
    static char digits[16];
    if (cell == EMPTY_CELL)
        return "";
    if (s->measure == BY_OUTCOME)
        return letters[cell];
    sprintf(digits, "%d", cell);
    return digits;
}

int largest_cell(const sheet *s)
{
    int largest = 0;
    for (number i = 0; i < s->rows * s->columns; i++)
        largest = GREATER(s->cells[i], largest);
    return largest;
}

int digit_count(number n)
{
    return snprintf(NULL, 0, "%lld", n);
}

static void print_row(const sheet *s, const int *cells, number count, int width, bool has_colour)
{
    static const char *const colours[] = {[LOSS] = "\033[1;7m", [WIN] = "", [DRAW] = "\033[36m"};
    for (number i = 0; i < count; i++) {
        const char *text = cell_text(s, cells[i]);
        const char *colour = has_colour && *text ? colours[outcome_of(s->measure, cells[i])] : "";
        print("%*s%s%s%s", width - (int)strlen(text), "", colour, text, *colour ? "\033[0m" : "");
    }
    print("\n");
}

void print_text(const sheet *s)
{
    int margin = digit_count(s->first_row + (s->rows - 1) * s->row_step);
    int width = 1 + digit_count(largest_cell(s));
    bool has_colour = wants_colour();
    print("%s: %s\n", s->game_name, measure_names[s->measure]);
    if (s->column_name) {
        width = GREATER(width, 1 + digit_count(s->first_column + s->columns - 1));
        print("down: %s; across: %s\n", s->row_name, s->column_name);
    }
    /* Columns that do not fit go in a block of their own. */
    number fit = GREATER((terminal_width() - margin - 2) / width, 1);
    for (number first = 0; first < s->columns; first += fit) {
        number count = LESSER(s->columns - first, fit);
        if (first > 0)
            print("\n");
        if (s->column_name) {
            print("%*s  ", margin, "");
            for (number i = 0; i < count; i++)
                print("%*lld", width, s->first_column + first + i);
            print("\n");
        }
        for (number row = 0; row < s->rows; row++) {
            const int *cells = s->cells + row * s->columns + first;
            number filled = count;
            while (filled > 0 && cells[filled - 1] == EMPTY_CELL)
                filled--;
            if (!s->column_name && filled == 0)
                continue;
            print("%*lld |", margin,
                  s->first_row + row * s->row_step + (s->column_name ? 0 : first));
            print_row(s, cells, filled, width, has_colour);
        }
    }
}

void print_tsv(const sheet *s)
{
    static const char *const headers[] = {
        [BY_VALUE] = "value", [BY_OUTCOME] = "outcome", [BY_LENGTH] = "length"};
    print("%s\t", s->row_name);
    if (s->column_name)
        print("%s\t", s->column_name);
    print_line(headers[s->measure]);
    for (number i = 0; i < s->rows * s->columns; i++) {
        if (s->cells[i] == EMPTY_CELL)
            continue;
        if (s->column_name)
            print("%lld\t", s->first_row + i / s->columns);
        print("%lld\t%s\n", (s->column_name ? s->first_column : s->first_row) + i % s->columns,
              s->measure == BY_OUTCOME ? outcome_words[s->cells[i]] : cell_text(s, s->cells[i]));
    }
}

/* Empties every cell but those of the lost positions. */
void keep_lost(sheet *s)
{
    for (number i = 0; i < s->rows * s->columns; i++)
        if (s->cells[i] != EMPTY_CELL && outcome_of(s->measure, s->cells[i]) != LOSS)
            s->cells[i] = EMPTY_CELL;
}

/* The positions that have a cell, as one list. */
void print_lost(const sheet *s)
{
    int column = 0, width = terminal_width();
    print(s->column_name ? "%s: lost positions (%s, %s)\n" : "%s: lost positions\n", s->game_name,
          s->row_name, s->column_name);
    for (number i = 0; i < s->rows * s->columns; i++) {
        char text[64];
        if (s->cells[i] == EMPTY_CELL)
            continue;
        int length = s->column_name ? sprintf(text, "(%lld, %lld)", s->first_row + i / s->columns,
                                              s->first_column + i % s->columns)
                                    : sprintf(text, "%lld", s->first_row + i);
        if (column > 0 && column + 1 + length > width) {
            print("\n");
            column = 0;
        }
        column += print(column > 0 ? " %s" : "%s", text);
    }
    print_line(column > 0 ? "" : "none");
}
