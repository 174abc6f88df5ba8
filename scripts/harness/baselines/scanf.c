/* The benchmark's baseline: reads every number with scanf, and computes nothing. */
#include <stdio.h>

int main(void)
{
    long long number;
    while (scanf("%lld", &number) == 1)
        continue;
    return 0;
}
