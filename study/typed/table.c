/* The game "-": a table on stdin. The first form that fits it decides how it is read. */
#include "inner.h"

#define MOST_SHOWN_VALUES 12

typedef enum { BRACKETED, BARE, WITH_HEAPS } form;

static sequence read_set_apart(const typed_table *t)
{
    if (has_pairs_along_a_line(t))
        return read_pairs_of_cells(t, 0);
    if (line_length(t, 0) == t->cells.size && t->header == NO_HEADER) {
        /* A stray word or an empty cell is the likelier cause. */
        require_only_values(t);
        refuse("line %lld: the first number is set apart, but one label need not be a heap; "
               "keep only the values, with one separator",
               line_of(t, 0));
    }
    return read_labelled_rows(t);
}

static sequence read_by_form(const typed_table *t, form *found)
{
    if (is_one_bracketed_list(t)) {
        *found = BRACKETED;
        return read_bracketed_list(t);
    }
    refuse_other_words(t);
    *found = WITH_HEAPS;
    if (has_title_above_pairs(t))
        return read_pairs_of_cells(t, next_line(t, 0));
    if (has_two_on_every_line(t, 0))
        return read_pairs_of_cells(t, 0);
    if (t->header == TSV_HEADER)
        return read_two_columns(t);
    if (is_first_number_apart(t))
        return read_set_apart(t);
    if (has_heaps_above_values(t))
        return read_heaps_above_values(t);
    *found = BARE;
    return read_bare_list(t);
}

static void decode_outcomes(const typed_table *t, sequence *s)
{
    bool has_outcomes = s->values[s->first] < 0;
    s->measure = has_outcomes ? BY_OUTCOME : t->has_lengths ? BY_LENGTH : BY_VALUE;
    for (number n = s->first; n < s->count; n++) {
        if ((s->values[n] < 0) != has_outcomes)
            refuse("numbers and outcomes are mixed, from heap %lld on", n);
        if (has_outcomes)
            s->values[n] = ~s->values[n];
    }
}

static void show_first_values(const sequence *s)
{
    number end = LESSER(s->count, s->first + MOST_SHOWN_VALUES);
    for (number n = s->first; n < end; n++)
        if (s->measure == BY_OUTCOME)
            fprintf(stderr, " %c", "LWD"[s->values[n]]);
        else
            fprintf(stderr, " %d", s->values[n]);
    fputs(end < s->count ? " ...\n" : "\n", stderr);
}

static void say_what_was_read(const typed_table *t, const sequence *s, form found)
{
    number start = found == WITH_HEAPS && has_title_above_pairs(t) ? next_line(t, 0) : 0;
    remark("read %lld values%s from line %lld on, %s:", s->count - s->first,
           s->measure == BY_LENGTH ? " (lengths of play)" : "", line_of(t, start),
           found == WITH_HEAPS ? "with their heaps from the table" : "with no heaps among them");
    show_first_values(s);
    if (found == BARE && s->measure != BY_OUTCOME && does_every_other_count(t))
        remark("warning: some of these count up like heaps; if they are heaps, mark each one, as "
               "in `5: 2`\n");
}

/* Nothing in a list can show where it starts. */
static _Noreturn void ask_for_the_first_heap(const sequence *s)
{
    remark("this table has no heaps in it, and starts with:");
    show_first_values(s);
    refuse("which heap is the first of these for? Give --from 0 or --from 1, and drop any number "
           "that is not a value");
}

static void start_at_heap_one(typed_table *t, sequence *s)
{
    s->values = RESERVE(t->cells, s->count + 1);
    memmove(s->values + 1, s->values, (size_t)s->count * sizeof *s->values);
    s->first = 1;
    s->count++;
}

static _Noreturn void refuse_length(void)
{
    too_large("the table is too long: the limit is the value of heap %d", LONGEST_TABLE);
}

sequence read_sequence(number first_heap, number most)
{
    static typed_table table;
    const char *stray = table.first_stray.text;
    form found;
    table.first_heap = GREATER(first_heap, 0);
    read_typed_table(&table);
    if (table.cells.size == 0 && *stray)
        refuse("expected a table on stdin, found no values, only words such as %s; " PRINT_OUTCOMES,
               quoted(stray));
    if (table.cells.size == 0)
        refuse("expected a table on stdin, found no values");
    if (table.is_cut_short && most > LONGEST_TABLE + 1)
        refuse_length();
    sequence s = read_by_form(&table, &found);
    if (found != WITH_HEAPS && first_heap == 1)
        start_at_heap_one(&table, &s);
    decode_outcomes(&table, &s);
    if (found != WITH_HEAPS && first_heap < 0)
        ask_for_the_first_heap(&s);
    if (first_heap >= 0 && first_heap != s.first)
        refuse("the table has its own heaps, which start at %lld; drop --from %lld", s.first,
               first_heap);
    s.count = LESSER(s.count, most);
    if (s.count > LONGEST_TABLE + 1)
        refuse_length();
    say_what_was_read(&table, &s, found);
    return s;
}
