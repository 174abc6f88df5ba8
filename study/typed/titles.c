/* Tells the titles above a typed table from its first row. */
#include "inner.h"

#define MOST_CELLS_IN_A_TITLE 40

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
            reject("line %lld: expected a value for heap %lld, found \"%.*s\"", r->line_number,
                   r->table->first_heap, (int)length, line);
}

static bool is_in_brackets(const reading *r)
{
    bool is_open = false;
    for (number i = 0; i < r->signs.size; i++)
        if (strchr(OPENERS CLOSERS, (int)r->signs.at[i]))
            is_open = strchr(OPENERS, (int)r->signs.at[i]) != NULL;
    return is_open;
}

/* A title has no numbers, or else starts and ends with words. Two outcomes may head columns. */
static bool is_title(const reading *r, bool may_have_numbers)
{
    number count = r->table->cells.size;
    if (!r->line.starts_with_word)
        return false;
    if (!r->line.has_number)
        return count <= 2;
    return may_have_numbers && count <= MOST_CELLS_IN_A_TITLE && r->line.ends_with_word;
}

/* The line in hand must be the only one with cells. */
static shape shape_of(const reading *r, const char *line)
{
    shape its = {.after = hash_of(0, &r->signs), .first_cell = r->table->cells.at[0]};
    for (; *line && !isdigit((unsigned char)*line); line++)
        if (*line != ' ')
            its.start = hash_of((unsigned char)*line, VIEW(&its.start, 1));
    for (number cell = 1; cell < r->table->cells.size; cell++)
        its.between = hash_of(1 + r->table->gaps.at[cell], VIEW(&its.between, 1));
    return its;
}

/* The ends need not agree, as only some rows may have a remark, such as `g(0) = 0 lost`. */
static bool is_a_row(shape title, shape below)
{
    return title.start == below.start && title.between == below.between;
}

static bool may_be_row_of_heap_0(shape title, shape below)
{
    return title.between == below.between && title.after == below.after && title.first_cell == 0 &&
           below.first_cell == 1;
}

static void start_table_at(reading *r, number line_number)
{
    r->table->cells.size = r->table->gaps.size = r->signs.size = 0;
    r->table->first_ending = (ending){0};
    r->table->do_words_differ = false;
    memset(r->words_beside, 0, sizeof r->words_beside);
    r->table->lines_above = line_number - 1;
    r->line_number = line_number;
    r->line = (line_facts){0};
}

static void drop_title(reading *r, const char *line)
{
    if (r->line_number > LONGEST_GAP)
        too_large("there are too many titles: the limit is %d lines", LONGEST_GAP);
    read_header(r->table, line, r->line_number);
    if (!r->line.has_other_text && r->line.outcomes > r->table->doubtful_title.outcomes) {
        r->table->doubtful_title.line_number = r->line_number;
        r->table->doubtful_title.outcomes = r->line.outcomes;
    }
    r->has_title = true;
    start_table_at(r, r->line_number);
}

/* What stood between the two rows had no numbers, and stays out. */
static void read_again_from(const numbered_title *first_row, reading *r, const char *second_row)
{
    number line_number = r->line_number;
    start_table_at(r, first_row->line_number);
    read_cells(r, first_row->text);
    while (r->line_number < line_number)
        end_line(r);
    read_cells(r, second_row);
}

void read_line_at_the_top(reading *r, const char *line, numbered_title *title)
{
    bool may_be_title = !is_in_brackets(r);
    refuse_placeholder(r, line);
    read_cells(r, line);
    if (may_be_title && is_own_title(line) && !r->line.has_comment) {
        drop_title(r, line);
    } else if (may_be_title && is_title(r, !title->text)) {
        if (r->line.has_number)
            *title = (numbered_title){strdup(line), r->line_number, shape_of(r, line)};
        drop_title(r, line);
    } else if (title->text && r->line.has_number) {
        shape below = shape_of(r, line);
        if (is_a_row(title->shape, below))
            read_again_from(title, r, line);
        else if (may_be_row_of_heap_0(title->shape, below))
            reject("line %lld may be a title or the row of heap 0; put a # before a title, and "
                   "start all rows alike",
                   title->line_number);
    }
}
