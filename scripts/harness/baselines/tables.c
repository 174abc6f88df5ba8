/*
 * One table of Grundy values, made by sg.h or in one of two ways that a contestant writes by hand.
 * WAY and GAME are chosen when compiling, so that each program is as small as his would be.
 *
 * Input:  how often to fill the table, its last position, the number of takes, and the takes.
 * Output: a hash of the table.
 */
#include "../../../common/sg.h"

#define SG_H 1
#define CLEARED_ARRAY 2
#define RISING_STAMP 3

#ifndef WAY
#define WAY SG_H
#endif

/* The hand-written ways get an array of just the size that the game needs. */
#ifndef MOST_VALUE
#define MOST_VALUE 4095
#endif

#define MOST_POSITIONS 1000001
#define MOST_TAKES 1000

#if WAY == SG_H
typedef size_t number;
typedef sg_value value;
typedef sg_set marks;
#define REACH(options, reached) sg_add(options, reached)
#elif WAY == CLEARED_ARRAY
typedef int number, value;
typedef char marks;
#define REACH(options, reached) ((options)[reached] = 1)
#else
typedef int number, value, marks;
#define REACH(options, reached) ((options)[reached] = n + 1)
#endif

static value values[MOST_POSITIONS];
static number takes[MOST_TAKES], take_count;

/* Each game lists the options of position n, in the form that sg_table asks for. */
#define OPTIONS_OF(game)                                                                           \
    GRUNDY_MAYBE_UNUSED static void game(marks *options, number n, const value *table,             \
                                         GRUNDY_MAYBE_UNUSED void *context)

OPTIONS_OF(any_take)
{
    for (number i = 0; i < take_count; i++)
        if (takes[i] <= n)
            REACH(options, table[n - takes[i]]);
}

OPTIONS_OF(kayles)
{
    for (number pins = 1; pins <= 2 && pins <= n; pins++)
        for (number left = 0; left <= (n - pins) / 2; left++)
            REACH(options, table[left] ^ table[n - pins - left]);
}

OPTIONS_OF(nim)
{
    for (number left = 0; left < n; left++)
        REACH(options, table[left]);
}

OPTIONS_OF(one_three_four)
{
    if (n >= 1)
        REACH(options, table[n - 1]);
    if (n >= 3)
        REACH(options, table[n - 3]);
    if (n >= 4)
        REACH(options, table[n - 4]);
}

#if WAY == SG_H
static void fill(number last)
{
#ifdef GAME
    sg_table(values, last, GAME, NULL);
#else
    sg_take_table(values, last, takes, take_count);
#endif
}
#else
#ifndef GAME
#define GAME any_take
#endif

static void fill(number last)
{
    static marks seen[MOST_VALUE + 1];
    memset(seen, 0, sizeof seen);
    for (number n = 0; n <= last; n++) {
        value mex = 0;
        if (WAY == CLEARED_ARRAY)
            memset(seen, 0, sizeof seen);
        GAME(seen, n, values, NULL);
        while (WAY == CLEARED_ARRAY ? seen[mex] : seen[mex] == n + 1)
            mex++;
        values[n] = mex;
    }
}
#endif

static number next_number(long most)
{
    long read;
    if (scanf("%ld", &read) != 1 || read < 0 || read > most)
        exit(2);
    return (number)read;
}

int main(void)
{
    number fills = next_number(1000000), last = next_number(MOST_POSITIONS - 1);
    unsigned hash = 0;
    take_count = next_number(MOST_TAKES);
    for (number i = 0; i < take_count; i++)
        takes[i] = next_number(MOST_POSITIONS);
    while (fills-- > 0)
        fill(last);
    for (number n = 0; n <= last; n++)
        hash = hash * 31 + (unsigned)values[n];
    printf("%u\n", hash);
    return 0;
}
