/* OLE: at the end of the file scanf returns -1, which is true. */
#include <stdio.h>

int main(void)
{
    int n;
    while (scanf("%d", &n))
        puts(n % 3 ? "Kiki" : "Cici");
    return 0;
}
