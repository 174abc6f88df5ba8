/* grundy oracle: answers a judge's input from the rules alone. */
#include "verbs.h"

void run_oracle(request *r)
{
    framing kind = r->game.rules.framing;
    if (kind == NO_JUDGE || r->game.variant_is_chosen)
        fail(EXIT_USAGE, "oracle reads a judge's input, so it takes a plain problem id; try "
                         "`grundy why` for other games");
    number cases = kind == COUNTED ? read_number("the number of cases", 0, LARGEST) : 1;
    /* Without its parts a game is left to the search, which assumes no theorem. */
    r->game.rules.parts.list = NULL;
    adviser oracle = new_adviser(&r->game, NULL);
    for (number done = 0; kind == COUNTED || kind == ONE_CASE ? done < cases : has_number();) {
        position start = {0};
        if (!read_next_case(&r->game, &start))
            break;
        print_answer(&oracle, &start, ++done);
    }
    finish_input();
    free_adviser(&oracle);
}
