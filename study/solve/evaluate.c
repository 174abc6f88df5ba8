/* What a position is worth, by the adviser's method. */
#include "solve.h"

static int measure_of(adviser *a, const number_list *p, measure wanted)
{
    return measure_position(&a->memos[wanted], a->game, wanted, p, a->search_work);
}

number value_of_part(adviser *a, number part)
{
    const rules *r = enter_game(a->game);
    if (a->method == THEOREM)
        return a->game->strategy.value(part);
    if (a->game->kind == USER_PAIRS)
        return measure_of(a, VIEW(&part, 1), BY_VALUE);
    if (part < a->table.values.size)
        return a->table.values.at[part];
    if (a->period.period > 0)
        return periodic_value(a->table.values.at, a->period, part);
    if (part > r->parts.largest)
        too_large("a %s of %lld is too large: the limit for %s is %lld%s", r->parts.name, part,
                  r->id, r->parts.largest,
                  a->method == PERIOD ? ", and no period was proved within it" : "");
    return values_up_to(&a->table, part)[part];
}

number xor_of_parts(adviser *a, const number_list *parts)
{
    number total = 0;
    /* Parts tend to come in order, and one that is too large should be refused at once. */
    for (number i = parts->size - 1; i >= 0; i--)
        total ^= value_of_part(a, parts->at[i]);
    return total;
}

/* For a position that has not yet fallen into parts, such as an unbroken ring. */
static outcome outcome_by_moves(adviser *a, const number_list *p)
{
    move_set moves = {0};
    outcome result = LOSS;
    collect_all_moves(&moves, a->game, p);
    for (number i = 0; i < moves.starts.size && result == LOSS; i++)
        result = opposite(evaluate(a, position_after(&moves, i)));
    free_moves(&moves);
    return result;
}

verdict verdict_on(adviser *a, const number_list *p)
{
    static number_list parts;
    const game *g = a->game;
    if (a->method == SEARCH) {
        verdict found = search_position(&a->search, g, p, a->search_work);
        /* Pairs have no draws unless they have a cycle, which this refuses by name. */
        if (g->kind == USER_PAIRS && found.outcome == DRAW)
            measure_of(a, p, BY_VALUE);
        return found;
    }
    enter_game(g);
    if (a->method == THEOREM && g->strategy.outcome)
        return (verdict){g->strategy.outcome(p), 0};
    if (!find_parts(g, p, &parts))
        return (verdict){outcome_by_moves(a, p), 0};
    return (verdict){xor_of_parts(a, &parts) != 0 ? WIN : LOSS, 0};
}

outcome evaluate(adviser *a, const number_list *p)
{
    return verdict_on(a, p).outcome;
}

outcome evaluate_quickly(adviser *a, const number_list *p)
{
    int known = a->method == SEARCH ? measure_of(a, p, BY_OUTCOME) : NO_MEASURE;
    return known != NO_MEASURE ? (outcome)known : evaluate(a, p);
}

int cell_for(adviser *a, const number_list *p, measure wanted)
{
    if (wanted == NO_CELL)
        return EMPTY_CELL;
    return wanted == BY_OUTCOME ? (int)evaluate(a, p) : measure_of(a, p, wanted);
}

number value_of(adviser *a, const number_list *p)
{
    return values_add(a->game) ? xor_of_parts(a, p) : measure_of(a, p, BY_VALUE);
}

outcome opposite(outcome result)
{
    return result == DRAW ? DRAW : result == WIN ? LOSS : WIN;
}
