/* grundy check: says where a claim fails, or else what was tested and how much that is worth. */
#include "verbs.h"

void print_failure(const question *q, claim wrong, number claimed)
{
    static const char *const verbs[] = {[LOSS] = "loses", [WIN] = "wins", [DRAW] = "draws"};
    const char *verb = wrong == CLAIMS_WIN ? "win" : "draw";
    clear_progress();
    printf("the claim fails at %s\n", numbers_text(&q->input).text);
    if (wrong != CLAIMS_VALUE)
        printf("claims_%s says that the first player %s%s%s, but by the rules he %s\n\n", verb,
               claimed ? "" : "does not ", verb, claimed ? "s" : "", verbs[q->outcome]);
    else if (q->value == NO_MEASURE)
        printf("claims_value says %lld, but by the rules there is no Grundy value: play can be "
               "drawn, or go round in a cycle\n\n",
               claimed);
    else
        printf("claims_value says %lld, but by the rules the Grundy value is %lld\n\n", claimed,
               q->value);
}

static void print_range(const request *r, const range *its, number size)
{
    printf("  %lld number%s", size, size > 1 ? "s" : "");
    printf(its->legal > 0 ? " from %lld to %lld" : ": none", r->from, its->last);
    if (its->legal > 0 && its->illegal > 0)
        printf(", with %lld legal", its->legal);
    if (its->too_large.size > 0)
        printf("; %s is too large to search%s", numbers_text(&its->too_large).text,
               hint_on(&r->game, &its->too_large));
    putchar('\n');
}

static void print_outcomes(const number *count, number legal)
{
    static const char *const words[] = {[LOSS] = "lost", [WIN] = "won", [DRAW] = "drawn"};
    printf("for the first player, %lld won, %lld lost and %lld drawn\n", count[WIN], count[LOSS],
           count[DRAW]);
    if (count[DRAW] > 0 && !claims[CLAIMS_DRAW])
        puts("draws were not told from losses: that needs a claims_draw");
    if (count[DRAW] < legal && !claims[CLAIMS_WIN] && !claims[CLAIMS_VALUE])
        puts("wins were not told from losses: that needs a claims_win");
    for (outcome each = LOSS; each <= DRAW; each++)
        if (count[each] == legal)
            printf("every input tried is %s, so this tests little\n", words[each]);
}

void print_coverage(const request *r, const range *ranges, number most_size)
{
    number legal = 0, outcomes[DRAW + 1] = {0};
    static number_list short_sizes;
    /* This becomes the shortest input that was too large, on which main.c may give a hint. */
    latest_input.size = 0;
    for (number size = 1; size <= most_size; size++) {
        const range *its = &ranges[size];
        legal += its->legal;
        for (outcome each = LOSS; each <= DRAW; each++)
            outcomes[each] += its->outcomes[each];
        if (latest_input.size == 0)
            list_assign(&latest_input, &its->too_large);
        if (its->last < r->to && (r->game.kind != USER_PAIRS || size % 2 == 0))
            list_append(&short_sizes, size);
    }
    clear_progress();
    if (legal == 0 && latest_input.size > 0)
        too_large("nothing was tested: the input %s is too large to search",
                  numbers_text(&latest_input).text);
    if (legal == 0)
        refuse("nothing was tested: no input in reach is legal; see --size and --from");
    printf("the claim holds on %lld input%s\n", legal, legal > 1 ? "s" : "");
    for (number size = 1; size <= most_size; size++)
        if (ranges[size].legal > 0 || ranges[size].too_large.size > 0)
            print_range(r, &ranges[size], size);
    print_outcomes(outcomes, legal);
    if (short_sizes.size > 0)
        printf("it stopped short of %lld on the inputs of these lengths: %s\n", r->to,
               numbers_text(&short_sizes).text);
    puts("not proved");
}
