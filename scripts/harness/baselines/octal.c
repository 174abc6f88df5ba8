/* octal DIGITS COUNT: the benchmark's baseline for periods, a table that tries every split. */
#include <stdlib.h>

#define MOST_VALUES 100000

int main(int count, char **words)
{
    static int values[MOST_VALUES], reached_by[1 << 16];
    int heaps = count == 3 ? atoi(words[2]) : 0;
    if (heaps < 1 || heaps > MOST_VALUES)
        return 2;
    for (int heap = 1; heap < heaps; heap++) {
        for (int take = 1; words[1][take - 1] && take <= heap; take++) {
            int digit = words[1][take - 1] - '0', rest = heap - take;
            if (digit & (rest == 0 ? 1 : 2))
                reached_by[values[rest]] = heap;
            for (long left = 1, last = digit & 4 ? rest / 2 : 0; left <= last; left++)
                reached_by[values[left] ^ values[rest - left]] = heap;
        }
        while (reached_by[values[heap]] == heap)
            values[heap]++;
    }
    return values[heaps - 1] < 0;
}
