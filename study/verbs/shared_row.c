/* The row of values that `period` and `guess` study: a game's table, or one from stdin. */
#include "verbs.h"

sequence sequence_for(request *r, number usual_last, budget usual_budget)
{
    recurrence *table = &r->adviser.table;
    const part_rules *parts = &r->game.rules.parts;
    if (r->reads_values)
        return read_sequence(r->to == NOT_GIVEN ? LARGEST : r->to + 1);
    if (!parts->options || r->game.kind == USER_PAIRS)
        fail(
            EXIT_USAGE,
            "%s has a grid, not one row of values, so it has no period and no formula; try `grundy "
            "table`",
            r->game.rules.id);
    number count =
        1 + last_wanted(r, usual_last, parts->largest_take ? LONGEST_TABLE : parts->largest);
    usual_budget.seconds *= is_users(&r->game);
    start_table(table, &r->game, r->to == NOT_GIVEN ? usual_budget : NO_BUDGET);
    pattern proved = prove_period(table, count);
    clear_progress();
    return (sequence){table->values.at, table->values.size, proved, false};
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
