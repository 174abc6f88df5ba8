/* WA: n and k are kept in 32 bits. */
#include <stdio.h>

int main(void)
{
    long long n, k;
    scanf("%lld %lld", &n, &k);
    unsigned sticks = (unsigned)n, per_turn = (unsigned)k;
    puts(per_turn && sticks / per_turn % 2 ? "YES" : "NO");
    return 0;
}
