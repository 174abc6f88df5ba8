/* Splits a table on stdin into its cells and the gaps between them, and drops its titles. */
#include "games.h"

/* Also a spreadsheet's quotes, Ctrl-Z, and the bytes of a BOM and of the wide spaces. */
#define BLANKS " \n\"'\x1a\xef\xbb\xbf\xc2\xa0\xe3\x80"
#define MOST_CELLS_IN_A_TITLE 40
#define LONGEST_GAP 1000000

/* What is known of the line in hand. */
typedef struct {
    bool has_number, starts_with_word, ends_with_word, has_comment;
    label bad_number;
} line_facts;

typedef struct {
    typed_table *table;
    number line_number, lines_with_cells;
    line_facts line;
    bool has_title, has_title_with_numbers;
    /* The signs since the last cell, and each different gap so far. */
    number_list signs;
    store gaps;
} reading;

static void add_sign(reading *r, char sign)
{
    if (r->signs.size == LONGEST_GAP)
        too_large("line %lld: too much stands between two numbers", r->line_number);
    /* How many words stand together tells nothing. */
    if (sign != WORD || r->signs.size == 0 || r->signs.at[r->signs.size - 1] != WORD)
        PUSH(r->signs, (unsigned char)sign);
}

static void end_gap(reading *r)
{
    typed_table *t = r->table;
    int kind = index_of(&r->gaps, 0, &r->signs);
    if (kind > USHRT_MAX)
        too_large("line %lld: the numbers are parted in too many ways", r->line_number);
    if (kind == t->kinds_of_gap.size)
        PUSH(t->kinds_of_gap, gap_from(&r->signs));
    PUSH(t->gaps, (unsigned short)kind);
    r->signs.size = 0;
}

static void add_cell(reading *r, int cell)
{
    typed_table *t = r->table;
    if (t->cells.size == 0)
        t->first_stray = (label){""};
    end_gap(r);
    PUSH(t->cells, cell);
    r->line.ends_with_word = false;
}

static void note_stray(reading *r, const char *text, int length)
{
    if (!*r->table->first_stray.text)
        snprintf(r->table->first_stray.text, NAME_SIZE, "%.*s", length, text);
}

static bool is_in_a_word(char byte)
{
    return isalnum((unsigned char)byte) || byte == '_' || (byte & 128 && !strchr(BLANKS, byte));
}

static int word_length(const char *at)
{
    int length = 1;
    while (is_in_a_word(at[length]) || (at[length] == '.' && is_in_a_word(at[length + 1])))
        length++;
    return length;
}

/* A sign, a fraction and a full-width digit count too, so that they are refused and not skipped. */
static bool is_numeric(const char *word, int length)
{
    bool is_wide_digit = word[0] == '\xbc' && word[1] >= '\x90' && word[1] <= '\x99';
    return is_wide_digit || strspn(word, "-.0123456789") >= (size_t)length;
}

static bool parse_outcome(const char *word, int length, outcome *result)
{
    static const char *const words[] = {[LOSS] = "loss", [WIN] = "win", [DRAW] = "draw"};
    for (*result = LOSS; *result <= DRAW; ++*result) {
        const char *whole = words[*result];
        if (length == 1 && *word == toupper(*whole))
            return true;
        if ((size_t)length == strlen(whole) && strncmp(word, whole, length) == 0)
            return true;
    }
    return false;
}

static void read_word(reading *r, const char *word, int length)
{
    number value;
    outcome result;
    if (is_numeric(word, length)) {
        bool is_bad = !parse_number(word, length, &value) || value > INT_MAX;
        if (is_bad && !*r->line.bad_number.text)
            snprintf(r->line.bad_number.text, NAME_SIZE, "%.*s", length, word);
        r->line.has_number = true;
        add_cell(r, (int)value);
    } else if (parse_outcome(word, length, &result)) {
        add_cell(r, ~(int)result);
    } else {
        note_stray(r, word, length);
        add_sign(r, WORD);
        r->line.starts_with_word |= r->table->cells.size == 0;
        r->line.ends_with_word = true;
    }
}

static void read_sign(reading *r, const char *at)
{
    if (at[0] == '"' && at[1] == '"') {
        add_sign(r, EMPTY_QUOTES);
    } else if (!strchr(BLANKS, *at)) {
        if (!strchr(SEPARATORS, *at))
            note_stray(r, at, 1);
        add_sign(r, *at);
        r->line.ends_with_word |= *at == ':' || *at == '=';
    }
}

static bool starts_a_comment(const reading *r, const char *at)
{
    /* Inside a table, a # with no blank after it starts a spreadsheet's error. */
    bool is_inside = r->table->cells.size > 0 || r->has_title || r->line.starts_with_word;
    if (*at == '#')
        return !is_inside || (unsigned char)at[1] <= ' ';
    return at[0] == '/' && at[1] == '/';
}

