/* Positions of any length. */
#include <stdlib.h>
#include <string.h>

#include "moves.h"

#define MOST_NUMBERS 4000000

void append_long(long_position *p, number value)
{
    if (p->size == MOST_NUMBERS)
        fail(EXIT_REFUSED, "this position is too large: it needs more than %d numbers",
             MOST_NUMBERS);
    if (p->size == p->room) {
        p->room = 2 * p->room + 8;
        p->at = reallocate(p->at, (size_t)p->room * sizeof *p->at);
    }
    p->at[p->size++] = value;
}

void insert_sorted_long(long_position *p, number value)
{
    number i = p->size;
    append_long(p, value);
    for (; i > 0 && p->at[i - 1] > value; i--)
        p->at[i] = p->at[i - 1];
    p->at[i] = value;
}

void remove_at_long(long_position *p, number index)
{
    p->size--;
    memmove(p->at + index, p->at + index + 1, (size_t)(p->size - index) * sizeof *p->at);
}

long_position copy_of(const number *at, number size)
{
    long_position copy = {size, size, allocate((size_t)size * sizeof *at)};
    if (size > 0)
        memcpy(copy.at, at, (size_t)size * sizeof *at);
    return copy;
}

position shortened(const long_position *p)
{
    position result = {0};
    for (number i = 0; i < p->size; i++)
        append(&result, p->at[i]);
    return result;
}

void ask_second_question(const game *g, long_position *p)
{
    position start =
        shortened(&(long_position){p->size < POSITION_SIZE ? p->size : POSITION_SIZE, 0, p->at});
    rules_of(g)->second_question(&start);
    memcpy(p->at, start.at, (size_t)start.size * sizeof *p->at);
}
