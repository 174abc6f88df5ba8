/* WA: a double holds only 53 bits of n. */
#include <stdio.h>

int main(void)
{
    long long n, k;
    scanf("%lld %lld", &n, &k);
    puts((long long)((double)n / (double)k) % 2 ? "YES" : "NO");
    return 0;
}
