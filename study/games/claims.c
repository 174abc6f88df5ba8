/* What a user's file claims of an input. */
#include "games.h"

#define TYPE_OF_A_CLAIM "must take (const number *at, number size) and return a `number`"

number (*claims[CLAIMS])(const number *, number);

void load_claims(const game *g)
{
    static const char *const names[] = {"claims_win", "claims_draw", "claims_value"};
    for (claim i = 0; i < CLAIMS && is_users(g); i++) {
        *(void **)&claims[i] = function_named(names[i]);
        if (claims[i] || !has_own(names[i]))
            continue;
        /* A file from before claims_draw may have a helper of that name. */
        if (i != CLAIMS_DRAW)
            refuse("in %s, `%s` " TYPE_OF_A_CLAIM, g->name, names[i]);
        remark("this `claims_draw` is not called: a claim " TYPE_OF_A_CLAIM "\n");
    }
    if (!claims[CLAIMS_WIN] && !claims[CLAIMS_DRAW] && !claims[CLAIMS_VALUE])
        fail(is_users(g) ? EXIT_REFUSED : EXIT_USAGE,
             "%s has no claim; a claims_win, claims_draw or claims_value " TYPE_OF_A_CLAIM,
             g->name);
}

number claim_on(claim which, const number_list *input)
{
    number moves_before = moves_given;
    begin_call("claim for the input", input);
    number claimed = claims[which](guarded_copy(input, false), input->size);
    end_call();
    if (moves_given > moves_before)
        refuse("in %s, the claim for the input %s makes a move; only the rules may",
               game_in_play->name, numbers_text(input).text);
    return which == CLAIMS_VALUE ? claimed : claimed != 0;
}
