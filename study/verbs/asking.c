/* How the verbs put questions to an adviser, and what they say when one is too large. */
#include "verbs.h"

void require_answers(const adviser *a)
{
    clear_progress();
    if (*a->refusal)
        fail(EXIT_REFUSED, "%s", a->refusal);
}

number last_wanted(const request *r, number usual, number limit)
{
    if (r->to > limit)
        fail(EXIT_REFUSED, "--to %lld is too large: the limit for %s is %lld", r->to,
             r->game.rules.id, limit);
    return r->to != NOT_GIVEN ? r->to : usual < limit ? usual : limit;
}

/* A game's `answer` hands its solver nothing but a position. */
static adviser *asked;

static outcome asked_outcome(const position *p)
{
    outcome result = evaluate(asked, p);
    require_answers(asked);
    return result;
}

void print_answer(adviser *a, const position *p, number case_number)
{
    asked = a;
    if (a->game->rules.answer)
        rules_of(a->game)->answer(p, case_number, asked_outcome);
    else
        puts(a->game->rules.answers[asked_outcome(p)]);
}
