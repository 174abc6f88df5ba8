/* grundy oracle: answers a judge's input from the rules alone. */
#include "study.h"

static outcome search_outcome(const position *p)
{
    return search(p).outcome;
}

void run_oracle(const request *unused)
{
    (void)unused;
    if (game->framing == NO_JUDGE || variant_is_chosen)
        fail(EXIT_USAGE, "oracle reads a judge's input, so it takes a plain problem id; try "
                         "`grundy why` for other games");
    bool is_counted = game->framing == COUNTED || game->framing == ONE_CASE;
    number cases = game->framing == COUNTED ? read_number("the number of cases", 0, LARGEST) : 1;
    for (number done = 0; is_counted ? done < cases : has_number(); done++) {
        position start = {0};
        game->read(&start);
        if (ends_input(&start))
            break;
        renew_allowance();
        game->answer(&start, done + 1, search_outcome);
    }
    finish_input();
}
