/*
 * HDU 5754: Life Winner Bo
 *
 * Game:   a king, rook, knight or queen goes from (1, 1) to (N, M), never up or left; Bo starts;
 *         reaching the corner wins, and a piece stuck elsewhere is a draw.
 * Result: with x <= y the distances left, the mover loses: with a king when both are even; with
 *         a rook when x = y; with a knight at (3k, 3k); with a queen when x = floor((y - x) phi).
 * Cost:   O(1) a case.
 */
#include "../../common/judge_io.h"
#include "../../common/sg.h"

enum { KING = 1, ROOK, KNIGHT, QUEEN };

/* Up to here, the queen's products fit in 64 bits. */
#define LONGEST_QUEEN_SIDE 0xffffffffUL

/* From two even distances every step leaves an odd one; from any others, one makes both even. */
static sg_outcome king_outcome(judge_uint x, judge_uint y)
{
    return sg_win_if(x % 2 == 1 || y % 2 == 1);
}

/* The distances are two Nim heaps. */
static sg_outcome rook_outcome(judge_uint x, judge_uint y)
{
    return sg_outcome_of(sg_sum(x, y));
}

/*
 * From (3k, 3k) the opponent answers each jump with the other one, and (3k + 1, 3k + 2) is one
 * jump away from there. Everywhere else the mover is stuck, which is a draw, or has a move that
 * keeps clear of those.
 */
static sg_outcome knight_outcome(judge_uint x, judge_uint y)
{
    if (x % 3 == 0 && y == x)
        return SG_LOSS;
    return x % 3 == 1 && y == x + 1 ? SG_WIN : SG_DRAW;
}

/* Is u <= d phi? As phi^2 = phi + 1, that means u^2 <= d(u + d), which needs no floating point. */
static int is_within_phi_times(judge_uint u, judge_uint d)
{
    return u * u <= d * (u + d);
}

/*
 * Wythoff's game. The pairs (floor(d phi), floor(d phi) + d) use each number once and each
 * difference d once, so no move joins two of them, and every other position has a move to one.
 */
static sg_outcome queen_outcome(judge_uint x, judge_uint y)
{
    judge_uint d = y - x;
    return is_within_phi_times(x, d) && !is_within_phi_times(x + 1, d) ? SG_LOSS : SG_WIN;
}

static sg_outcome piece_outcome(judge_uint piece, judge_uint x, judge_uint y)
{
    switch (piece) {
    case KING:
        return king_outcome(x, y);
    case ROOK:
        return rook_outcome(x, y);
    case KNIGHT:
        return knight_outcome(x, y);
    default:
        return queen_outcome(x, y);
    }
}

int main(void)
{
    judge_uint cases = judge_read("the number of cases");
    for (; cases > 0; cases--) {
        judge_uint piece = judge_read_in("the type of piece", KING, QUEEN);
        judge_uint longest = piece == QUEEN ? LONGEST_QUEEN_SIDE : JUDGE_MAX;
        judge_uint x = judge_read_in("the number of rows", 1, longest) - 1;
        judge_uint y = judge_read_in("the number of columns", 1, longest) - 1;
        sg_outcome outcome = piece_outcome(piece, x < y ? x : y, x < y ? y : x);
        judge_write_line(outcome == SG_WIN ? "B" : outcome == SG_LOSS ? "G" : "D");
    }
    return judge_finish();
}
