/* WA: it supposes that splitting changes nothing. */
#include <stdio.h>

static int value(int x)
{
    return x;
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
