/* grundy table, for a game on a whole position: a line for each legal input. */
#include "verbs.h"

#define USUAL_SIZE 2
#define USUAL_RANGE 4

void print_inputs(request *r)
{
    static question q = {.wants_outcome = true};
    q.request = r;
    number last = r->to != NOT_GIVEN ? r->to : r->from + USUAL_RANGE, legal = 0, shown = 0;
    bool is_tsv = r->format == TSV, is_on_screen = isatty(fileno(output()));
    if (r->format == SVG)
        misuse("a game on a whole position has no picture; try --format text or tsv");
    first_input(&q, r->size != NOT_GIVEN ? r->size : USUAL_SIZE);
    if (are_too_many(r, q.input.size, last))
        refuse_so_many(r, q.input.size, last);
    start_adviser(&r->adviser, &r->game, SEARCH);
    for (number i = 0; is_tsv && i < q.input.size; i++)
        print(i + 1 < q.input.size ? "at[%lld]\t" : "at[%lld]\toutcome\n", i);
    if (!is_tsv)
        print("%s%s: %s\n", r->game.name, r->is_misere ? ", misere" : "",
              r->wants_lost ? "lost inputs" : measure_names[BY_OUTCOME]);
    int width = digit_count(digit_count(r->from) > digit_count(last) ? r->from : last);
    do {
        if (!set_position(&q))
            continue;
        legal++;
        if (!find_answer(&q))
            too_large_to_search("the input %s is too large to search", numbers_text(&q.input).text);
        if (r->wants_lost && q.outcome != LOSS)
            continue;
        if (is_on_screen)
            clear_progress();
        for (number i = 0; i < q.input.size; i++)
            print(is_tsv ? "%*lld\t" : "%*lld ", is_tsv ? 0 : width, q.input.at[i]);
        print(is_tsv ? "%s\n" : " %s\n", outcome_words[q.outcome]);
        shown++;
    } while (next_input(&q, last));
    clear_progress();
    if (legal == 0)
        refuse("first_position takes none of these inputs; see --size, --from and --to");
    if (shown == 0 && !is_tsv)
        print_line("none");
}
