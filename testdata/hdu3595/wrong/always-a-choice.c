/* WA: it lets the mover spend an extra move even when b < 2a. */
#include <stdio.h>

static int length(int a, int b)
{
    if (a == 0)
        return 0;
    int rest = length(b % a, a);
    return rest % 2 ? rest + 2 : rest + 1;
}

int main(void)
{
    int games, p, q;
    while (scanf("%d", &games) == 1) {
        int longest = 0;
        while (games-- > 0 && scanf("%d %d", &p, &q) == 2) {
            int one = length(p < q ? p : q, p < q ? q : p);
            longest = one > longest ? one : longest;
        }
        puts(longest % 2 ? "MM" : "GG");
    }
    return 0;
}
