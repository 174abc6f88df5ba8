/* grundy why: shows a position, who wins it, and how. */
#include "verbs.h"

#define MOST_SHOWN 12

static void show_values(adviser *a, const position *p)
{
    position parts = {0};
    int total = 0;
    if (!a->game->rules.parts.list || !rules_of(a->game)->parts.list(p, &parts))
        return;
    for (int i = 0; i < parts.size; i++)
        printf("%s %s has Grundy value %d\n", a->game->rules.parts.name,
               part_text(a->game, parts.at[i]).text, value_of_part(a, parts.at[i]));
    for (int i = 0; parts.size > 1 && i < parts.size; i++) {
        total ^= value_of_part(a, parts.at[i]);
        printf("%s%d", i > 0 ? " xor " : "", value_of_part(a, parts.at[i]));
    }
    if (parts.size > 1)
        printf(" = %d\n", total);
}

static void show_moves(adviser *a, const position *p, outcome result)
{
    static const outcome left_to_opponent[] = {[LOSS] = WIN, [WIN] = LOSS, [DRAW] = DRAW};
    static const char *const heading[] = {[LOSS] = "Every move has a winning reply:",
                                          [WIN] = "Winning moves:",
                                          [DRAW] = "Moves that keep the draw:"};
    move shown[MOST_SHOWN], reply;
    number count = select_moves(a, p, &left_to_opponent[result], shown, MOST_SHOWN);
    require_answers(a);
    puts(count > 0 ? heading[result] : "There is no move to make.");
    for (int i = 0; i < count && i < MOST_SHOWN; i++) {
        bool has_reply = result == LOSS && best_move(a, &shown[i].next, &reply);
        require_answers(a);
        printf("  %s", shown[i].name);
        if (result == LOSS)
            printf("  ->  %s", has_reply ? reply.name : "none is needed: play ends");
        putchar('\n');
    }
    if (count > MOST_SHOWN)
        printf("  and %lld more\n", count - MOST_SHOWN);
}

static void explain(adviser *a, const position *p)
{
    position parts = {0};
    move first;
    outcome result = evaluate(a, p);
    require_answers(a);
    const rules *r = rules_of(a->game);
    r->draw(p);
    show_values(a, p);
    /* A position that is not yet a sum, such as an unbroken ring, is told by what it becomes. */
    if (r->parts.list && !r->parts.list(p, &parts) && best_move(a, p, &first)) {
        printf("After \"%s\": ", first.name);
        show_values(a, &first.next);
    }
    if (result == DRAW)
        printf("%s moves first, and best play is a draw.\n", r->players[0]);
    else if (r->second_question)
        printf("%s moves first, and %s force this.\n", r->players[0],
               result == WIN ? "can" : "cannot");
    else if (result == WIN)
        printf("%s moves first and wins.\n", r->players[0]);
    else
        printf("%s moves first and loses: %s wins.\n", r->players[0], r->players[1]);
    show_moves(a, p, result);
}

void run_why(request *r)
{
    const game *g = &r->game;
    position start = read_only_case(&r->game, r->numbers), second = start;
    adviser advice = new_adviser(g, show_progress);
    explain(&advice, &start);
    if (g->rules.second_question && !g->variant_is_chosen) {
        rules_of(g)->second_question(&second);
        putchar('\n');
        explain(&advice, &second);
    }
    if (g->rules.framing != NO_JUDGE && !(g->rules.second_question && g->variant_is_chosen)) {
        printf("The judge's answer: ");
        print_answer(&advice, &start, 1);
    }
    free_adviser(&advice);
}
