/* Chooses how the questions about a game are answered, and sets up the solvers. */
#include "solve.h"

#define LARGEST_SMALL 100
#define LONGEST_SHORT 128
/* Where a theorem stands by, listing a position's moves gets only a moment. */
#define LISTING_WORK_BESIDE_A_THEOREM 4000000
/* Nothing tells how long a user's own function takes, so its table has a limit in time. */
#define SECONDS_FOR_A_USERS_TABLE 5

bool theorem_covers(const game *g, const number_list *p)
{
    enter_game(g);
    return g->has_strategy && (!g->strategy.covers || g->strategy.covers(p));
}

bool is_short(const number_list *p)
{
    return p->size <= LONGEST_SHORT;
}

static bool has_number_above(const number_list *p, number bound)
{
    for (number i = 0; i < p->size; i++)
        if (p->at[i] > bound)
            return true;
    return false;
}

static bool is_small(const game *g, const number_list *p)
{
    const strategy *s = &g->strategy;
    return is_short(p) && (s->is_small ? s->is_small(p) : !has_number_above(p, LARGEST_SMALL));
}

method choose_method(const game *g, const number_list *start, bool may_use_theorem)
{
    const part_rules *parts = &g->rules.parts;
    bool has_theorem = g->strategy.outcome || (g->strategy.value && values_add(g));
    if (may_use_theorem && has_theorem && theorem_covers(g, start) && !is_small(g, start))
        return THEOREM;
    if (!values_add(g))
        return SEARCH;
    /* A finite list of takes always has a period, and few moves even in a huge heap. */
    bool is_take_list = parts->largest_take && !parts->is_octal;
    return is_take_list && has_number_above(start, parts->largest) ? PERIOD : TABLE;
}

void forget_positions(adviser *a)
{
    empty_store(&a->search.store);
    for (size_t i = 0; i < COUNT(a->memos); i++)
        empty_store(&a->memos[i].store);
}

void start_adviser(adviser *a, const game *g, method chosen)
{
    bool has_theorem = chosen == THEOREM || (g->has_strategy && is_list_of_parts(g));
    a->game = g;
    a->method = chosen;
    a->has_theorems_move = chosen == THEOREM && g->strategy.move;
    a->search_work = MOST_WORK;
    a->listing_work = has_theorem ? LISTING_WORK_BESIDE_A_THEOREM : MOST_WORK_IN_A_POSITION;
    forget_positions(a);
    start_table(&a->table, g, (budget){0, is_users(g) ? SECONDS_FOR_A_USERS_TABLE : 0});
    a->period =
        chosen == PERIOD ? prove_period(&a->table, g->rules.parts.largest + 1) : (pattern){0};
}
