/* Says where a user's code was when it crashed, or when it would not return. */
#define _DEFAULT_SOURCE
#include <signal.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

#include "games.h"

#define PATIENCE_SECONDS 5

volatile watch watched = {-1, 0};
static char file_name[NAME_SIZE];

static _Noreturn void stop(const char *what, const char *cause)
{
    char text[4 * NAME_SIZE], place[NAME_SIZE] = "outside its function";
    const game *g = game_in_play();
    if (watched.part >= 0)
        snprintf(place, sizeof place, "at the %s %s", g->rules.parts.name,
                 part_text(g, watched.part).text);
    int length =
        snprintf(text, sizeof text, "grundy: %s %s %s: %s\n", file_name, what, place, cause);
    remove_scratch();
    _exit(write(STDERR_FILENO, text, (size_t)length) < 0 ? EXIT_USAGE : EXIT_REFUSED);
}

static void on_crash(int number)
{
    bool lacks_variant = watched.part >= 0 && !game_in_play()->variant_is_chosen;
    if (number == SIGFPE)
        stop("crashed", lacks_variant
                            ? "division by zero; `variant` is 0 unless the name ends in :N"
                            : "division by zero");
    if (number == SIGILL || number == SIGTRAP)
        stop("crashed", "an index outside an array, or a function with no `return`");
    stop("crashed", number == SIGSEGV || number == SIGBUS
                        ? "a bad index or pointer, or recursion too deep"
                        : strsignal(number));
}

static void on_second(int number)
{
    static unsigned calls, seconds;
    (void)number;
    seconds = watched.calls == calls ? seconds + 1 : 0;
    calls = watched.calls;
    if (seconds == PATIENCE_SECONDS)
        stop("has run for 5 seconds", "does each loop end?");
}

void watch_over(const char *name)
{
    static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
    /* The handler needs a stack of its own when the usual one is full. */
    static char stack[1 << 16];
    snprintf(file_name, sizeof file_name, "%s", name);
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
    for (size_t i = 0; i < COUNT(crashes); i++)
        sigaction(crashes[i], &(struct sigaction){.sa_handler = on_crash, .sa_flags = SA_ONSTACK},
                  NULL);
    /* This timer counts our own work, so it stands still while `play` waits for a move. */
    sigaction(SIGVTALRM, &(struct sigaction){.sa_handler = on_second, .sa_flags = SA_RESTART},
              NULL);
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){{1, 0}, {1, 0}}, NULL);
}
