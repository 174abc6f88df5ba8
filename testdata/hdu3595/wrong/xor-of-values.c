/* WA: it adds the games by xor, as if a turn moved in only one. */
#include <stdio.h>

static int value(int a, int b)
{
    if (a == 0)
        return 0;
    return b % a == 0 ? b / a : (b * b - a * a) / (a * b);
}

int main(void)
{
    int games, p, q;
    while (scanf("%d", &games) == 1) {
        int total = 0;
        while (games-- > 0 && scanf("%d %d", &p, &q) == 2) {
            int one = value(p < q ? p : q, p < q ? q : p);
            total ^= one;
        }
        puts(total ? "MM" : "GG");
    }
    return 0;
}
