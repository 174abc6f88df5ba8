/* The usual right solution, with a 1000 x 1000 memo. */
#include <stdio.h>

#define LARGEST 1000

static int known[LARGEST + 1][LARGEST + 1];

static int length(int a, int b)
{
    int longest_win = 0, shortest = LARGEST;
    if (a > b)
        return length(b, a);
    if (a == 0 || known[a][b])
        return known[a][b];
    for (int rest = b - a; rest >= 0; rest -= a) {
        int total = 1 + length(a, rest);
        longest_win = total % 2 && total > longest_win ? total : longest_win;
        shortest = total < shortest ? total : shortest;
    }
    return known[a][b] = longest_win ? longest_win : shortest;
}

int main(void)
{
    int games, p, q;
    while (scanf("%d", &games) == 1) {
        int longest = 0;
        while (games-- > 0 && scanf("%d %d", &p, &q) == 2)
            longest = length(p, q) > longest ? length(p, q) : longest;
        puts(longest % 2 ? "MM" : "GG");
    }
    return 0;
}
