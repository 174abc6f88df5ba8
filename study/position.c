/* Building positions and offering moves, within limits. */
#include <stdarg.h>
#include <string.h>

#include "study.h"

/* A move costs MOVE_COST, and 1 for each number in the position it leaves. */
#define MOVE_COST 12
#define ALLOWANCE 280000000LL

static number allowance = ALLOWANCE;

void renew_allowance(void)
{
    allowance = ALLOWANCE;
}

void refuse_search(void)
{
    fail(EXIT_REFUSED, "this position is too large to search; try smaller numbers");
}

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

void offer(move_list *list, const position *next, const char *format, ...)
{
    char name[NAME_SIZE];
    allowance -= MOVE_COST + next->size;
    if (allowance < 0)
        refuse_search();
    if (list->wants_names) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(name, sizeof name, format, arguments);
        va_end(arguments);
    }
    list->visit(next, list->wants_names ? name : NULL, list->context);
}

outcome stuck_outcome(const position *p)
{
    return game->stuck ? game->stuck(p) : LOSS;
}
