/* Says where a user's code was when it crashed, left the program, hung or changed its mind. */
#define _DEFAULT_SOURCE
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

#include "games.h"

#define PATIENCE_SECONDS 5
#define REMEMBERED_BITS 10

static char file_name[NAME_SIZE];
static void (*clean_up)(void);
static bool survives_crashes, has_crashed;
static volatile struct {
    bool is_running, is_in_a_part;
    unsigned serial;
    const char *noun;
    const number_list *argument;
    number moves_before;
} call;

void begin_call(const char *noun, const number_list *argument)
{
    call.is_in_a_part = !noun;
    call.noun = noun ? noun : game_in_play->rules.parts.name;
    call.argument = argument;
    call.moves_before = moves_given;
    call.serial++;
    call.is_running = true;
}

void end_call(void)
{
    call.is_running = false;
}

void survive_crashes(void)
{
    survives_crashes = true;
}

static _Noreturn void stop(const char *what, const char *cause)
{
    char text[6 * NAME_SIZE], place[2 * NAME_SIZE] = "outside its function";
    const number_list *argument = call.is_running ? call.argument : NULL;
    if (argument)
        snprintf(
            place, sizeof place, "at the %s %s", call.noun,
            (call.is_in_a_part ? part_text(game_in_play, *argument->at) : numbers_text(argument))
                .text);
    int length =
        snprintf(text, sizeof text, "grundy: %s %s %s: %s\n", file_name, what, place, cause);
    clean_up();
    bool is_told = write(STDERR_FILENO, text, (size_t)length) > 0;
    if (!is_told || !has_crashed || !survives_crashes)
        _exit(EXIT_REFUSED);
    end_call();
    too_large("the game crashed");
}

void end_call_for_moves(void)
{
    /* The first argument to fall in a slot keeps it. That is enough to catch a habit. */
    static struct {
        uint64_t key;
        number moves;
    } remembered[1 << REMEMBERED_BITS];
    const number_list *argument = call.argument;
    uint64_t key = (uint64_t)(argument->size + 1) * 0x243f6a8885a308d3U;
    for (number i = 0; i < argument->size; i++)
        key = (key + (key >> 32) + (uint64_t)argument->at[i]) * 0x9e3779b97f4a7c15U;
    number slot = (number)(key >> (64 - REMEMBERED_BITS)), moves = moves_given - call.moves_before;
    if (!remembered[slot].key) {
        remembered[slot].key = key;
        remembered[slot].moves = moves;
    } else if (remembered[slot].key == key && remembered[slot].moves != moves) {
        fflush(stdout);
        stop("gave other moves when asked again", "does it keep something from an earlier call?");
    }
    end_call();
}

static void on_crash(int number)
{
    has_crashed = call.is_running;
    if (number == SIGFPE)
        stop("crashed", game_in_play->variant_is_chosen
                            ? "division by zero"
                            : "division by zero; `variant` is 0 unless the name ends in :N");
    if (number == SIGILL || number == SIGTRAP)
        stop("crashed", "an index outside an array, or a function with no `return`");
    stop("crashed", number == SIGSEGV || number == SIGBUS
                        ? "a bad index or pointer, or recursion too deep"
                        : strsignal(number));
}

static void on_second(int number)
{
    static unsigned serial, seconds;
    (void)number;
    seconds = call.is_running && call.serial == serial ? seconds + 1 : 0;
    serial = call.serial;
    if (seconds == PATIENCE_SECONDS)
        stop("has run for 5 seconds", "does each loop end?");
}

static void on_leaving(void)
{
    fflush(stdout);
    if (call.is_running)
        stop("called `exit`", "use `return` to leave the function");
}

void watch_over(const char *name, void (*before_stopping)(void))
{
    static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
    /* The handler needs a stack of its own when the usual one is full. */
    static char stack[1 << 16];
    snprintf(file_name, sizeof file_name, "%s", name);
    clean_up = before_stopping;
    atexit(on_leaving);
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
    for (size_t i = 0; i < COUNT(crashes); i++)
        sigaction(crashes[i], &(struct sigaction){.sa_handler = on_crash, .sa_flags = SA_ONSTACK},
                  NULL);
    /* This is time by the clock, since a loop that prints spends little of its own. */
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = on_second, .sa_flags = SA_RESTART}, NULL);
    setitimer(ITIMER_REAL, &(struct itimerval){{1, 0}, {1, 0}}, NULL);
}
