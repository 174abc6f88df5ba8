/*
 * HDU 1847: Good Luck in CET-4 Everybody!
 *
 * Game:   n cards; a turn takes 1, 2, 4, 8, ... of them; Kiki starts; the last card wins.
 * Result: n cards have Grundy value n mod 3.
 * Cost:   O(1) a case.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef unsigned long long judge_uint;
#define JUDGE_MAX (~(judge_uint)0)
typedef unsigned long long sg_value;
typedef enum { SG_LOSS, SG_WIN, SG_DRAW } sg_outcome;

static judge_uint judge_read(const char *what);
static int judge_has_more(void);
static void judge_write_line(const char *text);
static int judge_finish(void);
static sg_outcome sg_outcome_of(sg_value value);

/*
 * No power of two is a multiple of 3, so every move changes the remainder, and taking 1 or 2
 * reaches each smaller remainder. The least one out of reach is n's own.
 */
static sg_value pile_value(judge_uint cards)
{
    return cards % 3;
}

int main(void)
{
    while (judge_has_more()) {
        judge_uint cards = judge_read("the number of cards");
        judge_write_line(sg_outcome_of(pile_value(cards)) == SG_WIN ? "Kiki" : "Cici");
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
