/* Splits a table on stdin into its cells, and notes what stands between them. */
#define _GNU_SOURCE
#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "games.h"

/* Also a spreadsheet's quotes, and Ctrl-Z. */
#define BLANKS " \t\n\"'\x1a"
#define MOST_CELLS_IN_A_TITLE 40

/* What one line adds to the table, until it is known not to be a title. */
typedef struct {
    typed_cells *table;
    number line, first_cell;
    int gap;
    bool has_number, starts_with_word, ends_with_word, has_title_with_numbers;
    label bad_number;
} reading;

static bool is_in_a_word(char byte)
{
    return isalnum((unsigned char)byte) || byte == '_' || byte & 128;
}

static void add_cell(reading *r, int cell)
{
    if (r->table->cells.size > 2 * (number)LONGEST_TABLE + 1)
        fail(EXIT_REFUSED, "line %lld: the limit is the value of heap %d", r->line, LONGEST_TABLE);
    if (r->table->cells.size == 0)
        *r->table->first_stray.text = '\0';
    PUSH(r->table->cells, cell);
    PUSH(r->table->gaps, (unsigned char)r->gap);
    r->gap = 0;
    r->ends_with_word = false;
}

static void add_to_gap(reading *r, int kind, const char *text, int length)
{
    typed_cells *t = r->table;
    if (kind & (WORD | MARK) && !*t->first_stray.text)
        snprintf(t->first_stray.text, NAME_SIZE, "%.*s", length, text);
    r->starts_with_word |= kind == WORD && t->cells.size == 0;
    r->ends_with_word |= kind == WORD || *text == ':' || *text == '=';
    r->gap |= kind;
}

/* Takes a number, an outcome or any other word, and returns its length. */
static int read_word(reading *r, const char *at)
{
    static const char *const outcomes[] = {"loss", "win", "draw", "L", "W", "D"};
    int length = 1;
    while (is_in_a_word(at[length]) || (at[length] == '.' && is_in_a_word(at[length + 1])))
        length++;
    number value;
    if (strspn(at, "-.0123456789") >= (size_t)length) {
        if ((!parse_number(at, length, &value) || value > INT_MAX) && !*r->bad_number.text)
            snprintf(r->bad_number.text, NAME_SIZE, "%.*s", length, at);
        r->has_number = true;
        add_cell(r, (int)value);
        return length;
    }
    for (int i = 0; i < (int)COUNT(outcomes); i++)
        if (strncmp(at, outcomes[i], length) == 0 && !outcomes[i][length]) {
            add_cell(r, ~(i % 3));
            return length;
        }
    add_to_gap(r, WORD, at, length);
    return length;
}

static void read_cells(reading *r, const char *at)
{
    char separator = 0;
    for (bool has_empty_cell = false; *at;) {
        bool has_cells = r->table->cells.size > r->first_cell;
        /* Inside a table, a # with no blank after it starts a spreadsheet's error. */
        bool is_inside = r->table->cells.size > 0 || r->table->has_title || r->starts_with_word;
        if (strncmp(at, "//", 2) == 0 || (*at == '#' && (!is_inside || at[1] <= ' ')))
            break;
        if (is_in_a_word(*at) || (*at == '-' && isdigit((unsigned char)at[1]))) {
            r->gap |= has_empty_cell ? EMPTY : 0;
            has_empty_cell = false;
            separator = 0;
            at += read_word(r, at);
            continue;
        }
        /* Two separators of one kind have an empty cell between them. Tabs may also indent. */
        if (strchr(has_cells ? ",;\t" : ",;", *at)) {
            has_empty_cell |= *at == separator || !has_cells;
            separator = *at;
        }
        int kind = strncmp(at, "\"\"", 2) == 0 ? EMPTY
                   : strchr(BLANKS, *at)       ? 0
                   : strchr(",;", *at)         ? COMMA
                   : strchr("[]{}()", *at)     ? BRACKET
                                               : MARK;
        add_to_gap(r, kind | (has_empty_cell && kind == COMMA ? COMMAS : 0), at++, 1);
    }
}

/* A title stands above the table. It has no numbers, or else starts and ends with words. */
static bool is_title(const reading *r)
{
    number cells = r->table->cells.size;
    if (r->first_cell > 0 || !r->starts_with_word)
        return false;
    return r->has_number
               ? r->ends_with_word && cells <= MOST_CELLS_IN_A_TITLE && !r->has_title_with_numbers
               : cells <= 2;
}

static void read_line(reading *r, char *line)
{
    static const char *const wide_blanks[] = {"\xef\xbb\xbf", "\xc2\xa0", "\xe3\x80\x80"};
    for (size_t i = 0; i < COUNT(wide_blanks); i++)
        for (char *at = line; (at = strstr(at, wide_blanks[i]));)
            memset(at, ' ', strlen(wide_blanks[i]));
    typed_cells *t = r->table;
    *r = (reading){t, r->line + 1, t->cells.size,
                   (t->cells.size ? r->gap : r->gap & BRACKET) | NEW_LINE,
                   .has_title_with_numbers = r->has_title_with_numbers};
    /* A declaration, such as `int sg[100] = {`, is no part of the list that follows it. */
    const char *list = strchr(line, '=');
    list = list ? list + 1 + strspn(list + 1, " \t") : "";
    read_cells(r, t->cells.size == 0 && (*list == '{' || *list == '[') ? list : line);
    if (is_title(r)) {
        if (strstr(line, "lost positions"))
            fail(EXIT_REFUSED, "this lists the lost positions, not each heap's value; drop --lost");
        r->has_title_with_numbers |= r->has_number;
        t->has_title = true;
        t->has_lengths |= strstr(line, "length") != NULL;
        t->cells.size = t->gaps.size = r->gap = 0;
    } else if (*r->bad_number.text) {
        fail(EXIT_REFUSED, "line %lld: expected a whole number from 0 to %d, found %s", r->line,
             INT_MAX, quoted(r->bad_number.text));
    } else if (t->cells.size > r->first_cell) {
        PUSH(t->lines,
             (typed_line){(int)r->first_cell, (int)(t->cells.size - r->first_cell), (int)r->line});
    }
}

void read_typed_cells(typed_cells *t, number most_lines)
{
    reading r = {.table = t};
    char *line = NULL;
    size_t room = 0;
    if (isatty(STDIN_FILENO))
        fputs("Type g(0), g(1) and so on, then Ctrl-D.\n", stderr);
    for (ssize_t length;
         t->lines.size < most_lines && (length = getline(&line, &room, stdin)) > 0;) {
        if (strlen(line) != (size_t)length)
            fail(EXIT_REFUSED, "the input is UTF-16 or binary; save it as UTF-8");
        for (char *rest = line; rest && (rest == line || *rest != '\n');)
            read_line(&r, strsep(&rest, "\r"));
    }
    free(line);
    /* Anything but a word may follow the last cell. */
    PUSH(t->gaps, (unsigned char)(r.gap & WORD));
}
