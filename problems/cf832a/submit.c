/*
 * Codeforces 832A: Sasha and Sticks
 *
 * Game:   n sticks; a turn crosses out exactly k; Sasha starts, and wins by making more moves.
 * Result: Sasha wins exactly when floor(n / k) is odd.
 * Cost:   O(1).
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef unsigned long long judge_uint;
#define JUDGE_MAX (~(judge_uint)0)

static judge_uint judge_read_in(const char *what, judge_uint least, judge_uint most);
static judge_uint judge_read(const char *what);
static void judge_write_line(const char *text);
static int judge_finish(void);

/* Nobody has a choice, so play lasts n / k turns. Sasha is ahead when the last one is his. */
static int sasha_wins(judge_uint sticks, judge_uint per_turn)
{
    return sticks / per_turn % 2 == 1;
}

int main(void)
{
    judge_uint sticks = judge_read("the number of sticks");
    judge_uint per_turn = judge_read_in("the sticks crossed out in a turn", 1, JUDGE_MAX);
    judge_write_line(sasha_wins(sticks, per_turn) ? "YES" : "NO");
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

/* Besides the usual blanks: Ctrl-Z, and the bytes of a BOM and of no-break and wide spaces. */
static int judge_is_blank(int byte)
{
    return byte > 0 && strchr(" \n\r\t\v\f\x1a\xef\xbb\xbf\xc2\xa0\xe3\x80\xa1", byte) != NULL;
}

static int judge_has_more(void)
{
    int byte = getchar();
    while (judge_is_blank(byte))
        byte = getchar();
    return ungetc(byte, stdin) != EOF;
}

static judge_uint judge_read_in(const char *what, judge_uint least, judge_uint most)
{
    judge_uint number = 0;
    int byte;
    if (!judge_has_more())
        judge_refuse(what, "the end of the input");
    while ((byte = getchar()) >= '0' && byte <= '9') {
        if (number > (JUDGE_MAX - (byte - '0')) / 10)
            judge_refuse(what, "a number past 64 bits");
        number = number * 10 + (byte - '0');
    }
    if (byte != EOF && !judge_is_blank(byte))
        judge_refuse(what, "something other than a digit");
    if (number < least || number > most)
        judge_refuse(what, "a number out of range");
    return number;
}

static judge_uint judge_read(const char *what) { return judge_read_in(what, 0, JUDGE_MAX); }
static void judge_write_line(const char *text) { puts(text); }
static int judge_finish(void) { return fflush(stdout) == EOF || ferror(stdout) || ferror(stdin); }
