/* WA in a 32-bit build: long has 64 bits on Linux, but 32 on the judge. */
#include <stdio.h>

int main(void)
{
    long n, k;
    scanf("%ld %ld", &n, &k);
    puts(n / k % 2 ? "YES" : "NO");
    return 0;
}
