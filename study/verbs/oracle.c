/* grundy oracle: answers a judge's input from the rules alone. */
#include "verbs.h"

void run_oracle(request *r)
{
    game *g = &r->game;
    if (g->rules.framing == NO_JUDGE || g->variant_is_chosen)
        misuse("oracle reads a judge's input, so it takes a plain problem id; try "
               "`grundy why` for other games");
    /* Every other method assumes a theorem. */
    start_adviser(&r->adviser, g, SEARCH);
    static number_list start;
    number cases = g->rules.framing == ONE_CASE ? 1 : -1;
    if (g->rules.framing == COUNTED)
        cases = read_number("the number of cases", 0, LARGEST);
    for (number done = 0; read_judged_case(g, &cases, &start);)
        print_answer(&r->adviser, &start, ++done);
}
