/* WA: it names stone 1 even when N = 2K + 1. */
#include <stdio.h>

int main(void)
{
    int cells, stones;
    for (int i = 1; scanf("%d %d", &cells, &stones) == 2; i++)
        printf("Case %d: %s\n", i, stones == 1 && cells % 2 ? "Bob" : "Alice 1");
    return 0;
}
