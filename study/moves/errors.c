/* Ending the program with a message, on bad input or for lack of memory. */
#include <stdarg.h>
#include <stdlib.h>

#include "moves.h"

void fail(int status, const char *format, ...)
{
    va_list arguments;
    fflush(stdout);
    fputs("grundy: ", stderr);
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    exit(status);
}

void *reallocate(void *block, size_t size)
{
    block = block ? realloc(block, size + 1) : calloc(size + 1, 1);
    if (!block)
        fail(EXIT_REFUSED, "out of memory");
    return block;
}
