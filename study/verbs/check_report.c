/* grundy check: says where a claim fails, or else what was tested and how much that is worth. */
#include "verbs.h"

void print_failure(const question *q, claim wrong, number claimed)
{
    static const char *const verbs[] = {[LOSS] = "loses", [WIN] = "wins", [DRAW] = "draws"};
    const char *verb = wrong == CLAIMS_WIN ? "win" : "draw";
    clear_progress();
    print("the claim fails at %s\n", numbers_text(&q->input).text);
    if (wrong != CLAIMS_VALUE)
        print("claims_%s says that the first player %s%s%s, but by the rules he %s\n", verb,
              claimed ? "" : "does not ", verb, claimed ? "s" : "", verbs[q->outcome]);
    else if (q->value == NO_MEASURE)
        print("claims_value says %lld, but by the rules there is no Grundy value: play can be "
              "drawn, or go round in a cycle\n",
              claimed);
    else
        print("claims_value says %lld, but by the rules the Grundy value is %lld\n", claimed,
              q->value);
    if (q->request->game.kind == USER_PAIRS && q->input.size > 2)
        print("this input is a sum of %lld pairs, played side by side; --size 2 tests one pair\n",
              q->input.size / 2);
    if (has_main())
        print_line(MAIN_WAS_NOT_RUN);
    print("\n");
}

static void print_range(const request *r, const range *its, number size)
{
    print("  %lld number%s", size, size > 1 ? "s" : "");
    print(its->legal > 0 ? " from %lld to %lld" : ": none", r->from, its->last);
    if (its->legal > 0 && its->illegal > 0)
        print(", with %lld legal", its->legal);
    if (its->too_large.size > 0)
        print("; %s is too large to search%s", numbers_text(&its->too_large).text,
              hint_on(&r->game, &its->too_large));
    print("\n");
}

static void print_outcomes(const claims *made, const number *count, number legal)
{
    static const char *const words[] = {[LOSS] = "lost", [WIN] = "won", [DRAW] = "drawn"};
    print("for the first player, %lld won, %lld lost and %lld drawn\n", count[WIN], count[LOSS],
          count[DRAW]);
    if (count[DRAW] > 0 && !made->of[CLAIMS_DRAW])
        print_line("draws were not told from losses: that needs a claims_draw");
    if (count[DRAW] < legal && !made->of[CLAIMS_WIN] && !made->of[CLAIMS_VALUE])
        print_line("wins were not told from losses: that needs a claims_win");
    for (outcome each = LOSS; each <= DRAW; each++)
        if (count[each] == legal)
            print("every input tried is %s, so this tests little\n", words[each]);
}

static void print_claims(const claims *made)
{
    const char *before = "claims tested: ";
    for (claim i = 0; i < CLAIMS; i++)
        if (made->of[i]) {
            print("%s%s", before, claim_names[i]);
            before = ", ";
        }
    print("\n");
}

static bool can_be_legal(const game *g, number size)
{
    return g->kind != USER_PAIRS || size % 2 == 0;
}

static void print_sizes_not_reached(const game *g, const range *ranges, number most_size)
{
    number count = 0;
    for (number size = 1; size <= most_size; size++) {
        const range *its = &ranges[size];
        if (!its->has_ended || its->legal > 0 || its->too_large.size > 0 || !can_be_legal(g, size))
            continue;
        if (count++ == 0)
            print("its work ran out, with no legal input covered, at these lengths:");
        print(" %lld", size);
    }
    if (count > 0)
        print("\nif such inputs exist, give --size, and a small --to as well\n");
}

static _Noreturn void refuse_empty_test(const game *g, const range *ranges, number most_size)
{
    for (number size = 1; size <= most_size; size++) {
        const number_list *input = &ranges[size].too_large;
        if (input->size > 0)
            refuse("nothing was tested: the input %s is too large to search%s",
                   numbers_text(input).text, hint_on(g, input));
    }
    refuse("nothing was tested: no input in reach is legal; see --size and --from, and give a "
           "small --to as well");
}

void print_coverage(const question *q, const range *ranges, number most_size)
{
    const request *r = q->request;
    number legal = 0, outcomes[DRAW + 1] = {0};
    static number_list short_sizes;
    for (number size = 1; size <= most_size; size++) {
        const range *its = &ranges[size];
        legal += its->legal;
        for (outcome each = LOSS; each <= DRAW; each++)
            outcomes[each] += its->outcomes[each];
        if (its->last < r->to && can_be_legal(&r->game, size))
            list_append(&short_sizes, size);
    }
    clear_progress();
    if (legal == 0)
        refuse_empty_test(&r->game, ranges, most_size);
    print("the claim holds on %lld input%s\n", legal, legal > 1 ? "s" : "");
    for (number size = 1; size <= most_size; size++)
        if (ranges[size].legal > 0 || ranges[size].too_large.size > 0)
            print_range(r, &ranges[size], size);
    print_sizes_not_reached(&r->game, ranges, most_size);
    print_claims(&q->claims);
    print_outcomes(&q->claims, outcomes, legal);
    if (short_sizes.size > 0)
        print("it stopped short of %lld on the inputs of these lengths: %s\n", r->to,
              numbers_text(&short_sizes).text);
    print_line("not proved");
}
