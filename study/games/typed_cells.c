/* Splits a table on stdin into its cells, and notes what stands between them. */
#include "games.h"

/* Also a spreadsheet's quotes, Ctrl-Z, and the bytes of a BOM and of the wide spaces. */
#define BLANKS " \t\n\"'\x1a\xef\xbb\xbf\xc2\xa0\xe3\x80"
#define MOST_CELLS_IN_A_TITLE 40

/* What one line adds to the table, until it is known not to be a title. */
typedef struct {
    typed_cells *table;
    int line, gap;
    bool has_title, has_title_with_numbers, has_number, starts_with_word, ends_with_word;
    label bad_number;
} reading;

static bool is_in_a_word(char byte)
{
    return isalnum((unsigned char)byte) || byte == '_' || (byte & 128 && !strchr(BLANKS, byte));
}

static int add_cell(reading *r, int cell, int length)
{
    if (r->table->cells.size > 2 * (number)LONGEST_TABLE + 1)
        too_large("line %d: the limit is the value of heap %d", r->line, LONGEST_TABLE);
    if (r->table->cells.size == 0)
        *r->table->first_stray.text = '\0';
    PUSH(r->table->cells, cell);
    PUSH(r->table->gaps, r->gap);
    r->gap = 0;
    r->ends_with_word = false;
    return length;
}

static int add_to_gap(reading *r, int kind, const char *text, int length)
{
    if (kind & (WORD | MARK) && !*r->table->first_stray.text)
        snprintf(r->table->first_stray.text, NAME_SIZE, "%.*s", length, text);
    r->starts_with_word |= kind & WORD && r->table->cells.size == 0;
    r->ends_with_word |= kind & WORD || *text == ':' || *text == '=';
    r->gap |= kind;
    return length;
}

/* Takes a number, an outcome or any other word. Like the two above, it returns the length. */
static int read_word(reading *r, const char *at)
{
    static const char *const outcomes[] = {"loss", "win", "draw", "L", "W", "D"};
    int length = 1;
    while (is_in_a_word(at[length]) || (at[length] == '.' && is_in_a_word(at[length + 1])))
        length++;
    for (int i = 0; i < (int)COUNT(outcomes); i++)
        if (strncmp(at, outcomes[i], length) == 0 && !outcomes[i][length])
            return add_cell(r, ~(i % 3), length);
    bool is_wide_digit = at[0] == '\xbc' && at[1] >= '\x90' && at[1] <= '\x99';
    if (strspn(at, "-.0123456789") < (size_t)length && !is_wide_digit)
        return add_to_gap(r, WORD | LABEL, at, length);
    number value;
    if ((!parse_number(at, length, &value) || value > INT_MAX) && !*r->bad_number.text)
        snprintf(r->bad_number.text, NAME_SIZE, "%.*s", length, at);
    r->has_number = true;
    return add_cell(r, (int)value, length);
}

/* Two separators of one kind have an empty cell between them, but tabs may also indent. */
static int kind_of_separator(const char *at, int gap)
{
    if (strncmp(at, "\"\"", 2) == 0 || (strchr(",;", *at) && gap & COMMA))
        return EMPTY | COMMAS;
    if (strchr(",;", *at))
        return gap & NEW_LINE && !(gap & LABEL) ? COMMA | EMPTY : COMMA;
    if (*at == '\t' && !(gap & NEW_LINE))
        return gap & TAB ? EMPTY : TAB;
    return strchr(BLANKS, *at) ? 0 : strchr("[]{}()", *at) ? BRACKET : MARK;
}

static void read_cells(reading *r, const char *at)
{
    while (*at && strncmp(at, "//", 2) != 0) {
        /* Inside a table, a # with no blank after it starts a spreadsheet's error. */
        bool is_inside = r->table->cells.size > 0 || r->has_title || r->starts_with_word;
        if (*at == '#' && (!is_inside || at[1] <= ' '))
            break;
        if (is_in_a_word(*at) || (*at == '-' && isdigit((unsigned char)at[1])))
            at += read_word(r, at);
        else
            at += add_to_gap(r, kind_of_separator(at, r->gap), at, 1);
    }
}

/* Only the headers that `grundy table` prints say what a table holds. */
static void read_title(reading *r, const char *line)
{
    char column[16] = "";
    if (strchr(line, '\t'))
        sscanf(strrchr(line, '\t'), "%15s", column);
    if (strstr(line, "lost positions"))
        refuse("this lists the lost positions, not each heap's value; drop --lost");
    if (strstr(line, "; across: "))
        refuse("line %d: of a grid just one --row or --column is read", r->line);
    bool is_length = strcmp(column, "length") == 0;
    r->table->has_heaps = is_length || !strcmp(column, "value") || !strcmp(column, "outcome");
    r->table->has_lengths |= is_length || strstr(line, ": lengths of play");
    r->has_title_with_numbers |= r->has_number;
    r->has_title = true;
    r->table->cells.size = r->table->gaps.size = r->gap = 0;
}

static void read_line(reading *r, const char *line)
{
    typed_cells *t = r->table;
    int first = (int)t->cells.size, gap = r->gap & (first > 0 ? ~(LABEL | EMPTY | TAB) : BRACKET);
    *r = (reading){t, r->line + 1, gap | NEW_LINE, r->has_title,
                   .has_title_with_numbers = r->has_title_with_numbers};
    /* A declaration, such as `int sg[100] = {`, is no part of the list that follows it. */
    const char *list = strchr(line, '=');
    list = list ? list + 1 + strspn(list + 1, " \t") : "";
    read_cells(r, first == 0 && (*list == '{' || *list == '[') ? list : line);
    int count = (int)t->cells.size - first;
    /* A title stands above the table. It has no numbers, or else starts and ends with words. */
    bool is_short = count <= (r->has_number ? MOST_CELLS_IN_A_TITLE : 2);
    if (r->starts_with_word && is_short &&
        (!r->has_number || (r->ends_with_word && !r->has_title_with_numbers)))
        read_title(r, line);
    else if (*r->bad_number.text)
        refuse("line %d: expected a whole number from 0 to %d, found %s", r->line, INT_MAX,
               quoted(r->bad_number.text));
    else if (count > 0)
        PUSH(t->lines, (typed_line){first, count, r->line});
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
            refuse("the input is UTF-16 or binary; save it as UTF-8");
        for (char *rest = line; rest && (rest == line || *rest != '\n');)
            read_line(&r, strsep(&rest, "\r"));
    }
    free(line);
    /* Anything but a word may follow the last cell. The spare gaps let a reader look ahead. */
    for (int spare = 0; spare < 3; spare++)
        PUSH(t->gaps, NEW_LINE | (r.gap & WORD));
}
