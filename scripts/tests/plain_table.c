/*
 * Link this with a game and a guessed formula, and run: plain-table LAST VARIANT. It works out the
 * values by the definition, with no code of grundy's, and fails at the first that the formula
 * misses.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../study/game.h"

#define LARGEST 100000

unsigned long long guessed(unsigned long long n, unsigned long long *value);

number variant;
static unsigned long long values[LARGEST + 1];
static char is_reached[4 * LARGEST];

void leave_many(const number *heaps, number count)
{
    unsigned long long value = 0;
    for (number i = 0; i < count; i++)
        value ^= values[heaps[i]];
    is_reached[value] = 1;
}

void leave_nothing(void)
{
    leave_many(NULL, 0);
}

void leave_one(number heap)
{
    leave_many(&heap, 1);
}

void leave_two(number left, number right)
{
    leave_many((number[]){left, right}, 2);
}

void leave_any_split(number total)
{
    for (number left = 1; left < total; left++)
        leave_two(left, total - left);
}

int main(int count, char **words)
{
    number last = count == 3 ? strtoll(words[1], NULL, 10) : 0;
    unsigned long long value = 0;
    if (last < 1 || last > LARGEST)
        return 2;
    variant = strtoll(words[2], NULL, 10);
    for (number heap = 0; heap <= last; heap++) {
        memset(is_reached, 0, 4 * (size_t)heap + 4);
        options(heap);
        while (is_reached[values[heap]])
            values[heap]++;
        value = values[heap];
        if (guessed((unsigned long long)heap, &value) != value) {
            printf("the formula is wrong at %lld\n", heap);
            return 1;
        }
    }
    printf("%llu\n", guessed(1000000000000000000ULL, &value));
    return 0;
}
