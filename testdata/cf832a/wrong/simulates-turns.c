/* TLE: it plays every turn. */
#include <stdio.h>

int main(void)
{
    long long n, k;
    /* A clever compiler would turn the loop into a division. */
    volatile int sasha_moved_last = 0;
    scanf("%lld %lld", &n, &k);
    for (; n >= k; n -= k)
        sasha_moved_last = !sasha_moved_last;
    puts(sasha_moved_last ? "YES" : "NO");
    return 0;
}
