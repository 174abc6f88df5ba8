/* Picks a position to play, by filling in the game's pattern for a case. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "study.h"

#define TRIES_FOR_EACH_WIDTH 50
#define WIDEST 256

static uint64_t state;

static number random_in(number least, number most)
{
    state = state * 6364136223846793005U + 1442695040888963407U;
    return least + (number)(state >> 33) % (most - least + 1);
}

static void fill_pattern(char *text, number width)
{
    for (const char *at = game->deal; *at;) {
        char *end;
        bool is_variant = *at == 'v';
        number least = strtoll(at + is_variant, &end, 10);
        number most = *end == '-' ? strtoll(end + 1, &end, 10) : least;
        if (*end == '+') {
            most *= width;
            end++;
        }
        if (!is_variant || !variant_is_chosen)
            text += sprintf(text, "%lld ", random_in(least, most));
        at = end + (*end == ' ');
    }
}

position deal(number seed)
{
    char text[NAME_SIZE];
    state = (uint64_t)seed;
    for (number width = 1; width <= WIDEST; width *= 2)
        for (int tries = 0; tries < TRIES_FOR_EACH_WIDTH; tries++) {
            fill_pattern(text, width);
            position start = read_case(text);
            renew_allowance();
            if (evaluate(&start) == WIN) {
                printf("To play this again: grundy play %s %.*s\n", game_name,
                       (int)strlen(text) - 1, text);
                return start;
            }
        }
    fail(EXIT_REFUSED, "found no small position of %s that the first player wins; give the numbers",
         game_name);
}
