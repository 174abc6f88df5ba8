/*
 * The forms of a typed table that hold only values. Such a list cannot check itself, so nothing
 * doubtful may pass in it.
 */
#include "inner.h"

#define IN_BRACKETS "put the values in one pair of brackets"
#define LEAST_LINES_THAT_COUNT 4
#define SHORTEST_RUN 4

/* What follows the last opening bracket before the cells, or null if none is open. */
static const char *inside_of_opener(const typed_table *t)
{
    const char *inside = NULL;
    for (const char *sign = gap_before(t, 0)->whole.signs; *sign; sign++)
        if (strchr(OPENERS CLOSERS, *sign))
            inside = strchr(OPENERS, *sign) ? sign + 1 : NULL;
    return inside;
}

static bool has_closer(const typed_table *t)
{
    const char *bracket = strpbrk(gap_before(t, t->cells.size)->whole.signs, OPENERS CLOSERS);
    return bracket && strchr(CLOSERS, *bracket);
}

/* A comma, a semicolon or a tab, or else 0. At a line's end or start a tab is only a blank. */
static char separator_in(const gap *g)
{
    const char *found = strpbrk(g->whole.signs, g->line_breaks > 0 ? ",;" : SEPARATORS);
    return (char)(found ? *found : 0);
}

bool is_one_bracketed_list(const typed_table *t)
{
    const gap *model = NULL;
    for (number cell = 1; cell < t->cells.size; cell++) {
        const gap *g = gap_before(t, cell);
        if (!is_plain(&g->whole))
            return false;
        if (g->line_breaks > 0 && !separator_in(g))
            continue;
        if (model && g != model && separator_in(g) != separator_in(model))
            return false;
        model = g;
    }
    return inside_of_opener(t) && has_closer(t);
}

static _Noreturn void refuse_stray(const typed_table *t, number cell)
{
    reject("line %lld: expected a value for heap %lld, found %s; keep only the values, or give "
           "each one its heap, as in `5: 2`; " PRINT_OUTCOMES,
           line_of(t, cell), t->first_heap + cell, quoted(t->first_stray.text));
}

static _Noreturn void refuse_empty_cell(const typed_table *t, number cell)
{
    reject("line %lld: a cell is empty, near heap %lld; give every heap a value", line_of(t, cell),
           t->first_heap + cell);
}

/* Where tabs part the values, one at a line's end or start can be an empty cell. */
static bool breaks_alike(const gap *a, const gap *b, bool do_tabs_part)
{
    if (do_tabs_part && (a->after.tabs != b->after.tabs || a->before.tabs != b->before.tabs))
        return false;
    return a->whole.commas == b->whole.commas && a->before.commas == b->before.commas;
}

/* Doubled separators, or one at the end of each line, are a style if they are everywhere. */
static void require_no_empty_cell(const typed_table *t)
{
    const gap *first = gap_before(t, 0), *within = NULL, *between = NULL;
    number breaks = 0, latest_break = 0;
    for (number cell = 1; cell < t->cells.size && !within; cell++)
        if (gap_before(t, cell)->line_breaks == 0)
            within = gap_before(t, cell);
    bool do_tabs_part = within && separator_in(within) == '\t';
    for (number cell = 1; cell < t->cells.size; cell++) {
        const gap *g = gap_before(t, cell);
        if (g->whole.empty_quotes > 0)
            refuse_empty_cell(t, cell);
        if (g->line_breaks == 0) {
            if (within && empty_cells_in(&g->whole) != empty_cells_in(&within->whole))
                refuse_empty_cell(t, cell);
            continue;
        }
        if (between && !breaks_alike(g, between, do_tabs_part))
            refuse_empty_cell(t, cell);
        between = g;
        latest_break = cell;
        breaks++;
    }
    /* One line break shows no style. */
    if (breaks == 1 && (between->before.commas > 0 || between->whole.commas > 1))
        refuse_empty_cell(t, latest_break);
    bool is_unlabelled = between && is_plain(&first->before);
    if (do_tabs_part && is_unlabelled && first->before.tabs != between->before.tabs)
        refuse_empty_cell(t, 0);
}

static sequence all_cells(const typed_table *t)
{
    return (sequence){t->cells.at, .count = t->cells.size};
}

sequence read_bracketed_list(const typed_table *t)
{
    const char *inside = inside_of_opener(t);
    const char *tail = gap_before(t, t->cells.size)->whole.signs;
    if (inside[strspn(inside, "\t\n")] != '\0')
        refuse_empty_cell(t, 0);
    if (memchr(tail, WORD, strcspn(tail, CLOSERS)))
        refuse_stray(t, t->cells.size);
    require_no_empty_cell(t);
    return all_cells(t);
}

