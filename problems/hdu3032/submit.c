/*
 * HDU 3032: Nim or not Nim? (Lasker's Nim)
 *
 * Game:   heaps; a turn takes at least one object from a heap, or splits a heap in two;
 *         Alice starts; the last object wins.
 * Result: the Grundy values run 0, 1, 2, 4, 3, 5, 6, 8, 7, ...: 4k + 3 and 4k + 4 trade places.
 * Cost:   O(1) a heap.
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
static sg_outcome sg_outcome_of(sg_value value);
static sg_value sg_sum(sg_value a, sg_value b);

/* One more, and its value would not fit in 64 bits. */
#define LARGEST_HEAP (JUDGE_MAX - 1)

/*
 * Taking reaches the value of every smaller heap, so a heap gets the least value not yet used,
 * unless a split has it. That happens only at 4k + 3, which splits into 1 and 4k + 2 and so
 * skips to 4k + 4; the next heap takes the value skipped. The last two bits of the parts' values
 * show that no split has the value that a heap gets.
 */
static sg_value heap_value(judge_uint size)
{
    if (size % 4 == 3)
        return size + 1;
    if (size % 4 == 0 && size > 0)
        return size - 1;
    return size;
}

int main(void)
{
    judge_uint cases = judge_read("the number of cases");
    for (; cases > 0; cases--) {
        judge_uint heaps = judge_read("the number of heaps");
        sg_value total = 0;
        for (; heaps > 0; heaps--)
            total = sg_sum(total, heap_value(judge_read_in("the size of a heap", 0, LARGEST_HEAP)));
        judge_write_line(sg_outcome_of(total) == SG_WIN ? "Alice" : "Bob");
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
static sg_outcome sg_outcome_of(sg_value value) { return value != 0 ? SG_WIN : SG_LOSS; }

/* The value of two games side by side, where a turn is a move in either one. */
static sg_value sg_sum(sg_value a, sg_value b) { return a ^ b; }
