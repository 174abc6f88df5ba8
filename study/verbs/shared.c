/* What several verbs need. */
#include "verbs.h"

number last_wanted(const request *r, number usual, number limit)
{
    if (r->to > limit)
        too_large("--to %lld is too large: the limit for %s is %lld", r->to, r->game.rules.id,
                  limit);
    return r->to != NOT_GIVEN ? r->to : LESSER(usual, limit);
}

/* The rules hand their solver nothing but a position. */
static adviser *asked;

static outcome asked_outcome(const number_list *p)
{
    outcome result = evaluate(asked, p);
    clear_progress();
    return result;
}

void print_answer(adviser *a, const number_list *p, number case_number)
{
    asked = a;
    if (a->game->rules.print_answer)
        enter_game(a->game)->print_answer(p, case_number, asked_outcome);
    else
        print_line(a->game->rules.answers[asked_outcome(p)]);
}

bool describe_if_large(const adviser *a, const number_list *p)
{
    enter_game(a->game);
    return a->method == THEOREM && a->game->strategy.describe && a->game->strategy.describe(p);
}

bool has_seen_a_move(const request *r)
{
    return moves_given() > 0 || r->child_saw_a_move;
}

const char *hint_on_main(void)
{
    return has_main() ? "; " MAIN_WAS_NOT_RUN : "";
}
