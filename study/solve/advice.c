/* Who wins a position, and which move to make. */
#include <stdarg.h>
#include <stdlib.h>

#include "solve.h"

/* Nothing tells how long a user's own function takes, so its table has a limit in time. */
#define SECONDS_FOR_A_USERS_TABLE 5

adviser new_adviser(const game *g, void (*progress)(number))
{
    adviser a = {.game = g, .search = new_search(g), .recurrence = new_recurrence(g, progress)};
    a.recurrence->budget.seconds = g->is_users ? SECONDS_FOR_A_USERS_TABLE : 0;
    return a;
}

void free_adviser(adviser *a)
{
    free(a->search);
    free(a->recurrence);
    free(a->measures);
    free(a->pairs);
}

/* The first reason is the true one. */
void refuse(adviser *a, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!*a->refusal)
        vsnprintf(a->refusal, sizeof a->refusal, format, arguments);
    va_end(arguments);
}

void refuse_search(adviser *a)
{
    refuse(a, "this position is too large to search; try smaller numbers");
}

verdict by_search(adviser *a, const position *p)
{
    verdict found = {DRAW, 0};
    if (*a->refusal || !search_position(a->search, p, &found))
        refuse_search(a);
    /* Pairs have no draws unless they have a cycle, which this names. */
    for (int i = 0; a->game->has_pairs && found.outcome == DRAW && i < p->size; i++)
        value_of_pair(a, p->at[i]);
    return found;
}

const int *values_up_to(adviser *a, number last)
{
    recurrence *r = a->recurrence;
    if (!*a->refusal && extend_table(r, last))
        return r->values;
    if (r->has_overflowed)
        refuse(a, "a Grundy value reached the limit of %d", VALUE_LIMIT - 1);
    refuse(a, "%.0f seconds gave the values up to %d only; `grundy guess` may find a formula",
           r->budget.seconds, r->known - 1);
    return NULL;
}

int value_of_part(adviser *a, number part)
{
    const rules *r = &a->game->rules;
    if (a->game->has_pairs)
        return value_of_pair(a, part);
    if (part > r->parts.largest)
        refuse(a, "a %s of %lld is too large: the limit for %s is %lld", r->parts.name, part, r->id,
               r->parts.largest);
    const int *values = values_up_to(a, part);
    return values ? values[part] : 0;
}

outcome evaluate(adviser *a, const position *p)
{
    position parts;
    int total = 0;
    parts.size = 0;
    if (!a->game->rules.parts.list)
        return by_search(a, p).outcome;
    if (!rules_of(a->game)->parts.list(p, &parts))
        return select_moves(a, p, &(outcome){LOSS}, NULL, 0) > 0 ? WIN : LOSS;
    /* Parts tend to come in order, and one that is too large should be refused at once. */
    for (int i = parts.size - 1; i >= 0; i--)
        total ^= value_of_part(a, parts.at[i]);
    return total != 0 ? WIN : LOSS;
}

typedef struct {
    move_list list;
    adviser *adviser;
    const outcome *wanted;
    move *kept;
    number room, count, best_merit;
} selection;

static void keep(move *kept, const position *next, const char *name)
{
    kept->next = *next;
    snprintf(kept->name, NAME_SIZE, "%s", name);
}

static void select_move(const position *next, const char *name, void *context)
{
    selection *s = context;
    if ((!s->wanted || evaluate(s->adviser, next) == *s->wanted) && s->count++ < s->room)
        keep(&s->kept[s->count - 1], next, name);
    s->list.wants_names = s->count < s->room;
    if (*s->adviser->refusal)
        stop_moves();
}

number select_moves(adviser *a, const position *p, const outcome *wanted, move *kept, number room)
{
    selection s = {{select_move, &s, room > 0}, a, wanted, kept, room, 0, 0};
    if (!list_moves(a->game, p, &s.list, &(number){ALLOWANCE}))
        refuse_search(a);
    return s.count;
}

/* Win soon, or draw, or lose late. Winning soon is what ends a game that has cycles. */
static void weigh_move(const position *next, const char *name, void *context)
{
    selection *s = context;
    adviser *a = s->adviser;
    verdict after =
        a->game->rules.parts.list ? (verdict){evaluate(a, next), 0} : by_search(a, next);
    number merit =
        after.outcome == DRAW ? 0 : (after.distance - LARGEST) * (after.outcome == LOSS ? -1 : 1);
    if (s->count++ == 0 || merit > s->best_merit) {
        keep(s->kept, next, name);
        s->best_merit = merit;
    }
    if (merit == LARGEST || *a->refusal)
        stop_moves();
}

bool best_move(adviser *a, const position *p, move *found)
{
    selection s = {{weigh_move, &s, true}, a, NULL, found, 1, 0, 0};
    /* Solving p first puts all its options in one search, so that their distances compare. */
    evaluate(a, p);
    if (!list_moves(a->game, p, &s.list, &(number){ALLOWANCE}) && s.best_merit != LARGEST)
        refuse_search(a);
    return s.count > 0;
}
