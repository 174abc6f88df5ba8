/* Refuses a table that says who wins in words other than ours, as `4 False` and `4 second win` do.
 */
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
        reject("line %lld: %s stands in place of a value; " PRINT_OUTCOMES,
               t->first_ending.line_number, quoted(t->first_ending.words.text));
}

void compare_words(reading *r, int cell, place_of_words place, uint64_t hash)
{
    if (cell >= 0)
        return;
    seen_words *earlier = &r->words_beside[~cell][place];
    r->table->do_words_differ |= earlier->is_seen && earlier->hash != hash;
    *earlier = (seen_words){true, hash};
}

/* Where no outcome tells won from lost, the other words do, as in `first win` and `second win`. */
void refuse_telling_words(const typed_table *t, const sequence *s)
{
    bool occurs[DRAW + 1] = {false};
    if (s->measure != BY_OUTCOME || !t->do_words_differ)
        return;
    for (number n = s->first; n < s->count; n++)
        occurs[s->values[n]] = true;
    if (!occurs[WIN] || !occurs[LOSS])
        reject("rows with the same outcome differ in their other words, which may be what says "
               "who wins; print only win, loss or draw, for the player to move");
}

void require_a_sure_first_outcome(const typed_table *t)
{
    number first_length = line_length(t, 0);
    bool may_be_title = t->any_case_from != LARGEST && first_length < line_length(t, first_length);
    /* As in `Lose, win, win`, and in `Win` above a longer line. */
    if (t->has_capitals_in_front || may_be_title)
        reject("line %lld may be a title or hold a value; put a # before a title", line_of(t, 0));
}

/* `Lose` above `win` is shaped like the row below it. A second reading would only be a guess. */
void refuse_doubtful_title(const typed_table *t)
{
    if (t->doubtful_title.outcomes >= line_length(t, 0))
        refuse(
            "line %lld may be a title or hold a value; use one letter case, or put \"# \" before "
            "a title",
            t->doubtful_title.line_number);
}
