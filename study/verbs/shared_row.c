/* The row of values that `period` and `guess` study: a table, a line of a grid, or stdin. */
#include "verbs.h"

#define USUAL_LAST 1000000
/* A grid that allows this many rows has no limit of its own, beyond the search's. */
#define OPEN_GRID 200

bool wants_line(const request *r)
{
    return r->row != NOT_GIVEN || r->column != NOT_GIVEN;
}

number last_in_line(const request *r, number usual)
{
    const rules *its = &r->game.rules;
    bool is_open = its->grid.largest >= OPEN_GRID;
    number fixed = GREATER(r->row, r->column);
    if (!its->grid.fill || (r->row != NOT_GIVEN && r->column != NOT_GIVEN))
        misuse("give --row or --column, not both, and only for a game of two numbers");
    if (fixed > (is_open ? LARGEST_IN_PAIR : its->grid.largest))
        too_large("the grid of %s does not reach %lld", its->id, fixed);
    return last_wanted(r, usual, is_open ? USUAL_LAST : its->grid.largest);
}

sequence searched_line(request *r, number last, budget limit)
{
    start_adviser(&r->adviser, &r->game, SEARCH);
    sequence s = search_line(&r->adviser, r->row, r->column, last, limit);
    /* With no --to, the line stops where the search does. */
    if (s.count == 0 || s.count <= r->to)
        too_large_to_search("%s %lld%s is too large to search; give a smaller --to",
                            wants_line(r) ? "cell" : "a heap of", s.count,
                            wants_line(r) ? " of that line" : "");
    if (s.first == s.count)
        refuse("that line of %s has no position up to %lld", r->game.rules.id, s.count - 1);
    return s;
}

static sequence table_of_one_heap(request *r, budget limit)
{
    recurrence *table = &r->adviser.table;
    const part_rules *parts = &r->game.rules.parts;
    if (!parts->options || r->game.kind == USER_PAIRS)
        misuse("%s has %s, not one row of values, so it has no period and no formula; try %s",
               r->game.rules.id, r->game.kind == USER_LISTS ? "whole positions" : "a grid",
               r->game.rules.grid.fill ? "--row K or --column K, or `grundy table`"
                                       : "`grundy why`");
    number last = last_wanted(r, USUAL_LAST, parts->largest_take ? LONGEST_TABLE : parts->largest);
    bool may_end_early = is_users(&r->game) && r->to == NOT_GIVEN;
    start_table(table, &r->game, limit);
    pattern proved = prove_period(table, 1 + (may_end_early ? LAST_REQUIRED : last));
    if (!may_end_early)
        return (sequence){table->values.at, table->values.size, proved, BY_VALUE, 0};
    sequence s = extend_despite_mistakes(table, last);
    /* The first heap with a move has only options of value 0, so its own value is 1. */
    for (number n = 0; n < s.count; n++)
        r->child_saw_a_move |= s.values[n] != 0;
    return s;
}

sequence sequence_for(request *r, budget usual)
{
    budget limit = r->to == NOT_GIVEN ? usual : NO_BUDGET;
    limit.seconds *= is_users(&r->game);
    sequence s = wants_line(r) ? searched_line(r, last_in_line(r, USUAL_LAST), limit)
                 : r->reads_values
                     ? read_sequence(r->from, r->to == NOT_GIVEN ? LARGEST : r->to + 1)
                     : table_of_one_heap(r, limit);
    clear_progress();
    number end = s.first;
    while (end < s.count && s.values[end] != EMPTY_CELL)
        end++;
    if (end < s.count)
        remark("the line ends at %lld, since its next cell is not a legal position\n", end - 1);
    s.count = end;
    memset(s.values, 0, (size_t)s.first * sizeof *s.values);
    if (s.first > 0)
        remark("the table starts at %lld, so %s assumed to be lost, with the value 0\n", s.first,
               s.first > 1 ? "each earlier heap is" : "heap 0 is");
    return s;
}

const char *proof_name(const game *g)
{
    return g->rules.parts.is_octal ? "the Guy-Smith theorem"
                                   : "a repeated window as long as the largest move";
}

/* A user's variant is most often a take, which shows only once the table is past it. */
const char *why_too_short(const game *g, number count, number times)
{
    if (g->rules.parts.largest_take && enter_game(g)->parts.largest_take() > count / times)
        return "the table is too short beside the largest move";
    return is_users(g) && g->variant > count / 2 ? "the table is too short beside the variant"
                                                 : NULL;
}
