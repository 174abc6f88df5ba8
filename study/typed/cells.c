/* Splits a line of a typed table into its cells and the gaps between them. */
#include "inner.h"

static void add_sign(reading *r, char sign)
{
    if (r->signs.size == LONGEST_GAP)
        too_large("line %lld: too much stands between two numbers", r->line_number);
    /* How many words stand together tells nothing. */
    if (sign != WORD || r->signs.size == 0 || r->signs.at[r->signs.size - 1] != WORD)
        PUSH(r->signs, (unsigned char)sign);
}

void end_gap(reading *r)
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
    if (t->cells.size == 0) {
        t->first_stray = (label){""};
        t->has_capitals_in_front = r->line.ends_with_capitals;
    }
    if (r->line.has_cell) {
        compare_words(r, t->cells.at[t->cells.size - 1], AFTER_OUTCOME, r->line.latest_words);
        compare_words(r, cell, BEFORE_OUTCOME, r->line.latest_words);
    } else {
        r->line.leading_words = r->line.latest_words;
    }
    end_gap(r);
    PUSH(t->cells, cell);
    r->line.has_cell = true;
    r->line.ends_with_word = false;
    r->line.latest_words = 0;
    r->line.last_words = NULL;
}

static bool is_in_a_word(char byte)
{
    return isalnum((unsigned char)byte) || byte == '_' || !isascii(byte);
}

static void note_stray(reading *r, const char *text, int length)
{
    typed_table *t = r->table;
    bool starts_a_line = is_in_a_word(*text) && !r->line.starts_with_word;
    if (t->cells.size > 0 ? !*t->first_stray.text : starts_a_line)
        snprintf(t->first_stray.text, NAME_SIZE, "%.*s", length, text);
}

static void note_ending(reading *r)
{
    typed_table *t = r->table;
    ending *first = &t->first_ending;
    const char *words = r->line.last_words;
    bool follows_a_number = words && r->line.has_number && t->cells.at[t->cells.size - 1] >= 0;
    if (first->line_number > 0 || !follows_a_number)
        return;
    snprintf(first->words.text, NAME_SIZE, "%.*s", (int)(r->line.last_words_end - words), words);
    first->line_number = r->line_number;
}

/* The marks of Chinese text and the full-width digits need no blank to part them from a number. */
static bool starts_a_wide_sign(const char *at)
{
    return strncmp(at, "\xe3\x80", 2) == 0 || strncmp(at, "\xef\xbc", 2) == 0;
}

static int word_length(const char *word)
{
    const char *at = word + 1;
    while ((is_in_a_word(*at) && !starts_a_wide_sign(at)) || (*at == '.' && is_in_a_word(at[1])))
        at++;
    return (int)(at - word);
}

/* A sign, a fraction and a full-width digit count too, so that they are refused and not skipped. */
static bool is_numeric(const char *word, int length)
{
    bool is_wide_digit =
        word[0] == '\xef' && word[1] == '\xbc' && word[2] >= '\x90' && word[2] <= '\x99';
    return is_wide_digit || strspn(word, "-.0123456789") >= (size_t)length;
}

typedef enum { NO_OUTCOME, AS_WE_SPELL_IT, WITH_CAPITALS } spelling;

static spelling parse_outcome(const char *word, int length, outcome *result)
{
    static const struct {
        const char *word;
        outcome meaning;
    } known[] = {{"win", WIN}, {"loss", LOSS}, {"lose", LOSS}, {"draw", DRAW},
                 {"W", WIN},   {"L", LOSS},    {"D", DRAW}};
    for (size_t i = 0; i < COUNT(known); i++) {
        if ((size_t)length != strlen(known[i].word))
            continue;
        *result = known[i].meaning;
        if (strncmp(word, known[i].word, length) == 0)
            return AS_WE_SPELL_IT;
        if (length > 1 && strncasecmp(word, known[i].word, length) == 0)
            return WITH_CAPITALS;
    }
    return NO_OUTCOME;
}

static void read_numeric(reading *r, const char *word, int length)
{
    number value;
    bool is_bad = !parse_number(word, length, &value) || value > INT_MAX;
    if (is_bad && !*r->line.bad_number.text)
        snprintf(r->line.bad_number.text, NAME_SIZE, "%.*s", length, word);
    if (r->table->first_line_with_a_number == 0)
        r->table->first_line_with_a_number = r->line_number;
    r->line.has_number = true;
    add_cell(r, (int)value);
}

static void read_other_word(reading *r, const char *word, int length)
{
    note_stray(r, word, length);
    add_sign(r, WORD);
    r->line.starts_with_word |= r->table->cells.size == 0;
    r->line.ends_with_word = true;
    if (!r->line.last_words)
        r->line.last_words = word;
    r->line.last_words_end = word + length;
    for (int i = 0; i < length; i++)
        r->line.latest_words = r->line.latest_words * 257 + (unsigned char)word[i];
}

static void read_word(reading *r, const char *word, int length)
{
    outcome result = LOSS;
    spelling found = parse_outcome(word, length, &result);
    bool takes_capitals = r->line_number >= r->table->any_case_from;
    if (found == AS_WE_SPELL_IT || (found == WITH_CAPITALS && takes_capitals))
        add_cell(r, ~(int)result);
    else
        read_other_word(r, word, length);
    r->has_outcome |= found != NO_OUTCOME;
    r->line.outcomes += found != NO_OUTCOME;
    r->line.has_other_text |= found == NO_OUTCOME;
    r->line.ends_with_capitals = found == WITH_CAPITALS;
    r->table->has_capitals |= found == WITH_CAPITALS;
}

static void note_mark(reading *r, const char *at)
{
    note_stray(r, at, 1);
    r->line.has_other_text |= r->line.outcomes > 0;
    r->line.ends_with_capitals = false;
}

static void read_sign(reading *r, const char *at)
{
    if (at[0] == '"' && at[1] == '"') {
        add_sign(r, EMPTY_QUOTES);
    } else if (!strchr(BLANKS, *at)) {
        if (!strchr(SEPARATORS, *at))
            note_mark(r, at);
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

/* A declaration, such as `int sg[100] = {`, is no part of the list that follows it. */
static const char *after_declaration(const char *line)
{
    const char *list = strchr(line, '=');
    if (!list)
        return line;
    list += 1 + strspn(list + 1, " \t");
    return *list == '{' || *list == '[' ? list : line;
}

void read_cells(reading *r, const char *line)
{
    const char *at = r->table->cells.size == 0 ? after_declaration(line) : line;
    r->line = (line_facts){0};
    while (*at && !starts_a_comment(r, at)) {
        if (is_in_a_word(*at) || (*at == '-' && isdigit((unsigned char)at[1]))) {
            int length = word_length(at);
            if (is_numeric(at, length))
                read_numeric(r, at, length);
            else
                read_word(r, at, length);
            at += length;
        } else {
            read_sign(r, at++);
        }
    }
    r->line.has_comment = *at != '\0';
    note_ending(r);
    if (r->line.has_cell) {
        int last = r->table->cells.at[r->table->cells.size - 1];
        compare_words(r, last, LINE_START, r->line.leading_words);
        compare_words(r, last, LINE_END, r->line.latest_words);
    }
}

void end_line(reading *r)
{
    if (*r->line.bad_number.text)
        reject("line %lld: expected a whole number from 0 to %d, found %s", r->line_number, INT_MAX,
               quoted(r->line.bad_number.text));
    add_sign(r, '\n');
    r->line_number++;
}
