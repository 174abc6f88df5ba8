/*
 * The forms of a typed table that give each value's heap. Heaps check themselves by counting, so
 * any words may surround them.
 */
#include "inner.h"

#define OR_BRACKETS "; if all these numbers are values, put them in one pair of brackets"
#define LEAST_HEAPS_ABOVE 3

/* Where the value of each heap stands. No value is cell 0, so that means none. */
typedef struct {
    const typed_table *table;
    int *cell_of;
    number count, room, least_heap;
    /* The value of a heap that is too large to have a place. */
    number far_cell;
} placing;

static placing start_placing(const typed_table *t)
{
    number room = t->cells.size + 1;
    return (placing){t, allocate_zeros((size_t)(room + 1) * sizeof(int)), .room = room,
                     .least_heap = LARGEST};
}

static _Noreturn void refuse_line(const typed_table *t, number cell)
{
    reject("line %lld: expected a heap and its value, set out as the others are, and no more than "
           "one value for each heap; " KEEP_ONE_COLUMN OR_BRACKETS,
           line_of(t, cell));
}

static void place(placing *p, number heap, number cell)
{
    if (heap < 0 || (heap < p->room && p->cell_of[heap]))
        refuse_line(p->table, cell);
    if (heap < p->room)
        p->cell_of[heap] = (int)cell;
    else if (!p->far_cell)
        p->far_cell = cell;
    p->least_heap = LESSER(p->least_heap, heap);
    p->count++;
}

static _Noreturn void refuse_gap(const placing *p, number missing)
{
    number next = missing;
    while (next < p->room && !p->cell_of[next])
        next++;
    number line = line_of(p->table, next < p->room ? p->cell_of[next] : p->far_cell);
    /* Brackets would only turn these heaps into values. */
    if (p->least_heap > 1)
        reject("line %lld: the heaps start at %lld, but must count up from 0 or 1; print heaps 0 "
               "%s %lld too",
               line, p->least_heap, p->least_heap == 2 ? "and" : "to", p->least_heap - 1);
    reject("line %lld: heap %lld has no value; heaps must count up from 0 or 1" OR_BRACKETS, line,
           missing);
}

static sequence values_of(placing *p)
{
    sequence s = {.values = p->cell_of, .first = p->cell_of[0] ? 0 : 1};
    for (s.count = s.first; s.count < s.first + p->count; s.count++) {
        if (!p->cell_of[s.count])
            refuse_gap(p, s.count);
        s.values[s.count] = p->table->cells.at[p->cell_of[s.count]];
    }
    return s;
}

/* A word that only this heap has before it marks a footer, such as "size 50 2". */
static bool has_odd_label(const typed_table *t, number heap, number second_heap)
{
    return heap > second_heap && gap_before(t, heap)->before.has_word &&
           !gap_before(t, second_heap)->before.has_word;
}

static bool is_alike(const filling *a, const filling *b)
{
    return a->has_word == b->has_word && a->has_mark == b->has_mark &&
           empty_cells_in(a) == empty_cells_in(b);
}

sequence read_pairs_of_cells(const typed_table *t, number start)
{
    placing p = start_placing(t);
    for (number heap = start; heap < t->cells.size; heap += 2) {
        const gap *between = gap_before(t, heap + 1), *model = gap_before(t, start + 1);
        if (between->line_breaks > 0 || !is_alike(&between->whole, &model->whole) ||
            has_odd_label(t, heap, start + 2))
            refuse_line(t, heap);
        place(&p, t->cells.at[heap], heap + 1);
    }
    return values_of(&p);
}

bool has_two_on_every_line(const typed_table *t, number start)
{
    for (number line = start; line < t->cells.size; line += 2)
        if (line_length(t, line) != 2)
            return false;
    return t->cells.size > start + 2;
}

sequence read_two_columns(const typed_table *t)
{
    for (number line = 0; line < t->cells.size; line += 2)
        if (line_length(t, line) != 2)
            refuse_line(t, line);
    return read_pairs_of_cells(t, 0);
}

