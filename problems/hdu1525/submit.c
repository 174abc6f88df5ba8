/*
 * HDU 1525: Euclid's Game
 *
 * Game:   two numbers; a turn subtracts a positive multiple of the lesser from the greater;
 *         Stan starts; whoever reaches 0 wins.
 * Result: with a <= b, the mover wins exactly when a = b or b / a exceeds the golden ratio.
 * Cost:   O(log b) a case.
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

/* Is b / a > phi? As phi = 1 + 1 / phi, that is when a / (b - a) is below phi, or b / a >= 2. */
static int is_above_phi(judge_uint a, judge_uint b)
{
    return b - a >= a || !is_above_phi(b - a, a);
}

/*
 * With b >= 2a the mover may leave b mod a, or leave b mod a + a and force the opponent to do
 * so; one of the two wins. With a < b < 2a the only move is to (b - a, a), whose ratio is on the
 * other side of phi. So with a < b the mover wins above phi, and loses below it.
 * With a = b he wins at once.
 */
static int mover_wins(judge_uint a, judge_uint b)
{
    return a > 0 && (a == b || is_above_phi(a, b));
}

int main(void)
{
    while (judge_has_more()) {
        judge_uint first = judge_read("the first number");
        judge_uint second = judge_read("the second number");
        judge_uint lesser = first < second ? first : second;
        judge_uint greater = first > second ? first : second;
        if (greater == 0)
            break;
        judge_write_line(mover_wins(lesser, greater) ? "Stan wins" : "Ollie wins");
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