void require_only_values(const typed_table *t)
{
    const gap *first = gap_before(t, 0);
    const char *inside = inside_of_opener(t);
    for (number cell = 1; cell < t->cells.size; cell++)
        if (!is_plain(&gap_before(t, cell)->whole))
            refuse_stray(t, cell);
    if (gap_before(t, t->cells.size)->whole.has_word)
        refuse_stray(t, t->cells.size);
    /* Only a label or a bracket may come first. */
    bool is_labelled = first->before.has_word && empty_cells_in(&first->before) == 0;
    const char *lead = inside ? inside : is_labelled ? "" : first->before.signs;
    if (lead[strspn(lead, "\t\n")] != '\0' || first->whole.empty_quotes > 0)
        refuse_empty_cell(t, 0);
    require_no_empty_cell(t);
}

/* A word before the first number may be a label of the list, or the start of a title. */
static void require_no_title(const typed_table *t)
{
    number length = line_length(t, 0), next_length = line_length(t, length);
    bool is_short = next_length > 0 && (length <= 2 || length < next_length);
    /* No game has a value above 1 at heap 0. */
    if (gap_before(t, 0)->before.has_word && (is_short || t->cells.at[0] > 1))
        reject("line %lld may be a title or hold a value; put a # before a title", line_of(t, 0));
}

/* The last line need not be full, so it has no say. */
static void require_no_columns(const typed_table *t)
{
    number lines = 0, narrow = 0, odd_line = -1;
    for (number line = 0; line < t->cells.size; line = next_line(t, line)) {
        number length = line_length(t, line);
        if (length != 2 && odd_line < 0)
            odd_line = line;
        if (line + length < t->cells.size) {
            lines++;
            narrow += length == 2 || length == 3;
        }
    }
    number first_length = line_length(t, 0);
    bool is_above_a_column = first_length > 1 && line_length(t, first_length) == 1 && lines > 1;
    if ((lines > 0 && 2 * narrow >= lines) || is_above_a_column)
        reject("line %lld: expected a heap and its value, as short lines may hold "
               "heaps; " KEEP_ONE_COLUMN "; if there are no heaps, " IN_BRACKETS,
               line_of(t, GREATER(odd_line, 0)));
}

/* How many lines there are from this one on, if their first numbers go by this step. Else 0. */
static number lines_that_count(const typed_table *t, number line, number step)
{
    number count = 1;
    if (line_length(t, line) < 2)
        return 0;
    for (number next; (next = next_line(t, line)) < t->cells.size; line = next, count++)
        if (t->cells.at[next] != t->cells.at[line] + step)
            return 0;
    return count;
}

/* A heap may head a row of values, or stand beside several columns. */
static bool has_heaps_from(const typed_table *t, number line)
{
    return lines_that_count(t, line, line_length(t, line) - 1) >= (line == 0 ? 2 : 3) ||
           lines_that_count(t, line, 1) >= LEAST_LINES_THAT_COUNT ||
           lines_that_count(t, line, -1) >= LEAST_LINES_THAT_COUNT;
}

static void require_no_heaps_in_front(const typed_table *t)
{
    /* The first line may head the columns. */
    if (has_heaps_from(t, 0) || has_heaps_from(t, next_line(t, 0)))
        reject(
            "line %lld: the lines start with numbers that count as heaps would; mark each heap, "
            "as in `10: 1 2 0`, or keep one column of values; if there are no heaps, " IN_BRACKETS,
            line_of(t, 0));
}

static void require_no_count(const typed_table *t)
{
    number first = t->cells.at[0], rest = t->cells.size - 1;
    if (first > 2 && (first == rest || first == rest - 1))
        reject("line %lld: the first number may be a count of the others; if it is, drop it, and "
               "if not, " IN_BRACKETS,
               line_of(t, 0));
}

sequence read_bare_list(const typed_table *t)
{
    require_no_title(t);
    require_no_columns(t);
    require_only_values(t);
    require_no_heaps_in_front(t);
    require_no_count(t);
    return all_cells(t);
}

bool does_every_other_count(const typed_table *t)
{
    for (number start = 0; start < 2; start++)
        for (number cell = start + 2, run = 1; cell < t->cells.size; cell += 2) {
            run = t->cells.at[cell] == t->cells.at[cell - 2] + 1LL ? run + 1 : 1;
            /* Half of the way is enough, so that one missing pair does not hide it. */
            if (run >= SHORTEST_RUN && 4 * run >= t->cells.size)
                return true;
        }
    return false;
}
