/* WA: it keeps the table from a case with another M. */
#include <stdio.h>
#include <string.h>

#define LARGEST 1000

static int known[LARGEST + 1];

static int value(int strip, int brush)
{
    char is_reached[2 * LARGEST];
    int least = 0;
    if (known[strip] >= 0)
        return known[strip];
    memset(is_reached, 0, sizeof is_reached);
    for (int left = 0; left + brush <= strip; left++)
        is_reached[value(left, brush) ^ value(strip - brush - left, brush)] = 1;
    while (is_reached[least])
        least++;
    return known[strip] = least;
}

int main(void)
{
    int cases, beads, brush;
    scanf("%d", &cases);
    for (int i = 1; i <= cases && scanf("%d %d", &beads, &brush) == 2; i++) {
        if (i == 1)
            memset(known, -1, sizeof known);
        int wins = beads >= brush && value(beads - brush, brush) == 0;
        printf("Case #%d: %s\n", i, wins ? "aekdycoin" : "abcdxyzk");
    }
    return 0;
}
