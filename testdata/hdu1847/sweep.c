/* Prints a title, then each case with a tab and its answer. */
#include <stdio.h>

#define LARGEST 1000

int main(void)
{
    static char wins[LARGEST + 1];
    puts("all n");
    for (int cards = 1; cards <= LARGEST; cards++) {
        for (int take = 1; take <= cards; take *= 2)
            if (!wins[cards - take])
                wins[cards] = 1;
        printf("%d\t%s\n", cards, wins[cards] ? "Kiki" : "Cici");
    }
    return 0;
}
