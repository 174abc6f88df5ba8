/* Who wins a position, and which move to make. */
#include <stdarg.h>
#include <stdlib.h>

#include "solve.h"

/* Nothing tells how long a user's own function takes, so its table has a limit in time. */
#define SECONDS_FOR_A_USERS_TABLE 5

adviser new_adviser(const game *g, void (*progress)(number))
{
    adviser a = {.game = g,
                 .allowance = ALLOWANCE,
                 .search = new_search(g),
                 .recurrence = new_recurrence(g, progress)};
    a.recurrence->budget.seconds = g->is_users ? SECONDS_FOR_A_USERS_TABLE : 0;
    return a;
}

void free_adviser(adviser *a)
{
    free(a->search);
    free(a->recurrence->splits);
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

void refuse_value(adviser *a)
{
    refuse(a, "a Grundy value reached the limit of %d", VALUE_LIMIT - 1);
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
        refuse_value(a);
    refuse(a, "%.0f seconds gave the values up to %d only; `grundy guess` may find a formula",
           r->budget.seconds, r->known - 1);
    return NULL;
}

/* A finite list of takes always has a period, and few moves even in a huge heap. */
static bool has_period(adviser *a)
{
    const part_rules *parts = &a->game->rules.parts;
    if (a->period.period == 0 && parts->largest_take && !parts->is_octal && !*a->refusal)
        a->period = prove_period(a, &(number){parts->largest + 1});
    return a->period.period > 0;
}

number value_of_part(adviser *a, number part)
{
    const rules *r = rules_of(a->game);
    if (a->theorem)
        return a->theorem->value(part);
    if (a->game->has_pairs)
        return value_of_pair(a, part);
    if (part < a->recurrence->known)
        return a->recurrence->values[part];
    if ((a->period.period > 0 || part > r->parts.largest) && has_period(a))
        return periodic_value(a->recurrence->values, a->period, part);
    if (part > r->parts.largest)
        refuse(a, "a %s of %lld is too large: the limit for %s is %lld%s", r->parts.name, part,
               r->id, r->parts.largest,
               r->parts.largest_take && !r->parts.is_octal ? ", and no period was proved within it"
                                                           : "");
    const int *values = values_up_to(a, part);
    return values ? values[part] : 0;
}

outcome evaluate(adviser *a, const position *p)
{
    const rules *r = rules_of(a->game);
    position parts;
    parts.size = 0;
    if (a->theorem && a->theorem->outcome)
        return a->theorem->outcome(&(long_position){p->size, 0, (number *)p->at});
    if (!r->parts.list)
        return by_search(a, p).outcome;
    if (r->parts.list == each_number_is_a_part)
        return xor_of_parts(a, p->at, p->size) != 0 ? WIN : LOSS;
    if (!r->parts.list(p, &parts))
        return select_moves(a, p, &(outcome){LOSS}, NULL, 0) > 0 ? WIN : LOSS;
    return xor_of_parts(a, parts.at, parts.size) != 0 ? WIN : LOSS;
}

typedef struct {
    move_list list;
    adviser *adviser;
    const outcome *wanted;
    /* Moves are counted from `count`, and those from 0 to room - 1 are kept. */
    move *kept;
    number room, count, best, best_merit;
    bool stops_when_full, has_finished;
} selection;

static void walk(selection *s, const position *p)
{
    adviser *a = s->adviser;
    s->list.context = s;
    if (list_moves(a->game, p, &s->list, &(number){a->allowance}) || s->has_finished || *a->refusal)
        return;
    refuse_search(a);
    a->has_too_many_moves = true;
}

static void select_move(const position *next, const char *name, void *context)
{
    selection *s = context;
    if (!s->wanted || evaluate(s->adviser, next) == *s->wanted) {
        if (s->list.wants_names) {
            s->kept[s->count].next = *next;
            snprintf(s->kept[s->count].name, NAME_SIZE, "%s", name);
        }
        s->count++;
    }
    s->list.wants_names = s->count >= 0 && s->count < s->room;
    s->has_finished = s->stops_when_full && s->count == s->room;
    if (s->has_finished || *s->adviser->refusal)
        stop_moves();
}

number select_moves(adviser *a, const position *p, const outcome *wanted, move *kept, number room)
{
    selection s = {{select_move, NULL, room > 0}, a, wanted, kept, .room = room};
    walk(&s, p);
    return s.count;
}

/* Win soon, or draw, or lose late. Winning soon is what ends a game that has cycles. */
static void weigh_move(const position *next, const char *name, void *context)
{
    selection *s = context;
    adviser *a = s->adviser;
    bool is_searched = !a->theorem && !a->game->rules.parts.list;
    verdict after = is_searched ? by_search(a, next) : (verdict){evaluate(a, next), 0};
    number merit = after.outcome == LOSS ? LARGEST - after.distance : after.distance - LARGEST;
    merit = after.outcome == DRAW ? 0 : merit;
    (void)name;
    if (s->count == 0 || merit > s->best_merit) {
        s->best = s->count;
        s->best_merit = merit;
    }
    s->count++;
    s->has_finished = merit == LARGEST;
    if (s->has_finished || *a->refusal)
        stop_moves();
}

/* Naming moves is slow, so a second walk names just the best one. */
bool best_move(adviser *a, const position *p, move *found)
{
    selection weighed = {{weigh_move, NULL, false}, .adviser = a};
    /* Solving p first puts all its options in one search, so that their distances compare. */
    evaluate(a, p);
    walk(&weighed, p);
    if (weighed.count == 0 || *a->refusal)
        return false;
    selection named = {{select_move, NULL, weighed.best == 0},
                       a,
                       .kept = found,
                       .room = 1,
                       .count = -weighed.best,
                       .stops_when_full = true};
    walk(&named, p);
    return true;
}
