/* Outcomes and moves at any size, with no search: by a strategy, or by the heaps' values. */
#include <stdlib.h>
#include <string.h>

#include "solve.h"

/* Trying every move of a position should take a moment. With no theorem it may take longer. */
#define ALLOWANCE_WITH_THEOREM 4000000
#define ALLOWANCE_WITH_TABLE 60000000
#define LARGEST_SMALL_NUMBER 100

static bool is_on_heaps(const game *g)
{
    return g->rules.moves == moves_in_parts && g->rules.parts.list == each_number_is_a_part;
}

/* A move on heaps that would overfill a position only ends the list of moves. */
bool has_room(const game *g, const long_position *p)
{
    return p->size <= POSITION_SIZE - (is_on_heaps(g) ? 0 : 8);
}

static bool is_small(const strategy *s, const long_position *p)
{
    bool has_small_numbers = true;
    for (number i = 0; has_small_numbers && i < p->size; i++)
        has_small_numbers = p->at[i] <= LARGEST_SMALL_NUMBER;
    return s->is_small ? s->is_small(p) : has_small_numbers;
}

const strategy *strategy_for(const game *g, const long_position *p)
{
    rules_of(g);
    return g->strategy && (!g->strategy->covers || g->strategy->covers(p)) ? g->strategy : NULL;
}

void choose_method(adviser *a, const long_position *p)
{
    const strategy *s = strategy_for(a->game, p);
    a->theorem = s && !(has_room(a->game, p) && is_small(s, p)) ? s : NULL;
    if (s && (a->theorem || a->game->rules.parts.list))
        a->allowance = ALLOWANCE_WITH_THEOREM;
    else if (is_on_heaps(a->game))
        a->allowance = ALLOWANCE_WITH_TABLE;
}

bool can_construct(const adviser *a)
{
    return a->theorem || is_on_heaps(a->game);
}

number xor_of_parts(adviser *a, const number *parts, number count)
{
    number total = 0;
    /* Parts tend to come in order, and one that is too large should be refused at once. */
    while (count-- > 0)
        total ^= value_of_part(a, parts[count]);
    return total;
}

number part_to_move_in(adviser *a, const number *parts, number count)
{
    number total = xor_of_parts(a, parts, count), i = 0;
    while (total != 0 && i < count &&
           (value_of_part(a, parts[i]) ^ total) > value_of_part(a, parts[i]))
        i++;
    return i;
}

outcome evaluate_long(adviser *a, const long_position *p)
{
    if (a->theorem && a->theorem->outcome) {
        rules_of(a->game);
        return a->theorem->outcome(p);
    }
    if (is_on_heaps(a->game))
        return xor_of_parts(a, p->at, p->size) != 0 ? WIN : LOSS;
    position fitted = shortened(p);
    return evaluate(a, &fitted);
}

typedef struct {
    adviser *adviser;
    /* The value to reach, or -1 for any. */
    number wanted;
    bool has_found;
    position left;
} option_search;

static void try_option(const position *left, const char *name, void *context)
{
    option_search *s = context;
    (void)name;
    if (s->wanted < 0 || xor_of_parts(s->adviser, left->at, left->size) == s->wanted) {
        s->left = *left;
        s->has_found = true;
        stop_moves();
    }
}

/* Bouton's move: some heap's value has the top bit of the xor, and can be lowered to cancel it. */
static bool move_in_a_heap(adviser *a, long_position *p, char *name)
{
    number total = xor_of_parts(a, p->at, p->size);
    for (number i = part_to_move_in(a, p->at, p->size); i < p->size && !*a->refusal; i++) {
        number heap = p->at[i];
        option_search s = {a, total != 0 ? value_of_part(a, heap) ^ total : -1, false, {0}};
        if (total != 0 && a->theorem && a->theorem->reach) {
            s.left = a->theorem->reach(heap, s.wanted);
        } else if (!list_moves(a->game, &(position){1, {heap}}, &(move_list){try_option, &s, false},
                               &(number){LARGEST}) &&
                   !s.has_found) {
            refuse(a, "a move from %s leaves more than %d heaps", part_text(a->game, heap).text,
                   POSITION_SIZE);
        } else if (!s.has_found) {
            continue;
        }
        name_option(a->game, heap, s.left.at, s.left.size, name);
        remove_at_long(p, i);
        for (int j = 0; j < s.left.size; j++)
            if (is_kept(a->game, s.left.at[j]))
                insert_sorted_long(p, s.left.at[j]);
        return true;
    }
    return false;
}

bool construct_move(adviser *a, long_position *p, char *name)
{
    if (a->theorem && a->theorem->move) {
        rules_of(a->game);
        return a->theorem->move(p, name);
    }
    if (is_on_heaps(a->game))
        return move_in_a_heap(a, p, name);
    move found;
    position fitted = shortened(p);
    if (!best_move(a, &fitted, &found))
        return false;
    free(p->at);
    *p = copy_of(found.next.at, found.next.size);
    memcpy(name, found.name, NAME_SIZE);
    return true;
}
