/* grundy oracle: answers a judge's input from the rules alone. */
#include <stdlib.h>

#include "verbs.h"

void run_oracle(request *r)
{
    game *g = &r->game;
    if (g->rules.framing == NO_JUDGE || g->variant_is_chosen)
        fail(EXIT_USAGE, "oracle reads a judge's input, so it takes a plain problem id; try "
                         "`grundy why` for other games");
    /* With no parts and no strategy a game is left to the search, which assumes no theorem. */
    g->rules.parts.list = NULL;
    g->strategy = NULL;
    adviser oracle = new_adviser(g, NULL);
    long_position start = {0};
    for (number cases = count_cases(g), done = 0; read_judged_case(g, &cases, &start);) {
        position fitted = shortened(&start);
        print_answer(&oracle, &fitted, ++done);
    }
    free(start.at);
    free_adviser(&oracle);
}
