/* What the gaps of a typed table say: where its lines are, and what stands beside a cell. */
#include "inner.h"

static int count_signs(const char *signs, size_t length, const char *wanted)
{
    int count = 0;
    for (size_t i = 0; i < length; i++)
        count += strchr(wanted, signs[i]) != NULL;
    return count;
}

static filling filling_from(const char *signs, size_t length)
{
    int words = count_signs(signs, length, (const char[]){WORD, '\0'});
    int quotes = count_signs(signs, length, (const char[]){EMPTY_QUOTES, '\0'});
    int others = count_signs(signs, length, SEPARATORS "\n");
    char *copy = memcpy(allocate_zeros(length), signs, length);
    return (filling){.signs = copy,
                     .commas = count_signs(signs, length, ",;"),
                     .tabs = count_signs(signs, length, "\t"),
                     .empty_quotes = quotes,
                     .has_word = words > 0,
                     .has_mark = words + quotes + others < (int)length};
}

gap gap_from(const number_list *signs)
{
    char *text = allocate_zeros((size_t)signs->size);
    for (number i = 0; i < signs->size; i++)
        text[i] = (char)signs->at[i];
    const char *last_break = strrchr(text, '\n');
    const char *last_line = last_break ? last_break + 1 : text;
    gap made = {.whole = filling_from(text, strlen(text)),
                .after = filling_from(text, strcspn(text, "\n")),
                .before = filling_from(last_line, strlen(last_line)),
                .line_breaks = count_signs(text, strlen(text), "\n")};
    free(text);
    return made;
}

const gap *gap_before(const typed_table *t, number cell)
{
    return &t->kinds_of_gap.at[t->gaps.at[cell]];
}

number next_line(const typed_table *t, number cell)
{
    do
        cell++;
    while (cell < t->cells.size && gap_before(t, cell)->line_breaks == 0);
    return cell;
}

number line_length(const typed_table *t, number start)
{
    return start < t->cells.size ? next_line(t, start) - start : 0;
}

number line_of(const typed_table *t, number cell)
{
    number line = t->lines_above + 1;
    for (number i = 0; i <= LESSER(cell, t->cells.size - 1); i++)
        line += gap_before(t, i)->line_breaks;
    return line;
}

bool is_plain(const filling *f)
{
    return !f->has_word && !f->has_mark;
}

bool is_same(const filling *a, const filling *b)
{
    return a == b || strcmp(a->signs, b->signs) == 0;
}

int empty_cells_in(const filling *f)
{
    int separators = GREATER(f->commas, f->tabs);
    return GREATER(separators - 1, f->empty_quotes);
}
