/*
 * Solves any game from its moves alone. It lists every position in reach, then labels them
 * backwards from the stuck ones: a position is won once it has a move to a lost one, and lost once
 * all its moves lead to won ones. What stays unlabelled is a draw, so cycles need no special care.
 */
#include "solve.h"

typedef struct {
    verdict verdict;
    /* The moves not yet known to lose, and the latest link from a position that moves here. */
    int open_moves, latest_link;
} node;

/* One move, kept backwards. Link 0 ends a list. */
typedef struct {
    int from, earlier;
} link;

struct search {
    const game *game;
    number allowance;
    /* Nodes before first_new were settled by earlier searches. */
    int node_count, first_new, expanding, link_count, labelled_count;
    bool has_move;
    store store;
    node nodes[STORE_SIZE];
    int labelled[STORE_SIZE];
    link links[20000000];
};

search *new_search(const game *g)
{
    search *s = allocate(sizeof *s);
    s->game = g;
    return s;
}

static void settle(search *s, int index, outcome result)
{
    s->nodes[index].verdict.outcome = result;
    s->labelled[s->labelled_count++] = index;
}

/* Tells a position that one of its moves leads to `next`. */
static void learn(search *s, int index, verdict next)
{
    node *n = &s->nodes[index];
    if (n->verdict.outcome != DRAW || next.outcome == DRAW)
        return;
    if (next.outcome == LOSS || next.distance >= n->verdict.distance)
        n->verdict.distance = next.distance + 1;
    if (next.outcome == LOSS)
        settle(s, index, WIN);
    else if (--n->open_moves == 0)
        settle(s, index, LOSS);
}

static int node_for(search *s, const position *p)
{
    int index = index_of(&s->store, s->game->variant, p);
    if (index == s->node_count)
        s->nodes[s->node_count++] = (node){.verdict = {DRAW, 0}};
    return index;
}

static void link_move(const position *next, const char *name, void *context)
{
    search *s = context;
    int to = node_for(s, next);
    (void)name;
    if (to < 0 || s->link_count + 1 == COUNT(s->links))
        stop_moves();
    s->has_move = true;
    s->nodes[s->expanding].open_moves++;
    if (to < s->first_new) {
        learn(s, s->expanding, s->nodes[to].verdict);
        return;
    }
    s->links[++s->link_count] = (link){s->expanding, s->nodes[to].latest_link};
    s->nodes[to].latest_link = s->link_count;
}

static bool expand(search *s)
{
    position p;
    node *n = &s->nodes[s->expanding];
    position_at(&s->store, s->expanding, &p);
    /* One spare count keeps the position open until all its moves are in. */
    n->open_moves = 1;
    s->has_move = false;
    if (!list_moves(s->game, &p, &(move_list){link_move, s, false}, &s->allowance))
        return false;
    if (!s->has_move && stuck_outcome(s->game, &p) != DRAW)
        settle(s, s->expanding, stuck_outcome(s->game, &p));
    else if (s->has_move && --n->open_moves == 0)
        settle(s, s->expanding, LOSS);
    return true;
}

bool search_position(search *s, const position *p, verdict *found)
{
    int root = index_of(&s->store, s->game->variant, p);
    if (root < 0 || root >= s->node_count) {
        make_room(&s->store);
        s->first_new = s->node_count = root = index_of(&s->store, s->game->variant, p);
        s->link_count = s->labelled_count = 0;
        s->allowance = ALLOWANCE;
        for (s->expanding = node_for(s, p); s->expanding < s->node_count; s->expanding++)
            if (!expand(s))
                return false;
        for (int i = 0; i < s->labelled_count; i++) {
            const node *known = &s->nodes[s->labelled[i]];
            for (int l = known->latest_link; l > 0; l = s->links[l].earlier)
                learn(s, s->links[l].from, known->verdict);
        }
    }
    *found = s->nodes[root].verdict;
    return true;
}
