/* What a user's file claims of an input. */
#include "games.h"

const char *const claim_names[CLAIMS] = {"claims_win", "claims_draw", "claims_value"};

claims load_claims(const game *g)
{
    claims found = {0};
    for (claim i = 0; i < CLAIMS && is_users(g); i++)
        *(void **)&found.of[i] = function_named(claim_names[i]);
    if (!found.of[CLAIMS_WIN] && !found.of[CLAIMS_DRAW] && !found.of[CLAIMS_VALUE])
        fail(is_users(g) ? EXIT_REFUSED : EXIT_USAGE,
             "%s has no claim; a claims_win, claims_draw or claims_value must take "
             "(const number *at, number size) and return a `number`",
             g->name);
    return found;
}

number claim_on(const claims *made, claim which, const number_list *input)
{
    number moves_before = moves_given();
    begin_call("claim for the input", input);
    number claimed = made->of[which](guarded_copy(input, false), input->size);
    end_call();
    if (moves_given() > moves_before)
        refuse("in %s, the claim for the input %s makes a move; only the rules may",
               game_in_play->name, numbers_text(input).text);
    return which == CLAIMS_VALUE ? claimed : claimed != 0;
}
