/* grundy why: shows a position, who wins it, and how. */
#include <stdlib.h>

#include "verbs.h"

#define MOST_DRAWN 30

static void show_position(const adviser *a, const long_position *p, bool is_cut_short)
{
    const rules *r = rules_of(a->game);
    if (a->theorem && a->theorem->describe && a->theorem->describe(p))
        return;
    if (is_cut_short) {
        printf("  %lld %ss\n", p->size, r->parts.name);
    } else {
        position fitted = shortened(p);
        r->draw(&fitted);
    }
}

static const char *source_of(const adviser *a)
{
    return a->theorem                  ? "the theorem"
           : a->period.period > 0      ? "the proved period of the values"
           : a->game->rules.parts.list ? "the table of values"
                                       : "a search of the rules";
}

static void show_values(adviser *a, const number *parts, number count, bool is_cut_short)
{
    number total = xor_of_parts(a, parts, count), kept = part_to_move_in(a, parts, count);
    for (number i = 0; i < count; i++)
        if (!is_cut_short || is_listed(i, count, kept))
            printf("%s %s has Grundy value %lld\n", a->game->rules.parts.name,
                   part_text(a->game, parts[i]).text, value_of_part(a, parts[i]));
    if (is_cut_short)
        printf("the xor of all %lld values", count);
    for (number i = 0; !is_cut_short && count > 1 && i < count; i++)
        printf("%s%lld", i > 0 ? " xor " : "", value_of_part(a, parts[i]));
    if (count > 1)
        printf(" = %lld\n", total);
}

static void show_parts(adviser *a, const long_position *whole, bool is_cut_short)
{
    const rules *r = rules_of(a->game);
    if (r->parts.list == each_number_is_a_part) {
        show_values(a, whole->at, whole->size, is_cut_short);
        return;
    }
    position p = shortened(whole), parts = {0};
    move first;
    /* A position that is not yet a sum, such as an unbroken ring, is told by what it becomes. */
    if (!r->parts.list(&p, &parts) && best_move(a, &p, &first)) {
        printf("After \"%s\": ", first.name);
        r->parts.list(&first.next, &parts);
    }
    show_values(a, parts.at, parts.size, false);
}

static void show_outcome(const rules *r, outcome result)
{
    if (result == DRAW)
        printf("%s moves first, and best play is a draw.\n", r->players[0]);
    else if (r->second_question)
        printf("%s moves first, and %s force this.\n", r->players[0],
               result == WIN ? "can" : "cannot");
    else if (result == WIN)
        printf("%s moves first and wins.\n", r->players[0]);
    else
        printf("%s moves first and loses: %s wins.\n", r->players[0], r->players[1]);
}

static void show_moves(const analysis *found)
{
    static const char *const heading[] = {[LOSS] = "Every move has a winning reply:",
                                          [WIN] = "Winning moves:",
                                          [DRAW] = "Moves that keep the draw:"};
    puts(found->count > 0 ? heading[found->outcome] : "There is no move to make.");
    for (int i = 0; i < found->count && i < MOST_SHOWN; i++) {
        const char *reply = found->shown[i].reply;
        printf("  %s", found->shown[i].name);
        if (found->outcome == LOSS)
            printf("  ->  %s", *reply ? reply : "none is needed: play ends");
        putchar('\n');
    }
    if (found->count > MOST_SHOWN)
        printf("  and %lld more\n", found->count - MOST_SHOWN);
    if (found->count > 0 && !found->is_complete)
        puts("  (this list is not complete: other moves were not tried)");
}

static outcome explain(adviser *a, const long_position *p)
{
    const strategy *s = strategy_for(a->game, p);
    analysis found = analyse(a, p);
    bool is_cut_short = !found.is_complete && p->size > MOST_DRAWN;
    require_answers(a);
    show_position(a, p, is_cut_short);
    printf("This answer comes from %s.\n", source_of(a));
    if (s && s->explain)
        s->explain(p);
    if (a->game->rules.parts.list)
        show_parts(a, p, is_cut_short);
    show_outcome(&a->game->rules, found.outcome);
    show_moves(&found);
    return found.outcome;
}

static void show_answer(adviser *a, const long_position *p, outcome result)
{
    printf("The judge's answer: ");
    if (a->theorem && a->theorem->answer) {
        a->theorem->answer(p);
    } else if (a->game->rules.answer) {
        position fitted = shortened(p);
        print_answer(a, &fitted, 1);
    } else {
        puts(a->game->rules.answers[result]);
    }
}

void run_why(request *r)
{
    const game *g = &r->game;
    long_position start = read_only_case(&r->game, r->numbers);
    adviser a = new_adviser(g, show_progress);
    choose_method(&a, &start);
    outcome result = explain(&a, &start);
    if (g->rules.second_question && !g->variant_is_chosen) {
        long_position second = copy_of(start.at, start.size);
        ask_second_question(g, &second);
        putchar('\n');
        explain(&a, &second);
        free(second.at);
    }
    if (g->rules.framing != NO_JUDGE && !(g->rules.second_question && g->variant_is_chosen))
        show_answer(&a, &start, result);
    free(start.at);
    free_adviser(&a);
}
