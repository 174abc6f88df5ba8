/* grundy table, for a game on a whole position: a line for each legal input. */
#include "verbs.h"

#define USUAL_SIZE 2
#define USUAL_RANGE 4

typedef struct {
    adviser *adviser;
    number_list position;
    outcome outcome;
} question;

static void answer(void *context)
{
    question *q = context;
    q->outcome = evaluate_quickly(q->adviser, &q->position);
}

void print_inputs(request *r)
{
    static number_list input;
    static question q;
    number last = r->to != NOT_GIVEN ? r->to : r->from + USUAL_RANGE, legal = 0, shown = 0;
    bool is_tsv = r->format == TSV;
    if (r->format == SVG)
        fail(EXIT_USAGE, "a game on a whole position has no picture; try --format text or tsv");
    first_input(r, &input, r->size != NOT_GIVEN ? r->size : USUAL_SIZE);
    start_adviser(q.adviser = &r->adviser, &r->game, SEARCH);
    for (number i = 0; is_tsv && i < input.size; i++)
        printf(i + 1 < input.size ? "at[%lld]\t" : "at[%lld]\toutcome\n", i);
    if (!is_tsv)
        printf("%s%s: %s\n", r->game.name, r->is_misere ? ", misere" : "",
               r->wants_lost ? "lost inputs" : measure_names[BY_OUTCOME]);
    int width = digit_count(digit_count(r->from) > digit_count(last) ? r->from : last);
    do {
        if (!position_of_input(&r->game, &input, &q.position))
            continue;
        legal++;
        if (attempt_afresh(q.adviser, answer, &q))
            too_large("the input %s is too large to search", numbers_text(&input).text);
        if (r->wants_lost && q.outcome != LOSS)
            continue;
        for (number i = 0; i < input.size; i++)
            printf(is_tsv ? "%*lld\t" : "%*lld ", is_tsv ? 0 : width, input.at[i]);
        printf(is_tsv ? "%s\n" : " %s\n", outcome_words[q.outcome]);
        shown++;
    } while (next_input(r, &input, last));
    if (legal == 0)
        fail(EXIT_REFUSED,
             "first_position takes none of these inputs; see --size, --from and --to");
    if (shown == 0 && !is_tsv)
        puts("none");
}
