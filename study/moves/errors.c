/* Ending the program with a message, which is all that can be done about bad input. */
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

const char *quoted(const char *text)
{
    static char shown[64];
    int length = sprintf(shown, "\"");
    for (; *text && length < 50; text++)
        length += sprintf(shown + length, *text >= ' ' && *text <= '~' ? "%c" : "\\x%02x",
                          (unsigned char)*text);
    sprintf(shown + length, *text ? "...\"" : "\"");
    return shown;
}

void *reallocate(void *block, size_t size)
{
    block = block ? realloc(block, size + 1) : calloc(size + 1, 1);
    if (!block)
        fail(EXIT_REFUSED, "out of memory");
    return block;
}
