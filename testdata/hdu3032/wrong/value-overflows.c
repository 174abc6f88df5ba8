/* RE with --sanitize: the value of 2^31 - 1 overflows int. */
#include <stdio.h>

static int value(int x)
{
    return x % 4 == 3 ? x + 1 : x % 4 == 0 && x > 0 ? x - 1 : x;
}

int main(void)
{
    int cases, heaps, size;
    scanf("%d", &cases);
    while (cases-- > 0 && scanf("%d", &heaps) == 1) {
        int total = 0;
        while (heaps-- > 0 && scanf("%d", &size) == 1)
            total ^= value(size);
        puts(total ? "Alice" : "Bob");
    }
    return 0;
}
