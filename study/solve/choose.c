/* Picks a move: the best of those listed, or one made by the theorem or by Bouton's rule. */
#include "solve.h"

number part_to_move_in(adviser *a, const number_list *parts)
{
    number total = xor_of_parts(a, parts), i = 0;
    while (total != 0 && i < parts->size &&
           (value_of_part(a, parts->at[i]) ^ total) > value_of_part(a, parts->at[i]))
        i++;
    return i;
}

typedef struct {
    listener listener;
    adviser *adviser;
    /* The value to reach, or -1 for any. */
    number wanted;
    number_list left;
} option_search;

/* The part's value is known, and so are its options'. So this does not call the rules again. */
static void try_option(listener *l, const number_list *left)
{
    option_search *s = (option_search *)l;
    if (s->wanted < 0 || xor_of_parts(s->adviser, left) == s->wanted) {
        list_assign(&s->left, left);
        stop_listening();
    }
}

/* Some part's value has the top bit of the xor, and can be lowered to cancel it. */
static bool move_in_a_part(adviser *a, number_list *p, label *name)
{
    const game *g = a->game;
    number total = xor_of_parts(a, p);
    option_search s = {{.leave = try_option}, a, -1, {0}};
    bool *has_found = &s.listener.has_enough;
    for (number i = part_to_move_in(a, p); i < p->size && !*has_found; i++) {
        number part = p->at[i];
        s.wanted = total != 0 ? value_of_part(a, part) ^ total : -1;
        *has_found = total != 0 && a->method == THEOREM && g->strategy.lower_value;
        if (*has_found)
            g->strategy.lower_value(part, s.wanted, &s.left);
        else
            hear_moves(g, VIEW(&part, 1), &s.listener);
        if (*has_found) {
            *name = name_option(g, part, &s.left);
            replace_part(g, p, i, &s.left);
        }
    }
    list_free(&s.left);
    return *has_found;
}

bool can_construct(const adviser *a)
{
    return a->has_theorems_move || (a->method != SEARCH && is_list_of_parts(a->game));
}

bool construct_move(adviser *a, number_list *p, label *name)
{
    enter_game(a->game);
    if (a->has_theorems_move)
        return a->game->strategy.move(p, name->text);
    return can_construct(a) ? move_in_a_part(a, p, name) : make_best_move(a, p, name);
}

/* Win soon, or draw, or lose late. Winning soon is what ends a game that has cycles. */
static number best_listed(adviser *a, move_set *moves)
{
    number best = 0, best_merit = -LARGEST;
    for (number i = 0; i < moves->starts.size && best_merit < LARGEST; i++) {
        verdict after = verdict_on(a, position_after(moves, i));
        number merit = after.outcome == DRAW   ? 0
                       : after.outcome == LOSS ? LARGEST - after.distance
                                               : after.distance - LARGEST;
        if (merit > best_merit)
            best = i;
        best_merit = GREATER(merit, best_merit);
    }
    return best;
}

bool make_best_move(adviser *a, number_list *p, label *name)
{
    /* Solving p first puts all its options in one search, so that their distances compare. */
    outcome now = evaluate(a, p);
    /* A theorem gives no distances. Where play can go round, only its own move is sure to win. */
    if (now == WIN && a->has_theorems_move && a->game->strategy.outcome)
        return construct_move(a, p, name);
    static move_set moves;
    bool is_complete = collect_moves(&moves, a->game, p, a->listing_work);
    number best = best_listed(a, &moves);
    bool is_found =
        moves.starts.size > 0 && evaluate(a, position_after(&moves, best)) == opposite(now);
    if (is_found) {
        *name = move_name(&moves, best);
        list_assign(p, position_after(&moves, best));
    }
    if (is_found || is_complete)
        return is_found;
    if (!can_construct(a))
        too_large_to_search(TOO_LARGE_TO_SEARCH);
    return construct_move(a, p, name);
}
