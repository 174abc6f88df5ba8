/*
 * Codeforces 1369F: BareLee
 *
 * Game:   in a round (s, e) a turn replaces a by 2a or a + 1, and passing e loses the round. Lee
 *         starts, each round's loser starts the next, and the last round decides the game.
 * Result: find whether a round's starter can force a win, and whether he can force a loss;
 *         then carry those two facts about Lee from round to round.
 * Cost:   O(log e) a round.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef unsigned long long judge_uint;
#define JUDGE_MAX (~(judge_uint)0)

static judge_uint judge_read_in(const char *what, judge_uint least, judge_uint most);
static void judge_write(const char *text);
static void judge_write_line(const char *text);
static int judge_finish(void);

/* Can the player who starts at s force the other one to pass e? */
static int starter_can_win(judge_uint s, judge_uint e)
{
    /* From an odd number every move gives an even one, and adding 1 to that is safe. */
    if (e % 2 == 1)
        return s % 2 == 0;
    /* Only adding is safe, and e - s such moves are left. */
    if (s > e / 2)
        return s % 2 == 1;
    /* Doubling lands on an even number above e / 2, which is lost. */
    if (s > e / 4)
        return 1;
    /* So whoever first passes e / 4 loses, and that is the same game with a lower limit. */
    return starter_can_win(s, e / 4);
}

/* Above e / 2 doubling loses at once, so to lose is to make the opponent pass e / 2 first. */
static int starter_can_lose(judge_uint s, judge_uint e)
{
    return s > e / 2 || starter_can_win(s, e / 2);
}

int main(void)
{
    judge_uint rounds = judge_read_in("the number of rounds", 1, JUDGE_MAX);
    /* What Lee can force in the latest round. He starts the first as if he had just lost one. */
    int can_win = 0, can_lose = 1;
    for (; rounds > 0; rounds--) {
        judge_uint s = judge_read_in("the round's first number", 1, JUDGE_MAX);
        judge_uint e = judge_read_in("the round's limit", s, JUDGE_MAX);
        /* What the starter cannot force, the other player can. So Lee must choose who starts. */
        int can_start = can_lose, can_go_second = can_win;
        can_win = starter_can_win(s, e) ? can_start : can_go_second;
        can_lose = starter_can_lose(s, e) ? can_start : can_go_second;
    }
    judge_write(can_win ? "1 " : "0 ");
    judge_write_line(can_lose ? "1" : "0");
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

static void judge_write(const char *text) { fputs(text, stdout); }
static void judge_write_line(const char *text) { puts(text); }
static int judge_finish(void) { return fflush(stdout) == EOF || ferror(stdout) || ferror(stdin); }
