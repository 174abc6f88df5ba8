/* WA: it takes the case for lost once the running xor is 0. */
#include <stdio.h>

int main(void)
{
    int piles, size;
    while (scanf("%d", &piles) == 1) {
        int total = 0, is_lost = 0;
        while (piles-- > 0 && scanf("%d", &size) == 1) {
            total ^= size;
            is_lost |= total == 0;
        }
        puts(is_lost ? "Lose" : "Win");
    }
    return 0;
}
