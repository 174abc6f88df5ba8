/* Reads a row of values from stdin, for the game "-". */
#define _GNU_SOURCE
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "games.h"

/* Also Python's brackets and a spreadsheet's quotes. Then Ctrl-Z and the bytes of odd spaces. */
#define SEPARATORS " \t\r\n,;\"[]\x1a\xef\xbb\xbf\xc2\xa0\xe3\x80"

typedef struct {
    sequence sequence;
    int *values;
    number line, room;
    /* A heading shows that this is our own TSV, in which each heap comes before its value. */
    bool has_heading;
} reading;

static void add_value(reading *r, const char *word)
{
    sequence *s = &r->sequence;
    number value = strcmp(word, "win") == 0;
    if (s->has_outcomes ? !value && strcmp(word, "loss") != 0
                        : !parse_number(word, strlen(word), &value) || value > INT_MAX)
        fail(EXIT_REFUSED, "line %lld: expected %s for heap %lld, found %s", r->line,
             s->has_outcomes ? "win or loss" : "a value from 0 to 2147483647", s->count,
             quoted(word));
    if (s->count > LONGEST_TABLE)
        fail(EXIT_REFUSED, "line %lld: the limit is the value of heap %d", r->line, LONGEST_TABLE);
    if (s->count == r->room) {
        r->room = 2 * r->room + 1024;
        s->values = r->values = grown(r->values, &r->room, r->room, sizeof *r->values);
    }
    r->values[s->count++] = (int)value;
}

static void read_row(reading *r, const char *heap, const char *value, const char *extra)
{
    number n;
    if (extra)
        fail(EXIT_REFUSED, "line %lld: this table is a grid, not one row of values", r->line);
    if (!parse_number(heap, strlen(heap), &n) || n != r->sequence.count || !value)
        fail(EXIT_REFUSED, "line %lld: expected heap %lld and its value", r->line,
             r->sequence.count);
    add_value(r, value);
}

static void read_line(reading *r, char *line)
{
    bool is_first = r->sequence.count == 0 && !r->has_heading;
    if (is_first && (strcasestr(line, "value") || strcasestr(line, "outcome"))) {
        r->has_heading = true;
        r->sequence.has_outcomes = strcasestr(line, "outcome") != NULL;
        return;
    }
    const char *word = strtok(line, SEPARATORS);
    if (word && r->has_heading) {
        const char *value = strtok(NULL, SEPARATORS);
        read_row(r, word, value, strtok(NULL, SEPARATORS));
        return;
    }
    for (; word; word = strtok(NULL, SEPARATORS))
        add_value(r, word);
}

/* Lines of "n g(n)" with no heading would pass for the row 0, g(0), 1, g(1), ... */
static void refuse_two_columns(const reading *r, number rows)
{
    const sequence *s = &r->sequence;
    bool has_heaps = !r->has_heading && rows > 2 && s->count == 2 * rows;
    for (number row = 1; has_heaps && row < rows; row++)
        has_heaps = s->values[2 * row] == s->values[0] + row;
    if (has_heaps)
        fail(EXIT_REFUSED,
             "each line seems to start with its heap; give only the values, from g(0) on");
}

sequence read_sequence(number most)
{
    reading r = {0};
    char *line = NULL;
    number rows = 0;
    size_t room = 0;
    if (isatty(STDIN_FILENO))
        fputs("Type g(0), g(1) and so on, then Ctrl-D.\n", stderr);
    for (ssize_t length; r.sequence.count < most && (length = getline(&line, &room, stdin)) > 0;) {
        r.line++;
        if (strlen(line) != (size_t)length)
            fail(EXIT_REFUSED, "the input is UTF-16 or binary; save it as UTF-8");
        for (char *rest = line; rest;) {
            number before = r.sequence.count;
            read_line(&r, strsep(&rest, "\r"));
            rows += r.sequence.count > before;
        }
    }
    free(line);
    if (r.sequence.count == 0)
        fail(EXIT_REFUSED, "expected g(0), g(1) and so on from stdin, found no values");
    refuse_two_columns(&r, rows);
    r.sequence.count = r.sequence.count < most ? r.sequence.count : most;
    return r.sequence;
}
