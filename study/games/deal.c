/* Makes a random case, by filling in the game's pattern for one. */
#include "games.h"

#define MOST_TRIES 10000

static number random_in(unsigned long long *seed, number least, number most)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return least + (number)(*seed >> 33) % (most - least + 1);
}

/* Nothing says which inputs are legal, so after 3 or 4 small numbers it tries other lists. */
static label random_input(const game *g, unsigned long long *seed, number width)
{
    static number_list input, start;
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        input.size = 0;
        for (number size = tries == 0 ? random_in(seed, 3, 4) : random_in(seed, 1, 6); size > 0;
             size--)
            list_append(&input, random_in(seed, tries < MOST_TRIES / 2 ? 1 : -1, 6 * width));
        if (first_position_of(g, &input, &start)) {
            label dealt;
            sprintf(dealt.text, " %.99s", numbers_text(&input).text);
            return dealt;
        }
    }
    refuse("found no small input of %s that is legal; give the numbers", g->name);
}

label random_case(const game *g, unsigned long long *seed, number width)
{
    label dealt = {""};
    char *text = dealt.text;
    if (g->kind == USER_LISTS)
        return random_input(g, seed, width);
    if (!g->rules.deal)
        misuse("the rules of %s lack the field `deal`, so give the numbers", g->name);
    for (const char *at = g->rules.deal; *at;) {
        char *end;
        bool is_variant = *at == 'v';
        number least = strtoll(at + is_variant, &end, 10);
        number most = *end == '-' ? strtoll(end + 1, &end, 10) : least;
        if (*end == '+')
            most *= width;
        if (!is_variant || !g->variant_is_chosen)
            text += sprintf(text, " %lld", random_in(seed, least, most));
        at = end + strspn(end, "+ ");
    }
    return dealt;
}
