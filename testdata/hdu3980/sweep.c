/* Prints a title, then each case with a tab and its answer. It tries every cut of every strip. */
#include <stdio.h>

#define LARGEST 1000

static int strip_value(const int *value, int strip, int brush)
{
    char is_reached[2 * LARGEST] = {0};
    int least = 0;
    for (int left = 0; left + brush <= strip; left++)
        is_reached[value[left] ^ value[strip - brush - left]] = 1;
    while (is_reached[least])
        least++;
    return least;
}

int main(void)
{
    static int value[LARGEST + 1][LARGEST + 1];
    puts("all N and M");
    for (int brush = 1; brush <= LARGEST; brush++)
        for (int strip = 0; strip <= LARGEST; strip++)
            value[brush][strip] = strip_value(value[brush], strip, brush);
    /* M changes with every case, which would expose a table kept from another one. */
    for (int beads = 1; beads <= LARGEST; beads++)
        for (int brush = 1; brush <= LARGEST; brush++)
            printf("%d %d\t%s\n", beads, brush,
                   beads >= brush && value[brush][beads - brush] == 0 ? "aekdycoin" : "abcdxyzk");
    return 0;
}
