/* floor BYTES: the least that any solution must do. Reads the input and writes that many bytes. */
#include <stdlib.h>
#include <unistd.h>

int main(int count, char **words)
{
    static char block[131072];
    const long size = sizeof block;
    while (read(0, block, sizeof block) > 0)
        continue;
    for (long left = count > 1 ? strtol(words[1], NULL, 10) : 0; left > 0; left -= size)
        if (write(1, block, (size_t)(left < size ? left : size)) < 0)
            return 1;
    return 0;
}
