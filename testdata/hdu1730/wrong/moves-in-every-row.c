/* WA: it supposes that a turn moves in every row, so that Black can close all the gaps at once. */
#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    int rows, columns, black, white;
    while (scanf("%d %d", &rows, &columns) == 2) {
        int has_gap = 0;
        while (rows-- > 0 && scanf("%d %d", &black, &white) == 2)
            has_gap |= abs(white - black) > 1;
        puts(has_gap ? "I WIN!" : "BAD LUCK!");
    }
    return 0;
}
