/* What follows from a game's kind. */
#include "moves.h"

number variant;
const game *game_in_play;

const rules *enter_game(const game *g)
{
    game_in_play = g;
    variant = g->variant;
    return &g->rules;
}

bool is_users(const game *g)
{
    return g->kind >= USER_HEAPS;
}

bool is_list_of_parts(const game *g)
{
    return g->kind >= HEAPS && g->kind <= USER_PAIRS;
}

bool values_add(const game *g)
{
    return (g->kind == OWN_MOVES_AND_PARTS || is_list_of_parts(g)) && !g->rules.is_misere;
}

bool is_kept(const game *g, number part)
{
    return part > 0 || g->kind == USER_COINS || g->kind == USER_PAIRS || g->rules.parts.single;
}

bool find_parts(const game *g, const number_list *p, number_list *parts)
{
    parts->size = 0;
    if (!is_list_of_parts(g))
        return enter_game(g)->parts.find(p, parts);
    list_assign(parts, p);
    return true;
}

void replace_part(const game *g, number_list *p, number index, const number_list *left)
{
    list_remove(p, index);
    for (number i = 0; i < left->size; i++)
        if (is_kept(g, left->at[i]))
            list_insert_sorted(p, 0, left->at[i]);
}

outcome stuck_outcome(const game *g, const number_list *p)
{
    if (g->kind == USER_LISTS && p->size > 0 && p->at[0] == DRAWN)
        return DRAW;
    return g->rules.when_stuck ? enter_game(g)->when_stuck(p) : g->rules.is_misere ? WIN : LOSS;
}

measure fill_cell(const game *g, number row, number column, number_list *p)
{
    p->size = 0;
    measure kind = enter_game(g)->grid.fill(row, column, p);
    return kind == BY_VALUE && is_users(g) && g->rules.is_misere ? BY_OUTCOME : kind;
}
