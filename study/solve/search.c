/*
 * Solves any game from its moves alone. It lists every position in reach, then labels them
 * backwards from the stuck ones: a position is won once it has a move to a lost one, and lost once
 * all its moves lead to won ones. What stays unlabelled is a draw, so cycles need no special care.
 */
#include "solve.h"

typedef struct node {
    verdict verdict;
    /* The moves not yet known to lose, and the latest link from a position that moves here. */
    int open_moves, latest_link;
} node;

/* One move, kept backwards. Link 0 ends a list. */
typedef struct back_link {
    int from, earlier;
} back_link;

static void settle(search *s, int index, outcome result)
{
    s->nodes.at[index].verdict.outcome = result;
    PUSH(s->labelled, index);
}

/* Tells a position that one of its moves leads to `next`. */
static void learn(search *s, int index, verdict next)
{
    node *n = &s->nodes.at[index];
    if (n->verdict.outcome != DRAW || next.outcome == DRAW)
        return;
    if (next.outcome == LOSS || next.distance >= n->verdict.distance)
        n->verdict.distance = next.distance + 1;
    if (next.outcome == LOSS)
        settle(s, index, WIN);
    else if (--n->open_moves == 0)
        settle(s, index, LOSS);
}

static int node_for(search *s, const game *g, const number_list *p)
{
    int index = index_of(&s->store, g->variant, p);
    if (index == s->nodes.size)
        PUSH(s->nodes, (node){.verdict = {DRAW, 0}});
    if (index >= MOST_POSITIONS || s->store.bytes.size > MOST_STORED_BYTES)
        too_large_to_search(TOO_LARGE_TO_SEARCH);
    return index;
}

static void expand(search *s, const game *g, int from)
{
    static move_set moves;
    const number_list *p = list_at(&s->store, from);
    collect_all_moves(&moves, g, p);
    s->nodes.at[from].open_moves = (int)moves.starts.size;
    if (moves.starts.size == 0 && stuck_outcome(g, p) != DRAW)
        settle(s, from, stuck_outcome(g, p));
    for (number i = 0; i < moves.starts.size; i++) {
        int to = node_for(s, g, position_after(&moves, i));
        if (to < s->first_new) {
            learn(s, from, s->nodes.at[to].verdict);
        } else {
            PUSH(s->links, (back_link){from, s->nodes.at[to].latest_link});
            s->nodes.at[to].latest_link = (int)s->links.size - 1;
        }
    }
}

verdict search_position(search *s, const game *g, const number_list *p, number most_work)
{
    int known = s->store.count, root = index_of(&s->store, g->variant, p);
    /* What is kept must be settled, and must leave room for a whole search. */
    bool is_crowded = known > MOST_POSITIONS / 8 || s->store.bytes.size > MOST_STORED_BYTES / 8;
    if (s->is_under_way || (root == known && is_crowded)) {
        empty_store(&s->store);
        root = known = 0;
    }
    s->is_under_way = true;
    s->nodes.size = s->first_new = known;
    s->labelled.size = s->links.size = 0;
    PUSH(s->links, (back_link){0});
    if (root == known)
        node_for(s, g, p);
    number work_limit = work_done + most_work;
    for (int index = known; index < s->nodes.size; index++) {
        expand(s, g, index);
        if (work_done > work_limit)
            too_large_to_search(TOO_LARGE_TO_SEARCH);
    }
    for (number i = 0; i < s->labelled.size; i++) {
        const node *settled = &s->nodes.at[s->labelled.at[i]];
        for (int l = settled->latest_link; l > 0; l = s->links.at[l].earlier)
            learn(s, s->links.at[l].from, settled->verdict);
    }
    s->is_under_way = false;
    return s->nodes.at[root].verdict;
}
