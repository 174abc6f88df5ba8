/*
 * HDU 5754: Life Winner Bo
 *
 * Game:   a king, rook, knight or queen goes from (1, 1) to (N, M), never up or left; Bo starts;
 *         reaching the corner wins, and a piece stuck elsewhere is a draw.
 * Result: with x <= y the distances left, the mover loses: with a king when both are even; with
 *         a rook when x = y; with a knight at (3k, 3k); with a queen when x = floor((y - x) phi).
 * Cost:   O(1) a case.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef unsigned long long judge_uint;
#define JUDGE_MAX (~(judge_uint)0)
typedef unsigned long long sg_value;
typedef enum { SG_LOSS, SG_WIN, SG_DRAW } sg_outcome;

static judge_uint judge_read_in(const char *what, judge_uint least, judge_uint most);
static judge_uint judge_read(const char *what);
static void judge_write_line(const char *text);
static int judge_finish(void);
static sg_outcome sg_win_if(int condition);
static sg_outcome sg_outcome_of(sg_value value);
static sg_value sg_sum(sg_value a, sg_value b);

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

/* The helpers, pasted in by bundle.py --short. */

/* Stops on bad input. A judge gets status 0, lest stray bytes spoil the answers before them. */
static void judge_refuse(const char *expected, const char *found)
{
    fflush(stdout);
    fprintf(stderr, "expected %s, found %s\n", expected, found);
#ifdef ONLINE_JUDGE
    exit(0);
#endif
    exit(1);
}

/* Reads the rest of a blank. Ctrl-Z, no-break and wide spaces and a BOM are blanks too. */
static int judge_passes_blank(int byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r') || byte == 0x1a || byte == 0xa0 ||
           (byte == 0xc2 && getchar() == 0xa0) || (byte == 0xa1 && getchar() == 0xa1) ||
           (byte == 0xe3 && getchar() == 0x80 && getchar() == 0x80) ||
           (byte == 0xef && getchar() == 0xbb && getchar() == 0xbf);
}

/* The byte after the blanks. A broken blank comes as '?', lest a second look take it for whole. */
static int judge_first_byte(void)
{
    int byte = getchar();
    while ((byte < '0' || byte > '9') && judge_passes_blank(byte))
        byte = getchar();
    return byte > 0x7f ? '?' : byte;
}

static judge_uint judge_read_in(const char *what, judge_uint least, judge_uint most)
{
    judge_uint number = 0;
    int byte = judge_first_byte();
    if (byte == EOF)
        judge_refuse(what, "the end of the input");
    for (; byte >= '0' && byte <= '9'; byte = getchar()) {
        if (number >= JUDGE_MAX / 10 && number > (JUDGE_MAX - (byte - '0')) / 10)
            judge_refuse(what, "a number past 64 bits");
        number = number * 10 + (byte - '0');
    }
    if (byte != EOF && !judge_passes_blank(byte))
        judge_refuse(what, "something other than a digit");
    if (number < least || number > most)
        judge_refuse(what, "a number out of range");
    return number;
}

static judge_uint judge_read(const char *what) { return judge_read_in(what, 0, JUDGE_MAX); }
static void judge_write_line(const char *text) { puts(text); }
static int judge_finish(void) { return fflush(stdout) == EOF || ferror(stdout) || ferror(stdin); }
static sg_outcome sg_win_if(int condition) { return condition ? SG_WIN : SG_LOSS; }
static sg_outcome sg_outcome_of(sg_value value) { return value != 0 ? SG_WIN : SG_LOSS; }

/* The value of two games side by side, where a turn is a move in either one. */
static sg_value sg_sum(sg_value a, sg_value b) { return a ^ b; }
