/* What `why` shows of a position: who wins it, its good moves, and the replies to its bad ones. */
#include "solve.h"

#define SHOWN_OF_A_CUT_LIST 2

analysis analyse(adviser *a, const number_list *p)
{
    static move_set moves;
    static number_list next;
    analysis result = {.outcome = evaluate(a, p)};
    bool is_lost = result.outcome == LOSS;
    moves.starts.size = 0;
    if (is_short(p) || !can_construct(a))
        result.is_complete = collect_moves(&moves, a->game, p, a->listing_work);
    /* Any move is an example of a bad one, but a good one had better be constructed. */
    if (!result.is_complete)
        moves.starts.size = is_lost ? LESSER(moves.starts.size, SHOWN_OF_A_CUT_LIST) : 0;
    for (number i = 0; i < moves.starts.size; i++)
        if (is_lost || evaluate(a, position_after(&moves, i)) == opposite(result.outcome))
            moves.starts.at[result.count++] = moves.starts.at[i];
    moves.starts.size = result.count;
    result.count = drop_repeats(&moves);
    for (int i = 0; i < result.count && i < MOST_SHOWN; i++) {
        result.names[i] = move_name(&moves, i);
        list_assign(&next, position_after(&moves, i));
        if (is_lost && result.is_complete)
            make_best_move(a, &next, &result.replies[i]);
        else if (is_lost)
            construct_move(a, &next, &result.replies[i]);
    }
    if (!result.is_complete && result.count == 0) {
        list_assign(&next, p);
        result.count = construct_move(a, &next, result.names);
        if (result.count > 0 && is_lost)
            construct_move(a, &next, result.replies);
    }
    return result;
}
