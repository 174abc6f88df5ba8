/* grundy oracle: answers a judge's input from the rules alone. */
#include "verbs.h"

void run_oracle(request *r)
{
    game *g = &r->game;
    if (g->rules.framing == NO_JUDGE || g->variant_is_chosen)
        fail(EXIT_USAGE, "oracle reads a judge's input, so it takes a plain problem id; try "
                         "`grundy why` for other games");
    /* Every other method assumes a theorem. */
    start_adviser(&r->adviser, g, SEARCH);
    static number_list start;
    for (number cases = count_cases(g), done = 0; read_judged_case(g, &cases, &start);)
        print_answer(&r->adviser, &start, ++done);
}
