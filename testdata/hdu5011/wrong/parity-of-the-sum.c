/* WA: it looks only at whether the number of beads is odd. */
#include <stdio.h>

int main(void)
{
    int piles, size;
    while (scanf("%d", &piles) == 1) {
        int total = 0;
        while (piles-- > 0 && scanf("%d", &size) == 1)
            total ^= size % 2;
        puts(total ? "Win" : "Lose");
    }
    return 0;
}
