/* Makes a random case, by filling in the game's pattern for one. */
#include <stdlib.h>

#include "games.h"

static number random_in(unsigned long long *seed, number least, number most)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return least + (number)(*seed >> 33) % (most - least + 1);
}

label random_case(const game *g, unsigned long long *seed, number width)
{
    label dealt = {""};
    char *text = dealt.text;
    if (!g->rules.deal)
        fail(EXIT_USAGE, "the rules of %s lack the field `deal`, so give the numbers", g->name);
    for (const char *at = g->rules.deal; *at;) {
        char *end;
        bool is_variant = *at == 'v';
        number least = strtoll(at + is_variant, &end, 10);
        number most = *end == '-' ? strtoll(end + 1, &end, 10) : least;
        if (*end == '+') {
            most *= width;
            end++;
        }
        if (!is_variant || !g->variant_is_chosen)
            text += sprintf(text, " %lld", random_in(seed, least, most));
        at = end + (*end == ' ');
    }
    return dealt;
}
