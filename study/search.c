/*
 * Solves any game from its moves alone. It lists every position in reach, then labels them
 * backwards from the stuck ones: a position is won once it has a move to a lost one, and lost once
 * all its moves lead to won ones. What stays unlabelled is a draw, so cycles need no special care.
 */
#include "study.h"

#define LINK_LIMIT 20000000

typedef struct {
    verdict verdict;
    /* The moves not yet known to lose, and the latest link from a position that moves here. */
    int open_moves, latest_link;
} node;

/* One move, kept backwards. Link 0 ends a list. */
typedef struct {
    int from, earlier;
} link;

static node nodes[STORE_SIZE];
static link links[LINK_LIMIT];
static int labelled[STORE_SIZE];
/* Nodes before first_new were settled by earlier searches. */
static int node_count, first_new, link_count, labelled_count;

static void label(int index, outcome result)
{
    nodes[index].verdict.outcome = result;
    labelled[labelled_count++] = index;
}

/* Tells a position that one of its moves leads to `next`. */
static void learn(int index, verdict next)
{
    node *n = &nodes[index];
    if (n->verdict.outcome != DRAW || next.outcome == DRAW)
        return;
    if (next.outcome == LOSS || next.distance >= n->verdict.distance)
        n->verdict.distance = next.distance + 1;
    if (next.outcome == LOSS)
        label(index, WIN);
    else if (--n->open_moves == 0)
        label(index, LOSS);
}

static int node_for(const position *p)
{
    int index = index_of(p);
    if (index == node_count)
        nodes[node_count++] = (node){.verdict = {DRAW, 0}};
    return index;
}

typedef struct {
    int index;
    bool has_move;
} expansion;

static void link_move(const position *next, const char *name, void *context)
{
    expansion *from = context;
    int to = node_for(next);
    (void)name;
    from->has_move = true;
    nodes[from->index].open_moves++;
    if (to < first_new) {
        learn(from->index, nodes[to].verdict);
        return;
    }
    if (++link_count == LINK_LIMIT)
        refuse_search();
    links[link_count] = (link){from->index, nodes[to].latest_link};
    nodes[to].latest_link = link_count;
}

static void expand(int index)
{
    position p;
    expansion from = {index, false};
    position_at(index, &p);
    /* One spare count keeps the position open until all its moves are in. */
    nodes[index].open_moves = 1;
    game->moves(&p, &(move_list){link_move, &from, false});
    if (!from.has_move && stuck_outcome(&p) != DRAW)
        label(index, stuck_outcome(&p));
    else if (from.has_move && --nodes[index].open_moves == 0)
        label(index, LOSS);
}

verdict search(const position *p)
{
    int root = index_of(p);
    if (root < node_count)
        return nodes[root].verdict;
    make_room();
    first_new = node_count = root = index_of(p);
    link_count = labelled_count = 0;
    node_for(p);
    for (int index = root; index < node_count; index++)
        expand(index);
    for (int i = 0; i < labelled_count; i++) {
        const node *known = &nodes[labelled[i]];
        for (int l = known->latest_link; l > 0; l = links[l].earlier)
            learn(links[l].from, known->verdict);
    }
    return nodes[root].verdict;
}
