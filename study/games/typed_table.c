/*
 * The game "-": finds the values among a table's cells, by one rule. The cells are all values,
 * unless the layout sets some of them apart as heaps, and those count exactly.
 */
#include "games.h"

#define DOZEN 12
#define STRAY (WORD | MARK)

/* The cells from `first` on should be the values of `count` heaps, from `heap` on. */
typedef struct {
    int heap, first, count;
    bool is_broken;
} row;

static typed_cells table;
static const int *cells, *gaps;
static ARRAY(row) rows;

static int line_of(number cell)
{
    number i = table.lines.size - 1;
    while (table.lines.at[i].first > cell)
        i--;
    return table.lines.at[i].place;
}

/* A heap starts each line from this cell on, or each pair if a separator parts the pairs. */
static void find_heaps_before_values(int start)
{
    const int *model = gaps + start;
    int parting = model[3] == model[1] && model[2] != model[1] ? model[2] : NEW_LINE;
    for (int heap = start, end; heap < table.cells.size; heap = end) {
        bool is_broken = (gaps[heap + 1] ^ model[1]) & STRAY || gaps[heap] & ~*model & LABEL;
        for (end = heap + 1; !(gaps[end] & NEW_LINE) && gaps[end] != parting; end++)
            if (end > heap + 1)
                is_broken |= gaps[end] == gaps[heap + 1] || gaps[end] & (STRAY | EMPTY);
        is_broken |= end == heap + 1 || (end > heap + 2 && !(parting & NEW_LINE));
        PUSH(rows, (row){cells[heap], heap + 1, is_broken ? 1 : end - heap - 1, is_broken});
    }
}

static void find_heaps_above_values(void)
{
    const typed_line *end = table.lines.at + table.lines.size;
    for (const typed_line *l = table.lines.at; l < end; l += 2) {
        int run = 1;
        while (l->first + run < table.cells.size && cells[l->first + run] - run == cells[l->first])
            run++;
        /* Only the first line must end where its counting ends. That tells it from Nim's values. */
        if (l->first == 0 && run != l->count)
            return;
        bool is_broken = run < l->count || l + 1 == end || l[1].count != l->count;
        PUSH(rows, (row){cells[l->first], l->first + l->count, LESSER(run, l->count), is_broken});
    }
}

static int by_heap(const void *one, const void *other)
{
    const row *a = one, *b = other;
    return a->heap != b->heap ? (a->heap > b->heap) - (a->heap < b->heap) : a->first - b->first;
}

/* Fills `rows`, in order of heap. The first dozen decide, so that a later break is refused. */
static bool find_heaps(void)
{
    const typed_line *l = table.lines.at, *last = l + table.lines.size - 1;
    /* Above heaps, a title may end in a number. */
    if (last > l + 1 && *gaps & ~gaps[l[1].first] & LABEL && l[1].count == 2 && !cells[l[1].first])
        l++;
    bool is_apart = l->count == 2 || (l->count > 2 && gaps[l->first + 1] != gaps[l->first + 2]);
    bool is_marked = is_apart && gaps[l->first + 1] & STRAY;
    if (table.has_heaps || is_apart)
        find_heaps_before_values(l->first);
    else if (l->count > 2 && last > l)
        find_heaps_above_values();
    if (rows.size > 1)
        qsort(rows.at, (size_t)rows.size, sizeof(row), by_heap);
    if (table.has_heaps || (is_marked && (rows.size > 1 || strchr(":=|", *table.first_stray.text))))
        return true;
    /* Within one pair of brackets a line break sets nothing apart. */
    if (rows.size <= is_apart || rows.at->heap < 0 || *gaps & ~gaps[last->first] & BRACKET)
        return false;
    number next = rows.at->heap;
    for (number i = 0; i < rows.size && i < DOZEN; next += rows.at[i++].count)
        if (rows.at[i].heap != next)
            return false;
    return next - rows.at->heap > 3;
}

static sequence values_by_heap(number most)
{
    sequence s = {.values = allocate_zeros((size_t)(table.cells.size + 1) * sizeof *cells)};
    s.count = s.first = rows.at->heap == 1;
    for (const row *r = rows.at; r < rows.at + rows.size && s.count < most; r++) {
        if (r->is_broken || r->heap < s.count)
            refuse("line %d: expected a heap and its value, and no more than one value for each "
                   "heap; keep one column of values, and of a grid just one --row or --column",
                   line_of(r->first - 1));
        if (r->heap > s.count)
            refuse("line %d: heap %lld has no value; heaps must count up from 0 or 1",
                   line_of(r->first - 1), s.count);
        memcpy(s.values + s.count, cells + r->first, (size_t)r->count * sizeof *cells);
        s.count += r->count;
    }
    return s;
}

