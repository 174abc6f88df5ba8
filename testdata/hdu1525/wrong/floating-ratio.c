/* WA: a double cannot tell large Fibonacci ratios from the golden one. */
#include <stdio.h>

static int mover_wins(int a, int b)
{
    return a == b || (double)b / a > 1.618033988749895;
}

int main(void)
{
    int a, b;
    while (scanf("%d %d", &a, &b) == 2 && a > 0)
        puts(mover_wins(a < b ? a : b, a < b ? b : a) ? "Stan wins" : "Ollie wins");
    return 0;
}
