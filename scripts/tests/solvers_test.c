/* Solvers for several games share a process. The expected values are from the games' theorems. */
#undef NDEBUG
#include <assert.h>

#include "../../study/verbs/verbs.h"

static const char *const names[] = {"take:1,2", "take:1,2,3", "cf832a:2", "cf832a:3", "octal:0.3"};
static game games[COUNT(names)];
static adviser advisers[COUNT(names)];

static void ask_each(number heap)
{
    const number values[] = {heap % 3, heap % 4, heap / 2 % 2, heap / 3 % 2, heap % 2};
    for (size_t i = 0; i < COUNT(names); i++) {
        outcome searched = by_search(&advisers[i], &(position){1, {heap}}).outcome;
        assert(value_of_part(&advisers[i], heap) == values[i]);
        assert(searched == (values[i] != 0 ? WIN : LOSS));
    }
}

static void ask_between_moves(const position *next, const char *name, void *count)
{
    (void)name;
    assert(next->at[0] == 200 - ++*(number *)count);
    ask_each(next->at[0]);
}

int main(void)
{
    number count = 0;
    for (size_t i = 0; i < COUNT(names); i++) {
        games[i] = game_named(names[i]);
        advisers[i] = new_adviser(&games[i], NULL);
    }
    for (number heap = 0; heap < 100; heap++)
        ask_each(heap);
    list_moves(&games[1], &(position){1, {200}}, &(move_list){ask_between_moves, &count, false},
               &(number){ALLOWANCE});
    assert(count == 3);
    return 0;
}
