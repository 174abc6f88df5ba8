/* Life Winner Bo. Each piece moves to the nearest position that its result calls lost. */
#include "../../study/strategy.h"

#include "solution.c"

enum { ROWS, COLUMNS };

/* Two distances, with x <= y until a move is made. */
typedef struct {
    number x, y;
} pair;

static pair in_order(const number_list *p)
{
    number rows = p->at[ROWS], columns = p->at[COLUMNS];
    return rows <= columns ? (pair){rows, columns} : (pair){columns, rows};
}

static outcome mover_gets(const number_list *p)
{
    static const outcome names[] = {[SG_LOSS] = LOSS, [SG_WIN] = WIN, [SG_DRAW] = DRAW};
    return names[piece_outcome(variant, in_order(p).x, in_order(p).y)];
}

/* Wythoff's pair of difference d. Its lesser number, floor(d phi), is found by halving. */
static pair wythoff_pair(number d)
{
    number low = d, high = 2 * d + 1;
    while (high - low > 1) {
        number middle = (low + high) / 2;
        if (is_within_phi_times(middle, d))
            low = middle;
        else
            high = middle;
    }
    return (pair){low, low + d};
}

/* Each number is in exactly one pair. Its difference is near x / phi, or else near x / phi^2. */
static number partner_of(number x)
{
    number d = wythoff_pair(x + 1).x - (x + 1);
    return wythoff_pair(d).x == x ? x + d : d;
}

static pair lost_option(pair from)
{
    if (variant == KING)
        return (pair){from.x - from.x % 2, from.y - from.y % 2};
    if (variant == ROOK)
        return (pair){from.x, from.x};
    if (variant == KNIGHT)
        return (pair){from.x - 1, from.y - 2};
    pair on_diagonal = wythoff_pair(from.y - from.x);
    return on_diagonal.x < from.x ? on_diagonal : (pair){from.x, partner_of(from.x)};
}

static bool move(number_list *p, char *name)
{
    if (mover_gets(p) != WIN)
        return false;
    pair to = lost_option(in_order(p));
    number rows = p->at[ROWS] <= p->at[COLUMNS] ? to.x : to.y, columns = to.x + to.y - rows;
    sprintf(name, "down %lld, right %lld", p->at[ROWS] - rows, p->at[COLUMNS] - columns);
    p->at[ROWS] = rows;
    p->at[COLUMNS] = columns;
    return true;
}

static void explain(const number_list *p)
{
    static const char *const results[] = {
        [KING] = "a king loses when both are even",
        [ROOK] = "a rook loses when they are equal",
        [KNIGHT] = "a knight loses at (3k, 3k), wins at (3k + 1, 3k + 2), and else draws",
        [QUEEN] = "a queen loses at Wythoff's pairs"};
    pair now = in_order(p);
    printf("the distances, smaller first, are (%lld, %lld), and %s\n", now.x, now.y,
           results[variant]);
    if (variant != QUEEN)
        return;
    pair nearest = wythoff_pair(now.y - now.x);
    printf("the pair with the difference %lld is (%lld, %lld), and %lld is paired with %lld\n",
           now.y - now.x, nearest.x, nearest.y, now.x, partner_of(now.x));
}

/* Looking for a pair multiplies larger numbers than the solution does. */
static bool covers(const number_list *p)
{
    return variant != QUEEN || in_order(p).y < 1000000000;
}

const strategy hdu5754_strategy = {
    .outcome = mover_gets, .move = move, .explain = explain, .covers = covers};
