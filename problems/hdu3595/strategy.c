/* GG and MM. Shorten every unfinished game by exactly one move. */
#include "../../study/strategy.h"

#include "solution.c"

/* A longer move is cut to its first games and the longest. */
#define MOST_NAMED 8

/* Game i, counting from 0, has its lesser pile at 2i and its greater at 2i + 1. */
static number length(const number_list *p, number game)
{
    return game_length(p->at[2 * game], p->at[2 * game + 1]);
}

static number longest_game(const number_list *p)
{
    number longest = 0, most = 0;
    for (number game = 0; game < p->size / 2; game++) {
        number moves = length(p, game);
        if (moves > most) {
            longest = game;
            most = moves;
        }
    }
    return longest;
}

static number greatest_length(const number_list *p)
{
    return p->size > 0 ? length(p, longest_game(p)) : 0;
}

static outcome mover_gets(const number_list *p)
{
    return greatest_length(p) % 2 == 1 ? WIN : LOSS;
}

/* Either (r, a) is one move shorter, or it is two moves shorter and (a, a + r) lies between. */
static void shorten(number *piles)
{
    number a = piles[0], b = piles[1], r = b % a;
    bool goes_straight = game_length(a, b) == game_length(r, a) + 1;
    piles[0] = goes_straight ? r : a;
    piles[1] = goes_straight ? a : a + r;
}

static bool move(number_list *p, char *name)
{
    number longest = longest_game(p), moved = 0;
    char list[4 * NAME_SIZE] = "leave";
    for (number game = 0; game < p->size / 2; game++) {
        number *piles = &p->at[2 * game];
        if (piles[0] == 0)
            continue;
        shorten(piles);
        if (++moved <= MOST_NAMED)
            sprintf(list + strlen(list), " (%lld, %lld)", piles[0], piles[1]);
    }
    if (moved > MOST_NAMED)
        sprintf(list + strlen(list),
                " ..., with (%lld, %lld) in game %lld: each game one move shorter",
                p->at[2 * longest], p->at[2 * longest + 1], longest + 1);
    sprintf(name, "%.*s", NAME_SIZE - 1, list);
    return moved > 0;
}

/* Other moves may win too, and the list of winning moves does not single this one out. */
static void show_shortening(const number_list *p)
{
    number moved = 0;
    printf("shortening each game by 1 leaves");
    for (number i = 0; i < p->size; i += 2) {
        number piles[] = {p->at[i], p->at[i + 1]};
        if (piles[0] > 0 && ++moved <= MOST_NAMED) {
            shorten(piles);
            printf(" (%lld, %lld)", piles[0], piles[1]);
        }
    }
    puts(moved > MOST_NAMED ? " ..." : "");
}

static void explain(const number_list *p)
{
    for (number game = 0, longest = longest_game(p); game < p->size / 2; game++)
        if (keep_or_print_gap(game, p->size / 2, longest))
            printf("game %lld, (%lld, %lld), has length %lld\n", game + 1, p->at[2 * game],
                   p->at[2 * game + 1], length(p, game));
    printf("the longest length is %lld, which is %s\n", greatest_length(p),
           mover_gets(p) == WIN ? "odd" : "even");
    if (mover_gets(p) == WIN)
        show_shortening(p);
}

static bool describe(const number_list *p)
{
    return p->size / 2 > 6 && printf("  %lld games\n", p->size / 2);
}

/* A game has a position for each subtraction, and the search meets every mix of them. */
static bool is_small(const number_list *p)
{
    double mixes = 1;
    for (number i = 0; i < p->size; i += 2) {
        double positions = 1;
        for (number a = p->at[i], b = p->at[i + 1], r; a > 0; r = b % a, b = a, a = r)
            positions += (double)(b - b % a) / (double)a;
        mixes *= positions;
    }
    return mixes <= 1500;
}

const strategy hdu3595_strategy = {.outcome = mover_gets,
                                   .move = move,
                                   .explain = explain,
                                   .describe = describe,
                                   .is_small = is_small};
