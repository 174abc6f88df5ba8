/* Where answers go. That is stdout, until a user's code is loaded and may print there itself. */
#include "moves.h"

#include <fcntl.h>

static FILE *set_apart;

FILE *output(void)
{
    return set_apart ? set_apart : stdout;
}

bool set_output_apart(void)
{
    set_apart = fdopen(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1), "w");
    if (!set_apart)
        return false;
    dup2(STDERR_FILENO, STDOUT_FILENO);
    /* What the code prints just before a crash is what its author most wants to see. */
    setvbuf(stdout, NULL, _IONBF, 0);
    return true;
}

int print(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vfprintf(output(), format, arguments);
    va_end(arguments);
    return length;
}

void print_line(const char *text)
{
    print("%s\n", text);
}
