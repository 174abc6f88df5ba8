/* Progress, and what the terminal can show. */
#define _DEFAULT_SOURCE
#include <stdlib.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

#include "show.h"

static bool progress_is_shown;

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
        fprintf(stderr, "%lld values so far\r", done);
        progress_is_shown = true;
    }
}

void clear_progress(void)
{
    if (progress_is_shown)
        fprintf(stderr, "\r%30s\r", "");
    progress_is_shown = false;
}
