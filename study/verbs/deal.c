/* Picks a position to play, by filling in the game's pattern for a case. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "verbs.h"

#define TRIES_FOR_EACH_WIDTH 50
#define WIDEST 256

static number random_in(uint64_t *state, number least, number most)
{
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return least + (number)(*state >> 33) % (most - least + 1);
}

static void fill_pattern(const game *g, uint64_t *state, char *text, number width)
{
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
            text += sprintf(text, "%lld ", random_in(state, least, most));
        at = end + (*end == ' ');
    }
}

/* A file's name is quoted where a shell would need that. */
static void print_command(const game *g, const char *numbers)
{
    bool is_plain = !g->is_users || !strpbrk(g->name, " !\"#$&'()*;<>?[\\]`{|}~");
    printf("To play this again: grundy play %s", is_plain ? "" : "'");
    for (const char *at = g->name; *at; at++)
        printf(*at == '\'' ? "'\\''" : "%c", *at);
    printf("%s %.*s%s\n", is_plain ? "" : "'", (int)strlen(numbers) - 1, numbers,
           g->rules.is_misere && g->rules.framing == NO_JUDGE ? " --misere" : "");
}

long_position deal(game *g, number seed)
{
    char text[NAME_SIZE];
    uint64_t state = (uint64_t)seed;
    if (!g->rules.deal)
        fail(EXIT_USAGE, "the rules of %s lack the field `deal`, so give the numbers", g->name);
    for (number width = 1; width <= WIDEST; width *= 2)
        for (int tries = 0; tries < TRIES_FOR_EACH_WIDTH; tries++) {
            fill_pattern(g, &state, text, width);
            long_position start = read_only_case(g, text);
            adviser a = new_adviser(g, NULL);
            outcome result = evaluate_long(&a, &start);
            require_answers(&a);
            free_adviser(&a);
            if (result == WIN) {
                print_command(g, text);
                return start;
            }
            free(start.at);
        }
    fail(EXIT_REFUSED, "found no small position of %s that the first player wins; give the numbers",
         g->name);
}
