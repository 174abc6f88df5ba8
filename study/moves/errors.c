/* The two ways in which a command falls short: a user's mistake, and a question too large. */
#include "moves.h"

#include <setjmp.h>

bool survives_mistakes;
static jmp_buf *innermost;
static char reason[20 * NAME_SIZE];

void fail(int status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    if (status == PAST_A_LIMIT || survives_mistakes)
        longjmp(*innermost, 1);
    fflush(stdout);
    remark("%s\n", reason);
    /* Not exit, which games/watch.c would blame on a user's function that is running. */
    _Exit(status);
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
