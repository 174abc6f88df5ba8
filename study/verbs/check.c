/*
 * grundy check: holds a user's claims against the rules. The inputs of each size form a range,
 * which grows by one number at a time until it reaches --to or has used its share of the work.
 */
#include "verbs.h"

#define USUAL_SIZE 8
#define USUAL_RANGE 1000
/* In the units of collect.c, which make the ranges the same on every machine. */
#define USUAL_WORK 240000000
#define WORK_FOR_AN_INPUT 20

static bool has_whole_range(const request *r)
{
    return r->size != NOT_GIVEN && r->to != NOT_GIVEN;
}

/* A range that is too large is refused, but a claim that fails at once is worth more than that. */
static bool has_budget(const request *r)
{
    return !has_whole_range(r) || are_too_many(r, r->size, r->to);
}

/* Returns the first claim that the answer refutes, or else CLAIMS. */
static claim refuted(const question *q, number *claimed)
{
    const number truth[] = {q->outcome == WIN, q->outcome == DRAW, q->value};
    for (claim i = 0; i < CLAIMS; i++) {
        if (!q->claims.of[i])
            continue;
        *claimed = claim_on(&q->claims, i, &q->input);
        if (*claimed != truth[i] || truth[i] == NO_MEASURE)
            return i;
    }
    return CLAIMS;
}

/* Returns the work that the inputs of one size may take, up to this largest number. */
static number share_of_work(const request *r, number size, number largest)
{
    if (!has_budget(r))
        return LARGEST;
    /* False claims hide in long lists of small numbers, and in pairs of larger ones. */
    bool is_favoured = largest - r->from <= 2 || (size <= 2 && largest <= 100);
    return USUAL_WORK / (r->size != NOT_GIVEN ? r->size : USUAL_SIZE) * (is_favoured ? 3 : 1);
}

static number all_work(const question *q)
{
    return work_done + q->request->adviser.table.spent.work + q->tried * WORK_FOR_AN_INPUT;
}

/* An input without `largest` was tried earlier. The next one to have it ends in it. */
static void skip_old_inputs(number_list *input, number largest)
{
    for (number i = 0; i < input->size; i++)
        if (input->at[i] == largest)
            return;
    input->at[input->size - 1] = largest;
}

/* Tries the inputs of this size whose largest number is new. Returns false if a claim fails. */
static bool widen(question *q, range *its, number size)
{
    range wider = *its;
    number share = share_of_work(q->request, size, ++wider.last), start = all_work(q) - its->work;
    q->request->adviser.search_work = LESSER(share, MOST_WORK);
    first_input(q, size);
    do {
        skip_old_inputs(&q->input, wider.last);
        its->has_ended = all_work(q) + WORK_FOR_AN_INPUT - start > share;
        if (!set_position(q)) {
            wider.illegal++;
        } else if (!its->has_ended && !find_answer(q)) {
            its->has_ended = true;
            list_assign(&its->too_large, &q->input);
        } else if (!its->has_ended) {
            number claimed;
            claim wrong = refuted(q, &claimed);
            if (wrong != CLAIMS) {
                print_failure(q, wrong, claimed);
                return false;
            }
            wider.legal++;
            wider.outcomes[q->outcome]++;
        }
    } while (!its->has_ended && next_input(q, wider.last));
    wider.work = all_work(q) - start;
    if (!its->has_ended)
        *its = wider;
    return true;
}

void run_check(request *r)
{
    static question q;
    static range ranges[MOST_IN_AN_INPUT + 1];
    const game *g = &r->game;
    number most_size = r->size != NOT_GIVEN ? r->size : USUAL_SIZE;
    number last = r->to != NOT_GIVEN ? r->to : r->from + USUAL_RANGE;
    claims made = load_claims(g);
    if (g->kind != USER_LISTS && (r->from < 0 || (g->kind == USER_PAIRS && last > LARGEST_IN_PAIR)))
        misuse("a %s cannot hold %lld", g->rules.parts.name, r->from < 0 ? r->from : last);
    q = (question){r, made, .wants_outcome = made.of[CLAIMS_WIN] || made.of[CLAIMS_DRAW],
                   .wants_value = made.of[CLAIMS_VALUE] != NULL};
    first_input(&q, 0);
    start_adviser(&r->adviser, g, values_add(g) ? TABLE : SEARCH);
    r->adviser.table.budget = (budget){has_budget(r) ? TABLE_WORK_FOR_SEARCH * USUAL_WORK : 0, 0};
    for (number size = 1; size <= most_size; size++)
        ranges[size] = (range){r->from - 1, .has_ended = g->kind == USER_PAIRS && size % 2 == 1};
    /* Each round lets in one more size, and widens the others. So small inputs come first. */
    for (number round = 1, open = 1; open > 0; round++) {
        open = round < most_size;
        for (number size = 1; size <= most_size && size <= round; size++) {
            if (ranges[size].has_ended || ranges[size].last == last)
                continue;
            open++;
            if (widen(&q, &ranges[size], size))
                continue;
            r->exit_status = EXIT_REFUSED;
            r->adviser.search_work = MOST_WORK;
            explain(&r->adviser, &q.position, 0, false);
            return;
        }
    }
    if (has_whole_range(r) && are_too_many(r, most_size, last))
        refuse_so_many(r, most_size, last);
    print_coverage(&q, ranges, most_size);
}
