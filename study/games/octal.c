/*
 * Octal games. Digit k of the code says what may be left after taking k from a heap, as a sum:
 * 1 for nothing, 2 for one heap, 4 for two. A 4 before the point allows a split with no take.
 */
#include "games.h"

#define MOST_DIGITS 32

enum { MAY_EMPTY = 1, MAY_SHRINK = 2, MAY_SPLIT = 4 };

static void read_code(game *g, const char *text)
{
    const char *point = text + (*text == '0' || *text == '4');
    size_t count = *point == '.' ? strlen(point + 1) : 0;
    if (count < 1 || count > MOST_DIGITS || strspn(point + 1, "01234567") != count)
        misuse("expected \"0.\" or \"4.\" and 1 to %d digits from 0 to 7, found %s", MOST_DIGITS,
               quoted(text));
    g->amounts[g->amount_count++] = *text == '4' ? MAY_SPLIT : 0;
    for (point++; point[strspn(point, "0")] != '\0'; point++)
        g->amounts[g->amount_count++] = *point - '0';
}

static number largest_take(void)
{
    return game_in_play->amount_count - 1;
}

static void options(number heap)
{
    const game *g = game_in_play;
    for (int take = 0; take < g->amount_count && take <= heap; take++) {
        if (g->amounts[take] & (take == heap ? MAY_EMPTY : MAY_SHRINK))
            leave_one(heap - take);
        if (g->amounts[take] & MAY_SPLIT)
            leave_any_split(heap - take);
    }
}

static const rules octal = {
    .title = "Any octal game, such as Kayles (octal:0.77)",
    .summary = "take and split as the code allows; whoever cannot move loses.",
    .variants = "0.137",
    .parts = {.largest = 100000,
              .options = options,
              .largest_take = largest_take,
              .is_octal = true},
};

const entry octal_families[] = {{"octal", &octal, NULL, read_code}, {0}};
