/* WA: it supposes that a knight that can reach the corner will. */
#include <stdio.h>

static char answer(int piece, int x, int y)
{
    if (piece == 1)
        return x % 2 || y % 2 ? 'B' : 'G';
    if (piece == 2)
        return x != y ? 'B' : 'G';
    if (piece == 4)
        return x != (int)((y - x) * 1.618033988749895) ? 'B' : 'G';
    if ((x + y) % 3 != 0 || y > 2 * x)
        return 'D';
    return (x + y) / 3 % 2 ? 'B' : 'G';
}

int main(void)
{
    int cases, piece, n, m;
    scanf("%d", &cases);
    while (cases-- > 0 && scanf("%d %d %d", &piece, &n, &m) == 3)
        printf("%c\n", answer(piece, (n < m ? n : m) - 1, (n < m ? m : n) - 1));
    return 0;
}
