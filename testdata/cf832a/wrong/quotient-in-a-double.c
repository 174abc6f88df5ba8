/* WA: the division is exact, but a double holds only 53 bits of its result. */
#include <stdio.h>

int main(void)
{
    long long n, k;
    scanf("%lld %lld", &n, &k);
    long long quotient = n / k;
    double turns = (double)quotient;
    puts((long long)turns % 2 ? "YES" : "NO");
    return 0;
}
