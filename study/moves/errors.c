/* The two ways in which a command falls short: a user's mistake, and a question too large. */
#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#include "moves.h"

static jmp_buf *innermost;
static char reason[2 * NAME_SIZE];

void fail(int status, const char *format, ...)
{
    va_list arguments;
    fflush(stdout);
    fputs("grundy: ", stderr);
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    /* Not exit, which games/watch.c would blame on a user's function that is running. */
    _Exit(status);
}

void too_large(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    longjmp(*innermost, 1);
}

const char *attempt(void (*job)(void *), void *context)
{
    jmp_buf here, *outer = innermost;
    if (setjmp(here) != 0) {
        innermost = outer;
        return reason;
    }
    innermost = &here;
    job(context);
    innermost = outer;
    return NULL;
}
