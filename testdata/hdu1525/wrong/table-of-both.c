/* RE: it keeps a table over both numbers. */
#include <stdio.h>

static int mover_wins(int a, int b)
{
    static char known[1001][1001];
    if (!known[a][b])
        known[a][b] = (char)(1 + (a == b || b - a >= a || !mover_wins(b - a, a)));
    return known[a][b] == 2;
}

int main(void)
{
    int a, b;
    while (scanf("%d %d", &a, &b) == 2 && a > 0)
        puts(mover_wins(a < b ? a : b, a < b ? b : a) ? "Stan wins" : "Ollie wins");
    return 0;
}