bool has_title_above_pairs(const typed_table *t)
{
    number second = next_line(t, 0);
    if (!gap_before(t, 0)->before.has_word || !has_two_on_every_line(t, second))
        return false;
    bool is_like_a_pair = second == 2 && gap_before(t, second)->before.has_word;
    return t->cells.at[second] == 0 && !is_like_a_pair;
}

bool is_first_number_apart(const typed_table *t)
{
    if (line_length(t, 0) < 2)
        return false;
    const gap *first = gap_before(t, 1), *second = gap_before(t, 2);
    /* A line break alone sets nothing apart. */
    if (second->line_breaks > 0 && !*second->after.signs)
        return !is_plain(&first->after);
    return !is_same(&first->after, &second->after);
}

bool has_pairs_along_a_line(const typed_table *t)
{
    for (number line = 0; line < t->cells.size; line = next_line(t, line))
        if (line_length(t, line) >= 4)
            return is_same(&gap_before(t, line + 1)->whole, &gap_before(t, line + 3)->whole);
    return false;
}

sequence read_labelled_rows(const typed_table *t)
{
    placing p = start_placing(t);
    const filling *after_heap = &gap_before(t, 1)->whole, *between_values = NULL;
    number second_row = next_line(t, 0);
    for (number heap = 0, end; heap < t->cells.size; heap = end) {
        end = next_line(t, heap);
        if (!is_same(&gap_before(t, heap + 1)->whole, after_heap) ||
            has_odd_label(t, heap, second_row))
            refuse_line(t, heap);
        for (number cell = heap + 2; cell < end; cell++) {
            const filling *between = &gap_before(t, cell)->whole;
            between_values = between_values ? between_values : between;
            if (!is_plain(between) || !is_same(between, between_values))
                refuse_line(t, heap);
        }
        for (number cell = heap + 1; cell < end; cell++)
            place(&p, t->cells.at[heap] < 0 ? -1 : t->cells.at[heap] + (cell - heap - 1), cell);
    }
    return values_of(&p);
}

/* Heaps above their values count up or down, as the first two do. */
static int step_of(const typed_table *t)
{
    return t->cells.at[1] < t->cells.at[0] ? -1 : 1;
}

static bool counts_by_one(const typed_table *t, number line)
{
    for (number cell = line + 1, end = next_line(t, line); cell < end; cell++)
        if (t->cells.at[cell] != (number)t->cells.at[cell - 1] + step_of(t))
            return false;
    return t->cells.at[line] >= 0;
}

bool has_heaps_above_values(const typed_table *t)
{
    number lower = next_line(t, 0);
    if (lower < LEAST_HEAPS_ABOVE || lower == t->cells.size || !counts_by_one(t, 0))
        return false;
    number next_heap = (number)t->cells.at[lower - 1] + step_of(t);
    /* These are Nim's values. */
    if (t->cells.at[lower] == next_heap)
        return false;
    number third = next_line(t, lower);
    if (third == t->cells.size || t->cells.at[third] == next_heap)
        return true;
    /* If the count goes on further down, a line is missing, and that must be refused. */
    for (number line = third; line < t->cells.size; line = next_line(t, line))
        if ((t->cells.at[line] - next_heap) * step_of(t) >= 0 && line_length(t, line) > 1 &&
            counts_by_one(t, line))
            return true;
    return false;
}

sequence read_heaps_above_values(const typed_table *t)
{
    placing p = start_placing(t);
    for (number upper = 0, width; upper < t->cells.size; upper += 2 * width) {
        width = line_length(t, upper);
        if (!counts_by_one(t, upper) || line_length(t, upper + width) != width)
            reject("line %lld: expected heaps that count by one, and on the next line a value for "
                   "each" OR_BRACKETS,
                   line_of(t, upper));
        for (number cell = upper; cell < upper + width; cell++)
            place(&p, t->cells.at[cell], cell + width);
    }
    return values_of(&p);
}
