/*
 * Says where a user's code was when it crashed, left the program or hung. It may have been stopped
 * inside stdio or malloc, so from then on nothing here uses a stream or the heap.
 */
#include "games.h"

#include <signal.h>
#include <sys/time.h>

/* On a busy machine a right function can be slow by the clock, so that limit is far longer. */
#define MOST_CPU_SECONDS 5
#define MOST_CLOCK_SECONDS 60
#define MESSAGE_SIZE (5 * NAME_SIZE)

static volatile struct {
    bool is_running;
    unsigned serial;
    const char *noun;
    const number_list *argument;
} call;

void begin_call(const char *noun, const number_list *argument)
{
    /* If the call goes wrong, it will be too late to save the answers so far. */
    fflush(output());
    call.noun = noun;
    call.argument = argument;
    call.serial++;
    call.is_running = true;
}

void end_call(void)
{
    call.is_running = false;
}

static _Noreturn void end_with(const char *message)
{
    ssize_t written = write(STDERR_FILENO, message, strlen(message));
    (void)written;
    remove_scratch();
    _exit(EXIT_REFUSED);
}

void stop_call(const char *what, const char *cause)
{
    const game *g = game_in_play;
    char message[MESSAGE_SIZE];
    if (!call.is_running || !call.argument)
        snprintf(message, sizeof message, "grundy: %s %s outside its function: %s\n", g->name, what,
                 cause);
    else if (call.noun)
        snprintf(message, sizeof message, "grundy: %s %s at the %s %s: %s\n", g->name, what,
                 call.noun, numbers_text(call.argument).text, cause);
    else
        snprintf(message, sizeof message, "grundy: %s %s at the %s %s: %s\n", g->name, what,
                 g->rules.parts.name, part_text(g, *call.argument->at).text, cause);
    end_with(message);
}

static _Noreturn void stop_at_address(const void *address)
{
    char message[MESSAGE_SIZE];
    int side = call.is_running ? side_of_copy(address) : 0;
    if (side == 0)
        stop_call("crashed", "a bad index or pointer, or recursion too deep");
    if (side < 0)
        stop_call("crashed", "an index outside the list, such as at[-1]");
    snprintf(message, sizeof message,
             "grundy: %s appended more than %d numbers to %s, or read that far; "
             "use an array of your own\n",
             game_in_play->name, ROOM_TO_APPEND, numbers_text(call.argument).text);
    end_with(message);
}

static _Noreturn void stop_at_division(void)
{
    if (game_in_play->variant_is_chosen)
        stop_call("crashed", "division by zero");
    stop_call("crashed", "division by zero; `variant` is 0 unless the name ends in :N");
}

static _Noreturn void stop_at_index(void)
{
    stop_call("crashed", "an index outside an array");
}

/* The compiler's checks call these. They are weak, to give way where grundy itself is sanitized. */
#define ON_CHECK(name, stop)                                                                       \
    __attribute__((weak)) void __ubsan_handle_##name##_abort(void)                                 \
    {                                                                                              \
        stop();                                                                                    \
    }
ON_CHECK(divrem_overflow, stop_at_division)
ON_CHECK(out_of_bounds, stop_at_index)
ON_CHECK(local_out_of_bounds, stop_at_index)

static void on_crash(int number, siginfo_t *crash, void *unused)
{
    (void)unused;
    if (number == SIGSEGV || number == SIGBUS)
        stop_at_address(crash->si_addr);
    if (number == SIGFPE)
        stop_at_division();
    if (number == SIGABRT)
        stop_call("crashed", "a failed `assert`, an uncaught exception or a damaged heap");
    stop_call("crashed", "an index outside an array, or a function with no `return`");
}

static void on_second(int unused)
{
    static unsigned serial, seconds;
    static clock_t start;
    (void)unused;
    if (!call.is_running || call.serial != serial) {
        serial = call.serial;
        seconds = 0;
        start = clock();
    } else if ((clock() - start) / CLOCKS_PER_SEC >= MOST_CPU_SECONDS) {
        stop_call("has run for 5 seconds",
                  is_flooded() ? TOO_LARGE_TO_SEARCH : "does each loop end?");
    } else if (++seconds == MOST_CLOCK_SECONDS) {
        stop_call("has waited for 60 seconds", "does it read, sleep or print without end?");
    }
}

static void on_leaving(void)
{
    if (call.is_running)
        stop_call("called `exit`", "use `return` to leave the function");
}

void start_watching(void)
{
    static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
    /* The handler needs a stack of its own when the usual one is full. */
    static char stack[1 << 16];
    struct sigaction crash = {.sa_sigaction = on_crash, .sa_flags = SA_ONSTACK | SA_SIGINFO};
    atexit(on_leaving);
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
    for (size_t i = 0; i < COUNT(crashes); i++)
        sigaction(crashes[i], &crash, NULL);
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = on_second, .sa_flags = SA_RESTART}, NULL);
    setitimer(ITIMER_REAL, &(struct itimerval){{1, 0}, {1, 0}}, NULL);
}
