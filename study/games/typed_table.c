/*
 * The game "-": finds the row of values among a table's cells. Heap sizes are known by counting
 * up. If there are any, each value goes where its heap says, and every heap must get just one.
 * If there are none, the cells are the values, and nothing but separators may stand among them.
 */
#include <stdlib.h>
#include <string.h>

#include "games.h"

#define UNFILLED (-9)
/* Shorter runs of numbers count up by chance. */
#define LEAST_HEAPS_IN_A_LINE 8
#define MOST_COLUMNS 4
#define AS_VALUES "if they are all values, put them between [ and ]"

static typed_cells table;
static int *cells, *values;
static number heap_count;

static int line_of(number cell)
{
    number i = table.lines.size - 1;
    while (table.lines.at[i].first > cell)
        i--;
    return table.lines.at[i].place;
}

/* The cells from `first` on are the values of the heaps from `heap` on. */
static void place(int heap, number first, number count)
{
    if (heap < 0 || count == 0)
        fail(EXIT_REFUSED, "line %d: expected a heap and its value", line_of(first - 1));
    for (number i = first, n = heap; i < first + count; i++, n++) {
        int gap = i > first ? table.gaps.at[i] : 0;
        if (gap & EMPTY)
            fail(EXIT_REFUSED, "line %d: the cell for heap %lld is empty", line_of(i), n);
        if (n <= table.cells.size && (values[n] != UNFILLED || gap & (WORD | MARK)))
            fail(EXIT_REFUSED,
                 "line %d: there is more than one value for a heap; keep just the heaps and then "
                 "one "
                 "column of values, and of a grid just one --row or --column",
                 line_of(i));
        if (n <= table.cells.size)
            values[n] = cells[i];
        heap_count = n < heap_count ? heap_count : n + 1;
    }
}

static bool counts_up(const int *from, number count)
{
    for (number i = 0; i < count; i++)
        if (from[i] != (number)*from + i || from[i] < 0)
            return false;
    return true;
}

/* A line of heaps has a line of values under it, and perhaps more such pairs of lines. */
static bool place_under_heaps(void)
{
    const typed_line *l = table.lines.at, *end = l + table.lines.size;
    number next = (number)*cells + l->count;
    if (end - l < 2 || l->count < LEAST_HEAPS_IN_A_LINE || !counts_up(cells, l->count) ||
        cells[l[1].first] == next || (end - l > 3 && cells[l[2].first] != next))
        return false;
    for (; l < end; l += 2) {
        if (l + 1 < end)
            place(cells[l->first], l[1].first, l[1].count);
        if (l + 1 == end || l[1].count != l->count || !counts_up(cells + l->first, l->count))
            fail(EXIT_REFUSED, "line %d: expected a line of heaps, and under it a value for each",
                 l->place);
    }
    return true;
}

/* Every second cell is a heap. But values can count up like that too, as in 0 0 1 1 2 2. */
static bool place_in_pairs(void)
{
    const unsigned char *gaps = table.gaps.at;
    number count = table.cells.size, pairs = count / 2, last = *cells + pairs - 1;
    if (pairs < 4 ||
        (llabs(cells[count - 2] - last) > 1 + pairs / 8 && cells[count - 1] != last + 1))
        return false;
    if (gaps[1] == gaps[2] && !(gaps[1] & (WORD | MARK))) {
        number same = 0;
        while (same < pairs && cells[2 * same + 1] == cells[same])
            same++;
        if (gaps[0] & BRACKET || gaps[1] & NEW_LINE || same == pairs || cells[2] - 1 != *cells)
            return false;
        fail(EXIT_REFUSED, "every second number counts up, like a heap; if they are heaps, give "
                           "each its own line, and " AS_VALUES);
    }
    /* What parts two pairs cannot stand inside one. */
    int parting = NEW_LINE | (gaps[2] & ~gaps[1] & COMMA);
    for (number i = 0; i < count; i += 2)
        place(cells[i], i + 1, i + 1 < count && !(gaps[i + 1] & parting));
    return true;
}

/* Does one column count? A few lines may break the count, and `place` then names them. */
static bool has_counting_column(void)
{
    const typed_line *l = table.lines.at, *end = l + table.lines.size;
    number steps = 0, up = 0, down = 0, second = 0, first_rises = 0, second_rises = 0;
    for (; l + 1 < end; l++) {
        if (l->count < 2 || l[1].count < 2)
            continue;
        const int *at = cells + l->first, *below = cells + l[1].first;
        number rise = (number)below[0] - at[0];
        steps++;
        if (l->count > MOST_COLUMNS || l[1].count > MOST_COLUMNS) {
            up += rise == l->count - 1 && table.lines.size > 2;
            continue;
        }
        up += rise == l->count - 1 || rise == 1 || (rise == 0 && below[1] - 1 == at[1]);
        down += rise == -1;
        second += below[1] - 1 == at[1];
        first_rises += rise > 0;
        second_rises += below[1] > at[1];
    }
    number most = steps - steps / 10;
    /* Heaps that skip still rise. If values do, they rise in the other column as well. */
    bool has_skips = steps > LEAST_HEAPS_IN_A_LINE && first_rises >= most - steps / 50 &&
                     (second_rises < most || table.has_title);
    return 2 * steps >= table.lines.size &&
           (up >= most || down >= most || second >= most || has_skips);
}

