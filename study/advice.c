/* Who wins a position, and which move to make. */
#include "study.h"

int value_of_part(number part)
{
    if (part > game->parts.largest)
        fail(EXIT_REFUSED, "a %s of %lld is too large: the limit for %s is %lld", game->parts.name,
             part, game->id, game->parts.largest);
    const int *values = part_values(part);
    clear_progress();
    return values[part];
}

static void note_lost_option(const position *next, const char *name, void *has_one)
{
    (void)name;
    if (evaluate(next) == LOSS)
        *(bool *)has_one = true;
}

outcome evaluate(const position *p)
{
    position parts;
    if (!game->parts.list)
        return search(p).outcome;
    parts.size = 0;
    if (!game->parts.list(p, &parts)) {
        bool wins = false;
        game->moves(p, &(move_list){note_lost_option, &wins, false});
        return wins ? WIN : LOSS;
    }
    int total = 0;
    /* Parts tend to come in order, and one that is too large should be refused at once. */
    for (int i = parts.size - 1; i >= 0; i--)
        total ^= value_of_part(parts.at[i]);
    return total != 0 ? WIN : LOSS;
}

/* Win soon, or draw, or lose late. Winning soon is what ends a game that has cycles. */
static number merit(const position *next)
{
    verdict after = game->parts.list ? (verdict){evaluate(next), 0} : search(next);
    if (after.outcome == DRAW)
        return 0;
    return after.outcome == LOSS ? LARGEST - after.distance : after.distance - LARGEST;
}

static void count_move(const position *next, const char *name, void *count)
{
    (void)next;
    (void)name;
    ++*(number *)count;
}

number count_moves(const position *p)
{
    number count = 0;
    renew_allowance();
    game->moves(p, &(move_list){count_move, &count, false});
    return count;
}

typedef struct {
    move_list list;
    number moves_to_go;
    move *found;
} countdown;

static void count_down(const position *next, const char *name, void *context)
{
    countdown *c = context;
    if (--c->moves_to_go == 0) {
        c->found->next = *next;
        snprintf(c->found->name, NAME_SIZE, "%s", name);
    }
    c->list.wants_names = c->moves_to_go == 1;
}

/* Counts from 1. */
bool nth_move(const position *p, number n, move *found)
{
    countdown c = {{count_down, &c, n == 1}, n, found};
    renew_allowance();
    game->moves(p, &c.list);
    return n >= 1 && c.moves_to_go <= 0;
}

typedef struct {
    number seen, best, best_merit;
} contest;

static void weigh_move(const position *next, const char *name, void *context)
{
    contest *c = context;
    number its_merit = merit(next);
    (void)name;
    if (c->seen++ == 0 || its_merit > c->best_merit) {
        c->best = c->seen;
        c->best_merit = its_merit;
    }
}

bool best_move(const position *p, move *found)
{
    contest c = {0};
    renew_allowance();
    /* Solving p first puts all its options in one search, so that their distances compare. */
    evaluate(p);
    game->moves(p, &(move_list){weigh_move, &c, false});
    return nth_move(p, c.best, found);
}
