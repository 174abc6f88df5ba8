/* The two ways in which a command falls short: a user's mistake, and a question too large. */
#include "moves.h"

#include <setjmp.h>

static jmp_buf *innermost;
static overrun latest;

void fail(int status, const char *format, ...)
{
    va_list arguments;
    fflush(output());
    fputs("grundy: ", stderr);
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    /* Not exit, which games/watch.c would blame on a user's function that is running. */
    _Exit(status);
}

void give_up(bool is_of_a_search, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(latest.reason, sizeof latest.reason, format, arguments);
    va_end(arguments);
    latest.is_of_a_search = is_of_a_search;
    longjmp(*innermost, 1);
}

const overrun *attempt(void (*job)(void *), void *context)
{
    jmp_buf here, *outer = innermost;
    if (setjmp(here) != 0) {
        innermost = outer;
        return &latest;
    }
    innermost = &here;
    job(context);
    innermost = outer;
    return NULL;
}
