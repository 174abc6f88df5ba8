/* WA: it supposes that black stands left of white. */
#include <stdio.h>

int main(void)
{
    int rows, columns, black, white;
    while (scanf("%d %d", &rows, &columns) == 2) {
        int total = 0;
        while (rows-- > 0 && scanf("%d %d", &black, &white) == 2)
            total ^= white - black - 1;
        puts(total ? "I WIN!" : "BAD LUCK!");
    }
    return 0;
}
