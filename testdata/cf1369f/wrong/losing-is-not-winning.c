/* WA: it takes "can lose" to mean "cannot win". */
#include <stdio.h>

static int wins(long long s, long long e)
{
    if (e % 2)
        return s % 2 == 0;
    if (s > e / 2)
        return s % 2 == 1;
    return s > e / 4 || wins(s, e / 4);
}

int main(void)
{
    int rounds, can_win = 0, can_lose = 1;
    long long s, e;
    scanf("%d", &rounds);
    while (rounds-- > 0 && can_win != can_lose && scanf("%lld %lld", &s, &e) == 2) {
        int starts = can_lose;
        can_win = wins(s, e) == starts;
        can_lose = wins(s, e) != starts;
    }
    printf("%d %d\n", can_win, can_lose);
    return 0;
}
