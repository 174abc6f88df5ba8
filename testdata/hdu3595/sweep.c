/*
 * Prints a title, then each case with a tab and its answer. It finds each game's length from all
 * its moves. An answer shows only whether the length is odd, so each game is also played beside
 * one that is a move shorter and one that is a move longer: that pins the length itself.
 */
#include <stdio.h>

#define LARGEST 1000

static int length[LARGEST + 1][LARGEST + 1];
/* A game of each length. */
static int piles[LARGEST][2];

/* The mover wins when the length is odd. A winner takes the longest way, a loser the shortest. */
static int best_length(int lesser, int greater)
{
    int longest_win = 0, shortest = LARGEST;
    for (int rest = greater - lesser; rest >= 0; rest -= lesser) {
        int total = 1 + length[lesser][rest];
        if (total % 2 == 1 && total > longest_win)
            longest_win = total;
        if (total < shortest)
            shortest = total;
    }
    return longest_win ? longest_win : shortest;
}

static void print_beside(int p, int q, int other)
{
    int longest = other > length[p][q] ? other : length[p][q];
    if (piles[other][0] > 0)
        printf("2 %d %d %d %d\t%s\n", p, q, piles[other][0], piles[other][1],
               longest % 2 ? "MM" : "GG");
}

int main(void)
{
    puts("all single games, alone and beside a longer and a shorter one");
    for (int greater = 1; greater <= LARGEST; greater++)
        for (int lesser = 1; lesser <= greater; lesser++) {
            int moves = best_length(lesser, greater);
            length[lesser][greater] = length[greater][lesser] = moves;
            piles[moves][0] = lesser;
            piles[moves][1] = greater;
        }
    for (int p = 1; p <= LARGEST; p++)
        for (int q = 1; q <= LARGEST; q++) {
            printf("1 %d %d\t%s\n", p, q, length[p][q] % 2 ? "MM" : "GG");
            print_beside(p, q, length[p][q] - 1);
            print_beside(p, q, length[p][q] + 1);
        }
    return 0;
}