/* Nothing but separators may stand among them. Doubled ones are a style if they are everywhere. */
static sequence values_in_order(number most)
{
    const typed_line *first = table.lines.at;
    number count = table.cells.size;
    bool is_short_line = table.lines.size > 1 && !(gaps[first->count] & WORD) &&
                         (first->count <= 2 || first->count < first[1].count);
    /* No game has a value above 1 at heap 0. */
    if (*gaps & WORD && !(*gaps & BRACKET) && (is_short_line || *cells > 1))
        refuse("line %d may be a title or hold a value; put a # before a title", first->place);
    int in_a_line = first->count > 1 ? gaps[1] & EMPTY : 0;
    for (number i = 0; i <= count && i < most; i++) {
        if (i > 0 && gaps[i] & STRAY)
            refuse("line %d: expected a value for heap %lld, found %s", line_of(i), i,
                   quoted(table.first_stray.text));
        int between_lines = table.lines.size > 2 ? gaps[first->count] : gaps[i] & COMMA;
        bool is_odd = gaps[i] & NEW_LINE ? (gaps[i] ^ between_lines) & (EMPTY | COMMA | COMMAS)
                                         : (gaps[i] & EMPTY) != in_a_line;
        if (i == 0 ? *gaps & EMPTY || (*gaps & (STRAY | BRACKET)) == MARK : i < count && is_odd)
            refuse("line %d: a cell is empty, near heap %lld", line_of(i), i);
    }
    return (sequence){table.cells.at, .count = count};
}

/* With the cells in this many columns, does one of the first four count, for half its length? */
static bool has_counting_column(number columns, number step)
{
    for (number top = 0; top < columns && top < 4; top++)
        for (number i = top + columns, run = 1; i < table.cells.size; i += columns) {
            run = (number)cells[i] - cells[i - columns] == step ? run + 1 : 1;
            if (run > 3 && 2 * run * columns >= table.cells.size)
                return true;
        }
    return false;
}

/* Heaps that were not set apart fill a column, or number the lines, or take every other line. */
static void warn_of_heaps(void)
{
    number width = table.lines.at->count;
    bool counts = has_counting_column(width, 1) || has_counting_column(2 * width, width) ||
                  (width > 1 && has_counting_column(width, width - 1));
    for (number columns = 1; columns <= 4; columns++)
        counts |= has_counting_column(columns, 1) || has_counting_column(columns, -1);
    if (counts)
        remark("warning: some of these count up like heaps; if they are heaps, mark each "
               "one, as in `5: 2`\n");
    if (*cells > 2 && (*cells == table.cells.size - 1 || *cells == table.cells.size - 2))
        remark("warning: the first number looks like a count; if so, drop it\n");
}

sequence read_sequence(number most)
{
    read_typed_cells(&table, most + 1);
    if (table.cells.size == 0)
        refuse("expected g(0), g(1) and so on from stdin, found no values%s%s",
               *table.first_stray.text ? ", only words such as " : "",
               *table.first_stray.text ? quoted(table.first_stray.text) : "");
    cells = table.cells.at;
    gaps = table.gaps.at;
    bool has_heaps = find_heaps();
    sequence s = has_heaps ? values_by_heap(most) : values_in_order(most);
    s.count = LESSER(s.count, most);
    if (s.count > LONGEST_TABLE + 1)
        too_large("the limit is the value of heap %d", LONGEST_TABLE);
    s.measure = s.values[s.first] < 0 ? BY_OUTCOME : table.has_lengths ? BY_LENGTH : BY_VALUE;
    for (number n = s.first; n < s.count; n++) {
        if ((s.values[n] < 0) != (s.measure == BY_OUTCOME))
            refuse("numbers and outcomes are mixed, from heap %lld on", n);
        s.values[n] = s.values[n] < 0 ? ~s.values[n] : s.values[n];
    }
    remark("read %lld values%s from line %d on, %s:", s.count - s.first,
           s.measure == BY_LENGTH ? " (lengths of play)" : "", line_of(0),
           has_heaps ? "with their heaps from the table" : "with no heaps among them");
    for (number n = s.first; n < s.count && n < s.first + DOZEN; n++)
        fprintf(stderr, s.measure == BY_OUTCOME ? " %c" : " %d",
                s.measure == BY_OUTCOME ? "LWD"[s.values[n]] : s.values[n]);
    fputs(s.count > s.first + DOZEN ? " ...\n" : "\n", stderr);
    if (!has_heaps)
        warn_of_heaps();
    return s;
}