static void read_tokens(reading *r, const char *at)
{
    while (*at && !starts_a_comment(r, at)) {
        if (is_in_a_word(*at) || (*at == '-' && isdigit((unsigned char)at[1]))) {
            int length = word_length(at);
            read_word(r, at, length);
            at += length;
        } else {
            read_sign(r, at++);
        }
    }
    r->line.has_comment = *at != '\0';
}

/* A declaration, such as `int sg[100] = {`, is no part of the list that follows it. */
static const char *after_declaration(const char *line)
{
    const char *list = strchr(line, '=');
    if (!list)
        return line;
    list += 1 + strspn(list + 1, " \t");
    return *list == '{' || *list == '[' ? list : line;
}

/* A title has no numbers, or else starts and ends with words. Two outcomes may head columns. */
static bool is_title(const reading *r, const char *line)
{
    number count = r->table->cells.size;
    if (is_own_title(line) && !r->line.has_comment)
        return true;
    if (!r->line.starts_with_word)
        return false;
    if (!r->line.has_number)
        return count <= 2;
    return count <= MOST_CELLS_IN_A_TITLE && r->line.ends_with_word && !r->has_title_with_numbers;
}

static void drop_title(reading *r)
{
    r->has_title = true;
    r->has_title_with_numbers |= r->line.has_number;
    r->table->cells.size = r->table->gaps.size = r->signs.size = 0;
    r->table->lines_above = r->line_number - 1;
}

/* In place of the first value, such a word would pass for a title and shift all the others. */
static void refuse_placeholder(const reading *r, const char *line)
{
    static const char *const words[] = {
        "nan", "inf", "infinity", "n/a",     "na",      "null",  "none",  "undefined",
        "-",   "?",   "#n/a",     "#div/0!", "#value!", "#num!", "#ref!", "#name?"};
    line += strspn(line, BLANKS "\t");
    bool is_bullet = line[0] == '-' && line[1] == ' ';
    size_t length = strcspn(line, BLANKS SEPARATORS);
    const char *next = line + length + strspn(line + length, BLANKS SEPARATORS);
    for (size_t i = 0; i < COUNT(words) && !is_bullet && !isalpha((unsigned char)*next); i++)
        if (length == strlen(words[i]) && strncasecmp(line, words[i], length) == 0)
            refuse("line %lld: expected a value for heap 0, found \"%.*s\"", r->line_number,
                   (int)length, line);
}

static bool is_in_brackets(const reading *r)
{
    bool is_open = false;
    for (number i = 0; i < r->signs.size; i++)
        if (strchr(OPENERS CLOSERS, (int)r->signs.at[i]))
            is_open = strchr(OPENERS, (int)r->signs.at[i]) != NULL;
    return is_open;
}

static void read_line(reading *r, const char *line)
{
    typed_table *t = r->table;
    number cells_before = t->cells.size;
    bool may_be_title = cells_before == 0 && !is_in_brackets(r);
    r->line_number++;
    r->line = (line_facts){0};
    if (cells_before == 0)
        refuse_placeholder(r, line);
    read_tokens(r, cells_before == 0 ? after_declaration(line) : line);
    if (may_be_title && is_title(r, line)) {
        read_header(t, line, r->line_number);
        drop_title(r);
    } else if (*r->line.bad_number.text) {
        refuse("line %lld: expected a whole number from 0 to %d, found %s", r->line_number, INT_MAX,
               quoted(r->line.bad_number.text));
    }
    add_sign(r, '\n');
    r->lines_with_cells += t->cells.size > cells_before;
    /* No form has fewer values than lines, or than half its cells. */
    t->is_cut_short = GREATER(r->lines_with_cells, t->cells.size / 2) > LONGEST_TABLE + 1;
}

void read_typed_table(typed_table *t)
{
    reading r = {.table = t};
    char *line = NULL;
    size_t room = 0;
    if (isatty(STDIN_FILENO))
        fputs("Type g(0), g(1) and so on, then Ctrl-D.\n", stderr);
    for (ssize_t length; !t->is_cut_short && (length = getline(&line, &room, stdin)) > 0;) {
        if (strlen(line) != (size_t)length)
            refuse("the input is UTF-16 or binary; save it as UTF-8");
        /* A CR ends a line too, unless the LF that follows does. */
        for (char *rest = line; rest && (rest == line || *rest != '\n');)
            read_line(&r, strsep(&rest, "\r"));
    }
    end_gap(&r);
    free(line);
    list_free(&r.signs);
    empty_store(&r.gaps);
}