/* Each line starts with a heap. */
static bool place_by_lines(void)
{
    const typed_line *first = table.lines.at, *end = first + table.lines.size;
    bool is_marked = table.gaps.at[end[-1].first + 1] & MARK && (end - first > 1 || *cells == 0);
    bool is_one_list = (table.gaps.at[0] & BRACKET) > (table.gaps.at[end[-1].first] & BRACKET);
    if (!is_marked && (is_one_list || !has_counting_column()))
        return false;
    for (const typed_line *l = first; l < end; l++)
        place(cells[l->first], l->first + 1, l->count - 1);
    return true;
}

static void place_in_order(void)
{
    const typed_line *first = table.lines.at;
    const unsigned char *gaps = table.gaps.at;
    number count = table.cells.size;
    bool is_list = gaps[0] & BRACKET, is_after_word = gaps[0] & WORD && !is_list;
    bool is_short_line = table.lines.size > 1 && !(gaps[first->count] & WORD) &&
                         (first->count <= 2 || first->count < first[1].count);
    /* No game has a value above 1 at heap 0. */
    if (is_after_word && (is_short_line || *cells > 1))
        fail(EXIT_REFUSED,
             "line %d may be a title or hold a value; give a title its own line, after a #",
             first->place);
    if (!is_list && count > LEAST_HEAPS_IN_A_LINE && (*cells == count - 1 || *cells == count - 2))
        fail(EXIT_REFUSED, "the first number, %d, looks like a count; leave it out, or " AS_VALUES,
             *cells);
    if (table.has_title && count > LEAST_HEAPS_IN_A_LINE && counts_up(cells, count) && !is_list)
        fail(EXIT_REFUSED, "the numbers only count up, like heaps with no values; " AS_VALUES);
    for (number i = 0; i <= count; i++) {
        if (i > 0 && gaps[i] & (WORD | MARK))
            fail(EXIT_REFUSED, "line %d: expected a value for heap %lld, found %s", line_of(i), i,
                 quoted(table.first_stray.text));
        /* Separators that are doubled everywhere are just a style. */
        int usual = gaps[i] & NEW_LINE
                        ? (table.lines.size > 2 ? gaps[first->count] : gaps[i] & COMMA)
                        : gaps[1] & (first->count > 1 ? EMPTY : 0);
        int told = gaps[i] & NEW_LINE ? EMPTY | COMMA | COMMAS : EMPTY;
        if (i == 0 ? gaps[0] & EMPTY || (gaps[0] & (MARK | WORD | BRACKET)) == MARK
                   : i < count && (gaps[i] ^ usual) & told)
            fail(EXIT_REFUSED, "line %d: a cell is empty, near heap %lld", line_of(i), i);
    }
    memcpy(values, cells, (size_t)count * sizeof *cells);
    heap_count = count;
}

sequence read_sequence(number most)
{
    read_typed_cells(&table, most + 1);
    if (table.cells.size == 0)
        fail(EXIT_REFUSED, "expected g(0), g(1) and so on from stdin, found no values%s%s",
             *table.first_stray.text ? ", only words such as " : "",
             *table.first_stray.text ? quoted(table.first_stray.text) : "");
    cells = table.cells.at;
    values = allocate_zeros((size_t)(table.cells.size + 2) * sizeof *values);
    for (number n = 0; n <= table.cells.size + 1; n++)
        values[n] = UNFILLED;
    if (!place_under_heaps() && !place_in_pairs() && !place_by_lines())
        place_in_order();

    sequence s = {values, heap_count < most ? heap_count : most, .first = *values == UNFILLED};
    s.measure = values[s.first] < 0 ? BY_OUTCOME : table.has_lengths ? BY_LENGTH : BY_VALUE;
    for (number n = s.first; n < s.count; n++) {
        if (values[n] == UNFILLED)
            fail(EXIT_REFUSED, "heap %lld has no value; the heaps must count up from 0 or 1", n);
        if ((values[n] < 0) != (s.measure == BY_OUTCOME))
            fail(EXIT_REFUSED, "numbers and outcomes are mixed, from heap %lld on", n);
        values[n] = values[n] < 0 ? ~values[n] : values[n];
    }
    if (s.count > LONGEST_TABLE + 1)
        fail(EXIT_REFUSED, "the limit is the value of heap %d", LONGEST_TABLE);
    return s;
}
