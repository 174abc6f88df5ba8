/* grundy why: shows a position, who wins it, and how. */
#include "verbs.h"

#define MOST_DRAWN 30

static void show_values(adviser *a, const number_list *parts, bool is_cut_short)
{
    number count = parts->size, kept = part_to_move_in(a, parts);
    for (number i = 0; i < count; i++)
        if (!is_cut_short || keep_or_print_gap(i, count, kept))
            print("%s %s has Grundy value %lld\n", a->game->rules.parts.name,
                  part_text(a->game, parts->at[i]).text, value_of_part(a, parts->at[i]));
    if (is_cut_short)
        print("the xor of all %lld values", count);
    for (number i = 0; !is_cut_short && count > 1 && i < count; i++)
        print("%s%lld", i > 0 ? " xor " : "", value_of_part(a, parts->at[i]));
    if (count > 1)
        print(" = %lld\n", xor_of_parts(a, parts));
}

static void show_parts(adviser *a, const number_list *p, bool is_cut_short)
{
    static number_list parts, next;
    label first;
    /* A position that is not yet a sum, such as an unbroken ring, is told by what it becomes. */
    if (!find_parts(a->game, p, &parts)) {
        list_assign(&next, p);
        if (make_best_move(a, &next, &first)) {
            print("After \"%s\": ", first.text);
            find_parts(a->game, &next, &parts);
        }
    }
    show_values(a, &parts, is_cut_short);
}

static void show_outcome(const rules *r, outcome result, int mover)
{
    if (result == DRAW)
        print("%s moves first, and best play is a draw.\n", r->players[mover]);
    else if (r->ask_second)
        print("%s moves first, and %s force this.\n", r->players[mover],
              result == WIN ? "can" : "cannot");
    else if (result == WIN)
        print("%s moves first and wins.\n", r->players[mover]);
    else
        print("%s moves first and loses: %s wins.\n", r->players[mover], r->players[!mover]);
}

static void show_moves(const analysis *found)
{
    static const char *const heading[] = {[LOSS] = "Every move has a winning reply:",
                                          [WIN] = "Winning moves:",
                                          [DRAW] = "Moves that keep the draw:"};
    print_line(found->count > 0 ? heading[found->outcome] : "There is no move to make.");
    for (int i = 0; i < found->count && i < MOST_SHOWN; i++) {
        const char *reply = found->replies[i].text;
        print("  %s", found->names[i].text);
        if (found->outcome == LOSS)
            print("  ->  %s", *reply ? reply : "none is needed: play ends");
        print("\n");
    }
    if (found->count > MOST_SHOWN)
        print("  and %lld more\n", found->count - MOST_SHOWN);
    if (found->count > 0 && !found->is_complete)
        print_line("  (this list is not complete: other moves were not tried)");
}

void explain(adviser *a, const number_list *p, int mover, bool may_cite_theorem)
{
    static const char *const sources[] = {[SEARCH] = "a search of the rules",
                                          [TABLE] = "the table of values",
                                          [PERIOD] = "the proved period of the values",
                                          [THEOREM] = "the theorem"};
    const game *g = a->game;
    analysis found = analyse(a, p);
    bool is_cut_short = !found.is_complete && p->size > MOST_DRAWN;
    bool may_have_value = g->kind == USER_LISTS && !g->rules.is_misere;
    number value = may_have_value ? value_of(a, p) : NO_MEASURE;
    clear_progress();
    bool is_described = describe_if_large(a, p);
    if (!is_described && is_cut_short)
        print("  %lld %ss\n", p->size, g->rules.parts.name);
    else if (!is_described)
        g->rules.draw_position(p);
    print("This answer comes from %s.\n", sources[a->method]);
    if (may_cite_theorem && theorem_covers(g, p) && g->strategy.explain)
        g->strategy.explain(p);
    if (values_add(g))
        show_parts(a, p, is_cut_short);
    if (value != NO_MEASURE)
        print("the position has Grundy value %lld\n", value);
    show_outcome(&g->rules, found.outcome, mover);
    show_moves(&found);
}

void run_why(request *r)
{
    const game *g = &r->game;
    adviser *a = &r->adviser;
    static number_list start, second;
    read_only_case(&r->game, r->numbers, &start);
    start_adviser(a, g, choose_method(g, &start, true));
    explain(a, &start, 0, true);
    if (g->rules.ask_second && !g->variant_is_chosen) {
        list_assign(&second, &start);
        enter_game(g)->ask_second(&second);
        print("\n");
        explain(a, &second, 0, true);
    }
    if (g->rules.framing == NO_JUDGE || (g->rules.ask_second && g->variant_is_chosen))
        return;
    print("The judge's answer: ");
    if (a->method == THEOREM && g->strategy.answer)
        g->strategy.answer(&start);
    else
        print_answer(a, &start, 1);
}
