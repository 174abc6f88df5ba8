/* Carries the moves that a game's rules offer to whoever asked, within an allowance. */
#include <setjmp.h>
#include <stdarg.h>

#include "moves.h"

#define MOVE_COST 12

typedef struct {
    const game *game;
    number *allowance;
    jmp_buf stop;
} walk;

/* The innermost one, since a visitor may start another. */
static walk *walking;

bool list_moves(const game *g, const position *p, move_list *list, number *allowance)
{
    walk inner, *outer = walking;
    listener *outer_listener = listening;
    volatile bool is_complete = false;
    inner.game = g;
    inner.allowance = allowance;
    walking = &inner;
    if (setjmp(inner.stop) == 0) {
        rules_of(g)->moves(p, list);
        is_complete = true;
    }
    walking = outer;
    listening = outer_listener;
    return is_complete;
}

void stop_moves(void)
{
    longjmp(walking->stop, 1);
}

void offer(move_list *list, const position *next, const char *format, ...)
{
    char name[NAME_SIZE];
    if ((*walking->allowance -= MOVE_COST + next->size) < 0)
        stop_moves();
    if (list->wants_names) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(name, sizeof name, format, arguments);
        va_end(arguments);
    }
    list->visit(next, list->wants_names ? name : NULL, list->context);
    rules_of(walking->game);
}
