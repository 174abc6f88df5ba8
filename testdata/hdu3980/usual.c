/* The usual right solution, which rebuilds its table for each case. */
#include <stdio.h>

#define LARGEST 1000

static int strip_value(int longest, int brush)
{
    static int value[LARGEST + 1];
    for (int strip = 0; strip <= longest; strip++) {
        char is_reached[2 * LARGEST] = {0};
        for (int left = 0; left + brush <= strip; left++)
            is_reached[value[left] ^ value[strip - brush - left]] = 1;
        for (value[strip] = 0; is_reached[value[strip]];)
            value[strip]++;
    }
    return value[longest];
}

int main(void)
{
    int cases, beads, brush;
    if (scanf("%d", &cases) != 1)
        return 1;
    for (int i = 1; i <= cases && scanf("%d %d", &beads, &brush) == 2; i++) {
        int wins = beads >= brush && strip_value(beads - brush, brush) == 0;
        printf("Case #%d: %s\n", i, wins ? "aekdycoin" : "abcdxyzk");
    }
    return 0;
}
