/* AC, yet wrong past the statement: an empty heap gets the value -1. */
#include <stdio.h>

static long long value(long long x)
{
    return x % 4 == 3 ? x + 1 : x % 4 == 0 ? x - 1 : x;
}

int main(void)
{
    int cases, heaps, size;
    scanf("%d", &cases);
    while (cases-- > 0 && scanf("%d", &heaps) == 1) {
        long long total = 0;
        while (heaps-- > 0 && scanf("%d", &size) == 1)
            total ^= value(size);
        puts(total ? "Alice" : "Bob");
    }
    return 0;
}
