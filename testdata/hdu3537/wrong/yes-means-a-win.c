/* WA: it prints Yes when the first player wins. */
#include <stdio.h>

static int value(int head)
{
    int ones = 0;
    for (int bits = head; bits > 0; bits /= 2)
        ones += bits % 2;
    return 2 * head + (ones % 2 == 0);
}

int main(void)
{
    int count, heads[100];
    while (scanf("%d", &count) == 1) {
        int total = 0;
        for (int i = 0; i < count && scanf("%d", &heads[i]) == 1; i++) {
            int first = 0;
            while (heads[first] != heads[i])
                first++;
            if (first == i)
                total ^= value(heads[i]);
        }
        puts(total == 0 ? "No" : "Yes");
    }
    return 0;
}
