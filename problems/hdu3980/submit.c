/*
 * HDU 3980: Paint Chain
 *
 * Game:   a ring of N beads; a turn paints M consecutive unpainted beads; aekdycoin starts;
 *         whoever cannot move loses.
 * Result: the first player wins exactly when N >= M and a strip of N - M has Grundy value 0.
 * Cost:   O(N^2) time to fill a table of O(N) values for each M, then O(1) a case.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef unsigned long long judge_uint;
#define JUDGE_MAX (~(judge_uint)0)
#define SG_MEX_LIMIT 4096
typedef unsigned long long sg_value;
typedef struct {
    size_t ready; /* Only this many bits are in use. The rest are cleared when first needed. */
    unsigned words[((size_t)(SG_MEX_LIMIT) + 31) / 32];
} sg_set;

static void judge_refuse(const char *expected, const char *found);
static judge_uint judge_read_in(const char *what, judge_uint least, judge_uint most);
static judge_uint judge_read(const char *what);
static void judge_write(const char *text);
static void judge_write_line(const char *text);
static void judge_write_number(judge_uint number);
static int judge_finish(void);
static sg_value sg_sum(sg_value a, sg_value b);
static void sg_clear(sg_set *set);
static void sg_add(sg_set *set, sg_value value);
static sg_value sg_mex(const sg_set *set);

#define LONGEST_STRIP 10000

/* Painting cuts a strip into two, which add by xor. `value` holds all the shorter strips. */
static sg_value mex_of_cuts(size_t strip, size_t brush, const unsigned short *value)
{
    sg_set options;
    size_t left;
    sg_clear(&options);
    /* A cut past the middle is the mirror image of an earlier one. */
    for (left = 0; 2 * left + brush <= strip; left++)
        sg_add(&options, sg_sum(value[left], value[strip - brush - left]));
    return sg_mex(&options);
}

/* Each brush has a table of its own, which is kept between cases and grows when it must. */
static sg_value strip_value(size_t strip, size_t brush)
{
    static unsigned short *table[LONGEST_STRIP + 1];
    static size_t known[LONGEST_STRIP + 1];
    if (strip >= known[brush]) {
        table[brush] = (unsigned short *)realloc(table[brush], (strip + 1) * sizeof **table);
        if (!table[brush])
            judge_refuse("memory for a table", "too little");
    }
    for (; known[brush] <= strip; known[brush]++)
        table[brush][known[brush]] = (unsigned short)mex_of_cuts(known[brush], brush, table[brush]);
    return table[brush][strip];
}

/* Every first move leaves the same strip, and wins if that strip is lost for the opponent. */
static int first_player_wins(judge_uint beads, judge_uint brush)
{
    if (beads < brush)
        return 0;
    /* A strip shorter than the brush has no move, and needs no table. */
    if (beads - brush < brush)
        return 1;
    if (beads - brush > LONGEST_STRIP)
        judge_refuse("N - M up to 10000", "a strip longer than the table");
    return strip_value((size_t)(beads - brush), (size_t)brush) == 0;
}

int main(void)
{
    judge_uint cases = judge_read("the number of cases"), done;
    for (done = 0; done < cases; done++) {
        judge_uint beads = judge_read("the number of beads");
        judge_uint brush = judge_read_in("the beads painted in a turn", 1, JUDGE_MAX);
        int wins = first_player_wins(beads, brush);
        judge_write("Case #");
        judge_write_number(done + 1);
        judge_write_line(wins ? ": aekdycoin" : ": abcdxyzk");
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
static void judge_write(const char *text) { fputs(text, stdout); }
static void judge_write_line(const char *text) { puts(text); }

/* The judges disagree on printf's format for 64 bits. */
static void judge_write_number(judge_uint number)
{
    if (number >= 10)
        judge_write_number(number / 10);
    putchar('0' + (int)(number % 10));
}

static int judge_finish(void) { return fflush(stdout) == EOF || ferror(stdout) || ferror(stdin); }

/* The value of two games side by side, where a turn is a move in either one. */
static sg_value sg_sum(sg_value a, sg_value b) { return a ^ b; }

/* Empties the set. Call it before the first sg_add. */
static void sg_clear(sg_set *set)
{
    set->ready = 32;
    set->words[0] = 0;
}

/* Takes any value: one past the limit cannot change a mex below it. */
static void sg_add(sg_set *set, sg_value value)
{
    /* sg_clear cleared only the first word, so clear the others up to this value's own. */
    while (value >= set->ready) {
        if (value >= (size_t)(SG_MEX_LIMIT))
            return;
        set->words[set->ready / 32] = 0;
        set->ready += 32;
    }
    set->words[(size_t)value / 32] |= 1U << value % 32;
}

/* The least value not in the set. Stops the program rather than return a wrong one. */
static sg_value sg_mex(const sg_set *set)
{
    size_t value = 0;
    unsigned word;
    /* A word of all 1s holds 32 values in a row, so pass them in one step. */
    while (value < set->ready && set->words[value / 32] == ~0U)
        value += 32;
    /* The mex is at the lowest 0 of the next word. A word that is not in use counts as all 0s. */
    word = value < set->ready ? set->words[value / 32] : 0;
    while (word & 1) {
        word >>= 1;
        value++;
    }
    if (value >= (size_t)(SG_MEX_LIMIT)) {
        fputs("sg.h: a Grundy value reached SG_MEX_LIMIT; define a larger one\n", stderr);
        exit(1);
    }
    return value;
}
