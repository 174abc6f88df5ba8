/* grundy why: shows a position, who wins it, and how. */
#include "study.h"

#define MOST_SHOWN 12

static void show_values(const position *p)
{
    position parts = {0};
    int total = 0;
    if (!game->parts.list || !game->parts.list(p, &parts) || parts.size == 0)
        return;
    for (int i = 0; i < parts.size; i++)
        printf("%s %lld has Grundy value %d\n", game->parts.name, parts.at[i],
               value_of_part(parts.at[i]));
    if (parts.size == 1)
        return;
    for (int i = 0; i < parts.size; i++) {
        total ^= value_of_part(parts.at[i]);
        printf("%s%d", i > 0 ? " xor " : "", value_of_part(parts.at[i]));
    }
    printf(" = %d\n", total);
}

typedef struct {
    move_list list;
    outcome wanted;
    number count;
    move shown[MOST_SHOWN];
} selection;

static void select_move(const position *next, const char *name, void *context)
{
    selection *s = context;
    if (evaluate(next) != s->wanted || s->count++ >= MOST_SHOWN)
        return;
    s->shown[s->count - 1].next = *next;
    snprintf(s->shown[s->count - 1].name, NAME_SIZE, "%s", name);
    s->list.wants_names = s->count < MOST_SHOWN;
}

static void show_moves(const position *p, outcome result)
{
    static const outcome left_to_opponent[] = {[LOSS] = WIN, [WIN] = LOSS, [DRAW] = DRAW};
    static const char *const heading[] = {[LOSS] = "Every move has a winning reply:",
                                          [WIN] = "Winning moves:",
                                          [DRAW] = "Moves that keep the draw:"};
    selection s = {.list = {select_move, &s, true}, .wanted = left_to_opponent[result]};
    renew_allowance();
    game->moves(p, &s.list);
    puts(s.count > 0 ? heading[result] : "There is no move to make.");
    for (int i = 0; i < s.count && i < MOST_SHOWN; i++) {
        move reply;
        printf("  %s", s.shown[i].name);
        if (result == LOSS)
            printf("  ->  %s",
                   best_move(&s.shown[i].next, &reply) ? reply.name : "none is needed: play ends");
        putchar('\n');
    }
    if (s.count > MOST_SHOWN)
        printf("  and %lld more\n", s.count - MOST_SHOWN);
}

static void explain(const position *p)
{
    position parts = {0};
    move first;
    renew_allowance();
    outcome result = evaluate(p);
    game->draw(p);
    show_values(p);
    /* A position that is not yet a sum, such as an unbroken ring, is told by what it becomes. */
    if (game->parts.list && !game->parts.list(p, &parts) && best_move(p, &first)) {
        printf("After \"%s\": ", first.name);
        show_values(&first.next);
    }
    if (result == DRAW)
        printf("%s moves first, and best play is a draw.\n", game->players[0]);
    else if (game->second_question)
        printf("%s moves first, and %s force this.\n", game->players[0],
               result == WIN ? "can" : "cannot");
    else if (result == WIN)
        printf("%s moves first and wins.\n", game->players[0]);
    else
        printf("%s moves first and loses: %s wins.\n", game->players[0], game->players[1]);
    show_moves(p, result);
}

void run_why(const request *r)
{
    position start = read_case(r->numbers);
    explain(&start);
    if (game->second_question) {
        if (variant_is_chosen)
            return;
        position second = start;
        game->second_question(&second);
        putchar('\n');
        explain(&second);
    }
    if (game->answer) {
        renew_allowance();
        printf("The judge's answer: ");
        game->answer(&start, 1, evaluate);
    }
}
