/* WA: 2 * a overflows int. */
#include <stdio.h>

static int mover_wins(int a, int b)
{
    return a == b || b >= 2 * a || !mover_wins(b - a, a);
}

int main(void)
{
    int a, b;
    while (scanf("%d %d", &a, &b) == 2 && a > 0)
        puts(mover_wins(a < b ? a : b, a < b ? b : a) ? "Stan wins" : "Ollie wins");
    return 0;
}
