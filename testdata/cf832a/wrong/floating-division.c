/* WA: a double holds only 53 bits of n. */
#include <stdio.h>

int main(void)
{
    double n, k;
    scanf("%lf %lf", &n, &k);
    puts((long long)(n / k) % 2 ? "YES" : "NO");
    return 0;
}
