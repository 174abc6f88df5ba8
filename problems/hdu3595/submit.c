/*
 * HDU 3595: GG and MM (Every-SG)
 *
 * Game:   several games of Euclid at once; a turn moves in EVERY unfinished game; MM starts;
 *         whoever cannot move loses.
 * Result: the longest game decides. Each game's winner drags it out and its loser hurries it,
 *         and MM wins exactly when the longest then lasts an odd number of moves.
 * Cost:   O(log b) a game.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef unsigned long long judge_uint;
#define JUDGE_MAX (~(judge_uint)0)

static judge_uint judge_read(const char *what);
static int judge_has_more(void);
static void judge_write_line(const char *text);
static int judge_finish(void);

/*
 * The moves that (a, b) lasts, with a <= b; the mover wins when that is odd. Play must come to
 * (b mod a, a). With b < 2a that takes one move. With b >= 2a the mover may make it take one or
 * two, and picks the one that makes the whole length odd.
 */
static unsigned game_length(judge_uint a, judge_uint b)
{
    unsigned rest;
    if (a == 0)
        return 0;
    rest = game_length(b % a, a);
    return b / a >= 2 && rest % 2 == 1 ? rest + 2 : rest + 1;
}

int main(void)
{
    while (judge_has_more()) {
        judge_uint games = judge_read("the number of games");
        unsigned longest = 0;
        for (; games > 0; games--) {
            judge_uint p = judge_read("the size of the first pile");
            judge_uint q = judge_read("the size of the second pile");
            unsigned length = game_length(p < q ? p : q, p > q ? p : q);
            if (length > longest)
                longest = length;
        }
        judge_write_line(longest % 2 == 1 ? "MM" : "GG");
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
static int judge_has_more(void) { return ungetc(judge_first_byte(), stdin) != EOF; }
static void judge_write_line(const char *text) { puts(text); }
static int judge_finish(void) { return fflush(stdout) == EOF || ferror(stdout) || ferror(stdin); }
