/* Refuses a table that says who wins in words other than ours, as `4 False` does. */
#include "inner.h"

static bool is_outcome_beside(const typed_table *t, number cell)
{
    number next = cell + 1;
    return next < t->cells.size && t->cells.at[next] < 0 && gap_before(t, next)->line_breaks == 0;
}

/* Its numbers rise as heaps do, and each has an outcome or a word beside it. No form has that. */
static bool has_words_for_values(const typed_table *t)
{
    int latest_heap = -1;
    bool has_other_word = false;
    for (number cell = 0; cell < t->cells.size; cell++) {
        int heap = t->cells.at[cell];
        if (heap < 0 || is_outcome_beside(t, cell))
            continue;
        if (heap <= latest_heap || !gap_before(t, cell + 1)->after.has_word)
            return false;
        latest_heap = heap;
        has_other_word = true;
    }
    return has_other_word;
}

void refuse_other_words(const typed_table *t)
{
    if (t->first_ending.line_number > 0 && has_words_for_values(t))
        refuse("line %lld: %s stands in place of a value; " PRINT_OUTCOMES,
               t->first_ending.line_number, quoted(t->first_ending.words.text));
}
