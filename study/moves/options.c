/* The leave_ functions. They check each move in one part, and pass it to whoever is listening. */
#include <limits.h>

#include "moves.h"

listener *listening;

label part_text(const game *g, number part)
{
    label l;
    if (g->has_pairs)
        sprintf(l.text, "(%lld, %lld)", FIRST_OF(part), SECOND_OF(part));
    else
        sprintf(l.text, "%lld", part);
    return l;
}

void list_options(const game *g, number part, listener *inner)
{
    listener *outer = listening;
    inner->part = part;
    inner->bound = g->has_pairs ? 0 : part;
    listening = inner;
    rules_of(g)->parts.options(part);
    listening = outer;
}

typedef struct {
    listener listener;
    bool has_heard;
} watcher;

static void hear(listener *l, const number *parts, int count)
{
    (void)parts;
    (void)count;
    ((watcher *)l)->has_heard = true;
}

bool has_option(const game *g, number part)
{
    watcher w = {{.leave = hear}, false};
    list_options(g, part, &w.listener);
    return w.has_heard;
}

static _Noreturn void refuse_move(const char *format, number a, number b)
{
    const game *g = game_in_play();
    char what[NAME_SIZE];
    snprintf(what, sizeof what, format, a, b);
    fail(EXIT_REFUSED, "in %s, a move from the %s %s %s", g->name, g->rules.parts.name,
         part_text(g, listening->part).text, what);
}

static number smaller(number heap)
{
    if (heap >= 0 && heap < listening->bound)
        return heap;
    if (game_in_play()->has_pairs)
        refuse_move("leaves a heap; pair_options must call leave_pair or leave_two_pairs", 0, 0);
    refuse_move(heap < 0 ? "leaves %lld, which is negative" : "leaves %lld, which is no smaller",
                heap, 0);
}

static number pair_of(number a, number b)
{
    if (!game_in_play()->has_pairs)
        refuse_move("leaves a pair; only pair_options may do that", 0, 0);
    if (a < 0 || b < 0)
        refuse_move("leaves (%lld, %lld), which has a negative number", a, b);
    if (a > LARGEST_IN_PAIR || b > LARGEST_IN_PAIR)
        refuse_move("leaves (%lld, %lld), and a pair's numbers must be below 2000000000", a, b);
    return PAIR(a, b);
}

void leave_nothing(void)
{
    listening->leave(listening, NULL, 0);
}

/* Kept out of line, so that the usual path of leave_one is a bare jump. */
__attribute__((noinline)) static void leave_one_slowly(number heap)
{
    listening->leave(listening, &(number){smaller(heap)}, 1);
}

void leave_one(number heap)
{
    if (listening->one && heap >= 0 && heap < listening->bound)
        listening->one(listening, heap);
    else
        leave_one_slowly(heap);
}

void leave_two(number left, number right)
{
    listening->leave(listening, (number[]){smaller(left), smaller(right)}, 2);
}

void leave_many(const number *heaps, number count)
{
    if (count < 0 || count > INT_MAX)
        refuse_move("leaves %lld heaps", count, 0);
    for (number i = 0; i < count; i++)
        smaller(heaps[i]);
    listening->leave(listening, heaps, (int)count);
}

void leave_any_split(number total)
{
    if (total >= 2 && listening->split)
        listening->split(listening, smaller(total - 1) + 1);
    else
        for (number left = 1; left <= total / 2; left++)
            leave_two(left, total - left);
}

void leave_pair(number a, number b)
{
    listening->leave(listening, &(number){pair_of(a, b)}, 1);
}

void leave_two_pairs(number a, number b, number c, number d)
{
    listening->leave(listening, (number[]){pair_of(a, b), pair_of(c, d)}, 2);
}
