/* Progress, and what the terminal can show. */
#include "show.h"

#include <signal.h>
#include <sys/ioctl.h>
#include <sys/time.h>

static volatile bool progress_is_shown;

int terminal_width(void)
{
    struct winsize size;
    const char *columns = getenv("COLUMNS");
    long width = columns ? strtol(columns, NULL, 10) : 0;
    if (width > 0 && width < 10000)
        return (int)width;
    return ioctl(fileno(output()), TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

bool wants_colour(void)
{
    const char *no_colour = getenv("NO_COLOR");
    return isatty(fileno(output())) && !(no_colour && *no_colour);
}

static void show_progress(int unused)
{
    char text[64];
    int length = sprintf(text, "%lld values so far\r", progress);
    (void)unused;
    progress_is_shown |= progress >= 0 && write(STDERR_FILENO, text, (size_t)length) > 0;
}

/* A timer does this, so it does not matter how seldom a job counts. */
void start_showing_progress(void)
{
    sigaction(SIGPROF, &(struct sigaction){.sa_handler = show_progress, .sa_flags = SA_RESTART},
              NULL);
    if (isatty(STDERR_FILENO))
        setitimer(ITIMER_PROF, &(struct itimerval){{0, 200000}, {0, 500000}}, NULL);
}

void clear_progress(void)
{
    progress = -1;
    if (progress_is_shown)
        fprintf(stderr, "\r%30s\r", "");
    progress_is_shown = false;
}
