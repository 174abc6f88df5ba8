/*
 * HDU 4387: Stone Game
 *
 * Game:   a row of N cells, with K stones of Alice's at the left and K of Bob's at the right; a
 *         turn moves one of your own forward to the nearest empty cell; Alice starts; whoever
 *         cannot move WINS. If Alice wins, name the highest stone that wins as a first move.
 * Result: with K = 1, Alice wins exactly when N is even. With K > 1 she always wins: by any
 *         stone when only one cell is empty, and otherwise by stone 1 alone.
 * Cost:   O(1) a case.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef unsigned long long judge_uint;
#define JUDGE_MAX (~(judge_uint)0)

static judge_uint judge_read_in(const char *what, judge_uint least, judge_uint most);
static int judge_has_more(void);
static void judge_write(const char *text);
static void judge_write_number(judge_uint number);
static int judge_finish(void);

/*
 * It is a race to run out of moves, and a jump over the opponent's stones sets him back. Lone
 * stones meet in the middle, and whoever jumps wins: Alice, if the number of empty cells is even.
 * With more stones she has spare moves, and can wait until Bob must let her jump.
 */
static int alice_wins(judge_uint cells, judge_uint stones)
{
    return stones > 1 || cells % 2 == 0;
}

/*
 * The race is between the two rear stones, since a player is stuck once that one is home. Moving
 * any other stone first gives Bob the lead. With a single empty cell, though, every first move
 * takes the centre, and holding it lets Alice make the last jump.
 */
static judge_uint highest_winning_stone(judge_uint cells, judge_uint stones)
{
    return cells == 2 * stones + 1 ? stones : 1;
}

int main(void)
{
    judge_uint number;
    for (number = 1; judge_has_more(); number++) {
        judge_uint cells = judge_read_in("the number of cells", 3, JUDGE_MAX);
        judge_uint stones = judge_read_in("the number of stones", 1, (cells - 1) / 2);
        judge_write("Case ");
        judge_write_number(number);
        if (alice_wins(cells, stones)) {
            judge_write(": Alice ");
            judge_write_number(highest_winning_stone(cells, stones));
            judge_write("\n");
        } else {
            judge_write(": Bob\n");
        }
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

static int judge_has_more(void) { return ungetc(judge_first_byte(), stdin) != EOF; }
static void judge_write(const char *text) { fputs(text, stdout); }

/* The judges disagree on printf's format for 64 bits. */
static void judge_write_number(judge_uint number)
{
    if (number >= 10)
        judge_write_number(number / 10);
    putchar('0' + (int)(number % 10));
}

static int judge_finish(void) { return fflush(stdout) == EOF || ferror(stdout) || ferror(stdin); }
