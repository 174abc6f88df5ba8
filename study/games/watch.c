/* Says where a user's code was when it crashed, left the program, hung or changed its mind. */
#include "games.h"

#include <signal.h>
#include <sys/time.h>

/* On a busy machine a right function can be slow by the clock, so that limit is far longer. */
#define MOST_CPU_SECONDS 5
#define MOST_CLOCK_SECONDS 60
#define REMEMBERED_BITS 10

static void (*clean_up)(void);
static volatile struct {
    bool is_running;
    unsigned serial;
    const char *noun;
    const number_list *argument;
} call;
/* The first argument to fall in a slot keeps it. That is enough to catch a habit. */
static struct {
    uint64_t argument, moves;
} remembered[1 << REMEMBERED_BITS], *slot;

static _Noreturn void stop(const char *what, const char *cause)
{
    const number_list *argument = call.is_running ? call.argument : NULL;
    clean_up();
    survives_mistakes &= call.is_running;
    if (!argument)
        refuse("%s %s outside its function: %s", game_in_play->name, what, cause);
    label place = call.noun ? numbers_text(argument) : part_text(game_in_play, *argument->at);
    refuse("%s %s at the %s %s: %s", game_in_play->name, what,
           call.noun ? call.noun : game_in_play->rules.parts.name, place.text, cause);
}

void begin_call(const char *noun, const number_list *argument)
{
    call.noun = noun;
    call.argument = argument;
    call.serial++;
    moves_unheard = 0;
    call.is_running = true;
}

bool begin_call_for_moves(const char *noun, const number_list *argument)
{
    uint64_t hash = hash_of(0, argument);
    slot = &remembered[hash >> (64 - REMEMBERED_BITS)];
    if (!slot->argument)
        slot->argument = hash;
    moves_digest = slot->argument == hash;
    begin_call(noun, argument);
    return moves_digest && slot->moves;
}

void end_call(void)
{
    if (moves_digest && slot->moves && slot->moves != moves_digest)
        stop("gave other moves when asked again",
             "its moves changed between calls; does it keep something from an earlier one?");
    if (moves_digest)
        slot->moves = moves_digest;
    moves_digest = 0;
    call.is_running = false;
}

const char *attempt_despite_mistakes(void (*job)(void *), void *context)
{
    /* What the code prints as it gives up must not become part of the answer. */
    int answers = fflush(stdout) == 0 ? dup(STDOUT_FILENO) : -1;
    dup2(STDERR_FILENO, STDOUT_FILENO);
    survives_mistakes = true;
    const char *reason = attempt(job, context);
    survives_mistakes = call.is_running = false;
    fflush(stdout);
    dup2(answers, STDOUT_FILENO);
    return reason;
}

static void on_crash(int number, siginfo_t *crash, void *unused)
{
    bool is_bad_address = number == SIGSEGV || number == SIGBUS;
    int side = is_bad_address && call.is_running ? side_of_copy(crash->si_addr) : 0;
    (void)unused;
    if (side > 0)
        refuse("%s appended more than %d numbers to %s, or read that far; use an array of your own",
               game_in_play->name, ROOM_TO_APPEND, numbers_text(call.argument).text);
    if (side < 0)
        stop("crashed", "an index outside the list, such as at[-1]");
    if (number == SIGFPE)
        stop("crashed", game_in_play->variant_is_chosen
                            ? "division by zero"
                            : "division by zero; `variant` is 0 unless the name ends in :N");
    if (number == SIGILL || number == SIGTRAP)
        stop("crashed", "an index outside an array, or a function with no `return`");
    stop("crashed",
         is_bad_address ? "a bad index or pointer, or recursion too deep" : strsignal(number));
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
        stop("has run for 5 seconds", IS_FLOODED ? TOO_LARGE_TO_SEARCH : "does each loop end?");
    } else if (++seconds == MOST_CLOCK_SECONDS) {
        stop("has waited for 60 seconds", "does it read, sleep or print without end?");
    }
}

static void on_leaving(void)
{
    if (call.is_running)
        stop("called `exit`", "use `return` to leave the function");
}

void watch_over(void (*before_stopping)(void))
{
    static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
    /* The handler needs a stack of its own when the usual one is full. */
    static char stack[1 << 16];
    struct sigaction crash = {.sa_sigaction = on_crash, .sa_flags = SA_ONSTACK | SA_SIGINFO};
    clean_up = before_stopping;
    atexit(on_leaving);
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
    for (size_t i = 0; i < COUNT(crashes); i++)
        sigaction(crashes[i], &crash, NULL);
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = on_second, .sa_flags = SA_RESTART}, NULL);
    setitimer(ITIMER_REAL, &(struct itimerval){{1, 0}, {1, 0}}, NULL);
}
