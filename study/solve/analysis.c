/* What `why` shows of a position: who wins it, its good moves, and the replies to its bad ones. */
#include <stdlib.h>
#include <string.h>

#include "solve.h"

#define SHOWN_OF_A_CUT_LIST 2

/* Takes back a refusal to list so many moves, if a move can be constructed instead. */
static bool can_do_without_a_list(adviser *a)
{
    if (!a->has_too_many_moves || !can_construct(a))
        return false;
    a->has_too_many_moves = false;
    *a->refusal = '\0';
    return true;
}

bool good_move(adviser *a, const position *p, move *found)
{
    /* Where play can go round in a circle, only the strategy's own move is sure to end it. */
    bool trusts_list = !a->theorem || !a->theorem->outcome || evaluate(a, p) != WIN;
    bool has_move = trusts_list && best_move(a, p, found);
    if (trusts_list && !can_do_without_a_list(a))
        return has_move;
    long_position next = copy_of(p->at, p->size);
    has_move = construct_move(a, &next, found->name);
    if (next.size <= POSITION_SIZE)
        found->next = shortened(&next);
    free(next.at);
    return has_move;
}

static void list_all(adviser *a, const long_position *whole, analysis *result)
{
    static const outcome left_to_opponent[] = {[LOSS] = WIN, [WIN] = LOSS, [DRAW] = DRAW};
    move kept[MOST_SHOWN], reply;
    position p = shortened(whole);
    result->count = select_moves(a, &p, &left_to_opponent[result->outcome], kept, MOST_SHOWN);
    result->is_complete = !can_do_without_a_list(a);
    if (!result->is_complete && result->count > SHOWN_OF_A_CUT_LIST)
        result->count = SHOWN_OF_A_CUT_LIST;
    for (int i = 0; i < result->count && i < MOST_SHOWN; i++) {
        memcpy(result->shown[i].name, kept[i].name, NAME_SIZE);
        if (result->outcome == LOSS && good_move(a, &kept[i].next, &reply))
            memcpy(result->shown[i].reply, reply.name, NAME_SIZE);
    }
}

static void construct_one(adviser *a, const long_position *p, analysis *result)
{
    long_position next = copy_of(p->at, p->size);
    result->count = construct_move(a, &next, result->shown[0].name);
    if (result->count > 0 && result->outcome == LOSS)
        construct_move(a, &next, result->shown[0].reply);
    free(next.at);
}

analysis analyse(adviser *a, const long_position *p)
{
    analysis result = {.outcome = evaluate_long(a, p)};
    if (has_room(a->game, p) || !can_construct(a))
        list_all(a, p, &result);
    if (!result.is_complete && (result.outcome == WIN || result.count == 0))
        construct_one(a, p, &result);
    return result;
}
