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
        reject("line %lld: the first number is set apart, but one label need not be a heap; "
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
            reject("numbers and outcomes are mixed, from heap %lld on", n);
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

/* What was asked for, and one reading of the input. */
typedef struct {
    typed_table table;
    number first_heap, most;
    form found;
    sequence values;
} version;

static void read_version(void *context)
{
    version *v = context;
    typed_table *t = &v->table;
    t->first_heap = GREATER(v->first_heap, 0);
    read_typed_table(t);
    if (t->cells.size == 0 && *t->first_stray.text)
        reject("expected a table on stdin, found no values, only words such as %s; " PRINT_OUTCOMES,
               quoted(t->first_stray.text));
    if (t->cells.size == 0)
        reject("expected a table on stdin, found no values");
    if (t->is_cut_short && v->most > LONGEST_TABLE + 1)
        refuse_length();
    v->values = read_by_form(t, &v->found);
    if (v->found == BARE && t->cells.at[0] < 0)
        require_a_sure_first_outcome(t);
    if (v->found != WITH_HEAPS && v->first_heap == 1)
        start_at_heap_one(t, &v->values);
    decode_outcomes(t, &v->values);
    if (v->found == WITH_HEAPS)
        refuse_telling_words(t, &v->values);
}

/* About half of the cells are outcomes where those are the values, and a third where remarks. */
static bool has_outcomes_for_values(const typed_table *t)
{
    number outcomes = 0;
    for (number cell = 0; cell < t->cells.size; cell++)
        outcomes += t->cells.at[cell] < 0;
    return 5 * outcomes > 2 * t->cells.size;
}

/* `Win` may be a title or a remark, so it is a value only if the table cannot be read otherwise. */
static void read_in_either_case(version *v)
{
    typed_table *t = &v->table;
    t->any_case_from = LARGEST;
    const overrun *fault = attempt(read_version, v);
    if (!fault)
        return;
    overrun first_fault = *fault;
    if (!t->has_capitals || !rewind_input())
        refuse("%s", first_fault.reason);
    bool has_heaps = t->cells.size > 0 && t->cells.at[0] >= 0;
    free(t->cells.at);
    free(t->gaps.at);
    *t = (typed_table){.any_case_from = has_heaps ? t->first_line_with_a_number : 1};
    fault = attempt(read_version, v);
    if (fault)
        refuse("%s", has_outcomes_for_values(t) ? fault->reason : first_fault.reason);
}

sequence read_sequence(number first_heap, number most)
{
    version v = {.first_heap = first_heap, .most = most};
    if (isatty(STDIN_FILENO))
        fputs("Type the table, then Ctrl-D.\n", stderr);
    read_in_either_case(&v);
    sequence s = v.values;
    if (v.found == BARE && s.measure == BY_OUTCOME)
        refuse_doubtful_title(&v.table);
    if (v.found != WITH_HEAPS && first_heap < 0)
        ask_for_the_first_heap(&s);
    if (first_heap >= 0 && first_heap != s.first)
        refuse("the table has its own heaps, which start at %lld; drop --from %lld", s.first,
               first_heap);
    s.count = LESSER(s.count, most);
    if (s.count > LONGEST_TABLE + 1)
        refuse_length();
    say_what_was_read(&v.table, &s, v.found);
    return s;
}
