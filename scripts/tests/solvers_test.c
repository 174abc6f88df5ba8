/* Solvers for several games share a process. The expected values are from the games' theorems. */
#undef NDEBUG
#include <assert.h>

#include "../../study/verbs/verbs.h"

static const char *const names[] = {"take:1,2", "take:1,2,3", "cf832a:2", "cf832a:3", "octal:0.3"};
static game games[COUNT(names)];
static adviser tables[COUNT(names)], searches[COUNT(names)];

static void ask_each(number heap)
{
    const number values[] = {heap % 3, heap % 4, heap / 2 % 2, heap / 3 % 2, heap % 2};
    for (size_t i = 0; i < COUNT(names); i++) {
        outcome searched = evaluate(&searches[i], VIEW(&heap, 1));
        assert(value_of_part(&tables[i], heap) == values[i]);
        assert(searched == (values[i] != 0 ? WIN : LOSS));
    }
}

static void ask_too_much(void *a)
{
    evaluate(a, VIEW(&(number){LARGEST}, 1));
}

/* Old marks must not count for the position that now has their index. Falling heaps show it. */
static void forget_and_ask(adviser *a)
{
    for (number heap = 7; heap >= 0; heap--) {
        forget_positions(a);
        assert(cell_for(a, VIEW(&heap, 1), BY_VALUE) == heap % 4);
    }
}

static void ask_for_a_long_search(void *a)
{
    evaluate(a, VIEW(&(number){90000}, 1));
}

static void ask_for_a_far_value(void *a)
{
    cell_for(a, VIEW(&(number){90000}, 1), BY_VALUE);
}

int main(void)
{
    static move_set moves;
    for (size_t i = 0; i < COUNT(names); i++) {
        games[i] = game_named(names[i]);
        start_adviser(&tables[i], &games[i], TABLE);
        start_adviser(&searches[i], &games[i], SEARCH);
        searches[i].search_work = 100000;
    }
    for (number heap = 0; heap < 100; heap++)
        ask_each(heap);
    /* A solver that has given up one question answers the next. */
    assert(attempt(ask_too_much, &tables[0]) && attempt(ask_too_much, &searches[0]));
    assert(attempt(ask_for_a_long_search, &searches[1]));
    assert(attempt(ask_for_a_far_value, &searches[1]));
    searches[1].search_work = MOST_WORK;
    assert(cell_for(&searches[1], VIEW(&(number){89999}, 1), BY_VALUE) == 3);
    assert(evaluate(&searches[1], VIEW(&(number){89999}, 1)) == WIN);
    forget_and_ask(&searches[1]);
    collect_all_moves(&moves, &games[1], VIEW(&(number){200}, 1));
    assert(moves.starts.size == 3);
    for (number i = 0; i < 3; i++) {
        assert(position_after(&moves, i)->at[0] == 199 - i);
        ask_each(199 - i);
    }
    return 0;
}
