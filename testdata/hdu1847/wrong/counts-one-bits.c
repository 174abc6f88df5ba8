/* WA: it supposes that each turn takes one of n's one-bits. */
#include <stdio.h>

int main(void)
{
    int n;
    while (scanf("%d", &n) == 1) {
        int turns = 0;
        for (; n > 0; n /= 2)
            turns += n % 2;
        puts(turns % 2 ? "Kiki" : "Cici");
    }
    return 0;
}
