/* Errors, progress, and what the terminal can show. */
#define _DEFAULT_SOURCE
#include <stdarg.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

#include "study.h"

static bool progress_is_shown;

void fail(int status, const char *format, ...)
{
    va_list arguments;
    clear_progress();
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
    block = realloc(block, size ? size : 1);
    if (!block)
        fail(EXIT_REFUSED, "out of memory");
    return block;
}

int terminal_width(void)
{
    struct winsize size;
    const char *columns = getenv("COLUMNS");
    long width = columns ? strtol(columns, NULL, 10) : 0;
    if (width > 0 && width < 10000)
        return (int)width;
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

bool wants_colour(void)
{
    const char *no_colour = getenv("NO_COLOR");
    return isatty(STDOUT_FILENO) && !(no_colour && *no_colour);
}

void show_progress(number done)
{
    if (clock() > CLOCKS_PER_SEC / 2 && isatty(STDERR_FILENO)) {
        fprintf(stderr, "\r%lld values so far", done);
        progress_is_shown = true;
    }
}

void clear_progress(void)
{
    if (progress_is_shown)
        fprintf(stderr, "\r%30s\r", "");
    progress_is_shown = false;
}
