/* TLE: it plays down to zero by repeated subtraction. */
#include <stdio.h>

static int mover_wins(int a, int b)
{
    /* A clever compiler would turn the loop into a division. */
    volatile int rest = b;
    while (rest >= a)
        rest -= a;
    return rest == 0 || !mover_wins(rest, a) || b - a >= a;
}

int main(void)
{
    int a, b;
    while (scanf("%d %d", &a, &b) == 2 && a > 0)
        puts(mover_wins(a < b ? a : b, a < b ? b : a) ? "Stan wins" : "Ollie wins");
    return 0;
}
