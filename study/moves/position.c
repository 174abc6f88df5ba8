/* Building positions. */
#include <string.h>

#include "moves.h"

void append(position *p, number value)
{
    if (p->size == POSITION_SIZE)
        fail(EXIT_REFUSED, "this position is too large to search: it needs more than %d numbers",
             POSITION_SIZE);
    p->at[p->size++] = value;
}

/* Keeps the numbers from index `first` on in order, so that equal positions look the same. */
void insert_sorted(position *p, int first, number value)
{
    int i = p->size;
    append(p, value);
    for (; i > first && p->at[i - 1] > value; i--)
        p->at[i] = p->at[i - 1];
    p->at[i] = value;
}

void remove_at(position *p, int index)
{
    p->size--;
    memmove(p->at + index, p->at + index + 1, (size_t)(p->size - index) * sizeof *p->at);
}
