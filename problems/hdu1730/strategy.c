/* Northcott Game. Play Nim on the gaps, and only ever advance. */
#include "../../study/strategy.h"

#include "solution.c"

/* Row r, counting from 1, has Black's column at 2r and White's at 2r + 1. */
enum { MOVER, WIDTH };

static number rows(const number_list *p)
{
    return p->size / 2 - 1;
}

static number gap(const number_list *p, number row)
{
    return (number)row_value(p->at[2 * row], p->at[2 * row + 1]);
}

static number xor_of_gaps(const number_list *p)
{
    number total = 0;
    for (number row = 1; row <= rows(p); row++)
        total ^= gap(p, row);
    return total;
}

static outcome mover_gets(const number_list *p)
{
    return xor_of_gaps(p) != 0 ? WIN : LOSS;
}

/* Some gap has the top bit of the xor, and can shrink to cancel it. Returns 0 if the xor is 0. */
static number row_to_shrink(const number_list *p)
{
    number total = xor_of_gaps(p);
    for (number row = 1; row <= rows(p); row++)
        if ((gap(p, row) ^ total) < gap(p, row))
            return row;
    return 0;
}

/* Moves so many cells towards the other piece, if the board allows it. */
static bool advance(number_list *p, number row, number cells, char *name)
{
    number *own = &p->at[2 * row + p->at[MOVER]], other = p->at[2 * row + !p->at[MOVER]];
    number column = *own < other ? *own + cells : *own - cells;
    if (column == other || column < 1 || column > p->at[WIDTH])
        return false;
    *own = column;
    p->at[MOVER] = !p->at[MOVER];
    sprintf(name, "row %lld to column %lld", row, column);
    return true;
}

static bool move(number_list *p, char *name)
{
    number row = row_to_shrink(p);
    if (row > 0)
        return advance(p, row, gap(p, row) - (gap(p, row) ^ xor_of_gaps(p)), name);
    /* The position is lost, so any step will do. */
    for (row = 1; row <= rows(p); row++)
        if (advance(p, row, 1, name) || advance(p, row, -1, name))
            return true;
    return false;
}

static void explain(const number_list *p)
{
    for (number row = 1, kept = row_to_shrink(p); row <= rows(p); row++)
        if (keep_or_print_gap(row - 1, rows(p), kept - 1))
            printf("row %lld has black at %lld and white at %lld: a gap of %lld\n", row,
                   p->at[2 * row], p->at[2 * row + 1], gap(p, row));
    printf("the gaps xor to %lld\n", xor_of_gaps(p));
}

static bool describe(const number_list *p)
{
    return (rows(p) > 12 || p->at[WIDTH] > 38) &&
           printf("  a board of %lld by %lld\n", rows(p), p->at[WIDTH]);
}

/* The search meets every way to place two pieces in each row. */
static bool is_small(const number_list *p)
{
    number boards = 1, width = p->at[WIDTH];
    for (number row = 1; row <= rows(p) && width <= 100 && boards <= 25000; row++)
        boards *= width * (width - 1) / 2;
    return width <= 100 && boards <= 25000;
}

const strategy hdu1730_strategy = {.outcome = mover_gets,
                                   .move = move,
                                   .explain = explain,
                                   .describe = describe,
                                   .is_small = is_small};
