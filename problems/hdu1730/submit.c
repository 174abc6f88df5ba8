/*
 * HDU 1730: Northcott Game
 *
 * Game:   each row holds a black and a white piece; a turn slides one of your own along its row,
 *         never onto or past the other; black starts; whoever cannot move loses.
 * Result: it is Nim on the gaps between the pieces.
 * Cost:   O(1) a row.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef unsigned long long judge_uint;
#define JUDGE_MAX (~(judge_uint)0)
typedef unsigned long long sg_value;
typedef enum { SG_LOSS, SG_WIN, SG_DRAW } sg_outcome;

static void judge_refuse(const char *expected, const char *found);
static judge_uint judge_read(const char *what);
static int judge_has_more(void);
static void judge_write_line(const char *text);
static int judge_finish(void);
static sg_outcome sg_outcome_of(sg_value value);
static sg_value sg_sum(sg_value a, sg_value b);

/*
 * Advancing shrinks a gap, as taking shrinks a Nim heap. Retreating widens one, but any change
 * to one gap spoils a xor of 0, and an advance always restores it. So the winner only advances,
 * and as the board is finite, play ends.
 */
static sg_value row_value(judge_uint black, judge_uint white)
{
    judge_uint left = black < white ? black : white;
    judge_uint right = black > white ? black : white;
    return right - left - 1;
}

int main(void)
{
    while (judge_has_more()) {
        judge_uint rows = judge_read("the number of rows");
        sg_value total = 0;
        /* The gaps alone decide, so the columns are not held to the stated width. */
        judge_read("the number of columns");
        for (; rows > 0; rows--) {
            judge_uint black = judge_read("the black piece's column");
            judge_uint white = judge_read("the white piece's column");
            if (black == white)
                judge_refuse("two different columns", "two pieces on one cell");
            total = sg_sum(total, row_value(black, white));
        }
        judge_write_line(sg_outcome_of(total) == SG_WIN ? "I WIN!" : "BAD LUCK!");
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
static sg_outcome sg_outcome_of(sg_value value) { return value != 0 ? SG_WIN : SG_LOSS; }

/* The value of two games side by side, where a turn is a move in either one. */
static sg_value sg_sum(sg_value a, sg_value b) { return a ^ b; }
