/*
 * limit [--stack=KILOBYTES] SECONDS KILOBYTES OUTPUT_BYTES IN OUT ERR COMMAND...
 *
 * Runs a command under those limits, ends all that it started, and prints:
 * which limit stopped it ("none", "time", "memory" or "output"), its exit status (minus the signal
 * that ended it), CPU seconds, elapsed seconds and peak kilobytes. This is a C program because a
 * child inherits its parent's peak memory, and Python's would hide a solution's.
 */
#define _DEFAULT_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "descendants.h"

#define POLL_MICROSECONDS 4000
#define KEPT_ERROR_BYTES 1000000

static double seconds;
static long long kilobytes, stack_kilobytes, output_bytes, peak_kilobytes;
static int files[3];
/* Can we see what the command is doing while it runs? Not without /proc, as on a Mac. */
static int can_watch;
static volatile sig_atomic_t is_interrupted;

static _Noreturn void give_up(const char *what)
{
    perror(what);
    exit(2);
}

static void on_signal(int number)
{
    is_interrupted |= number != SIGALRM;
}

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static double far_past_the_limit(void)
{
    return 10 * (seconds + 1);
}

static _Noreturn void become(char **command, int failures)
{
    struct rlimit stack, no_core = {0, 0};
    /* This ends a runaway that we cannot watch, or that outlives us. It is loose because the kernel
     * counts it by ticks, which can be far out. */
    rlim_t ample = (rlim_t)(can_watch ? far_past_the_limit() : 2 * seconds + 1);
    setpgid(0, 0);
    for (int i = 0; i < 3; i++)
        dup2(files[i], i);
    getrlimit(RLIMIT_STACK, &stack);
    rlim_t wanted = (rlim_t)stack_kilobytes * 1024;
    stack.rlim_cur = wanted < stack.rlim_max ? wanted : stack.rlim_max;
    setrlimit(RLIMIT_STACK, &stack);
    setrlimit(RLIMIT_CORE, &no_core);
    setrlimit(RLIMIT_CPU, &(struct rlimit){ample, ample});
    execvp(*command, command);
    _exit(write(failures, &errno, sizeof errno) < 0 ? 126 : 127);
}

static long long size_of(int file)
{
    struct stat status;
    return fstat(file, &status) == 0 ? (long long)status.st_size : 0;
}

/*
 * The CPU time that was measured decides. On a busy machine the clock proves nothing, so it counts
 * only past twice the limit, and only while the program is asleep. If that cannot be seen, it
 * counts only far past the limit.
 */
static int is_out_of_time(double elapsed)
{
    static double asleep, latest;
    if (!can_watch)
        return elapsed > far_past_the_limit();
    double step = elapsed - latest;
    latest = elapsed;
    if (elapsed > 2 * seconds && !is_any_descendant_ready())
        asleep += step;
    return asleep > 0.5 || (elapsed > seconds && descendants_cpu_seconds() > seconds);
}

static const char *limit_passed(double elapsed)
{
    long long resident = descendants_kilobytes();
    peak_kilobytes = resident > peak_kilobytes ? resident : peak_kilobytes;
    /* A judge ignores stderr, so a flood of it is dropped and not punished. */
    if (size_of(files[2]) > KEPT_ERROR_BYTES && ftruncate(files[2], 0) != 0)
        give_up("stderr");
    if (size_of(files[1]) > output_bytes)
        return "output";
    if (resident > kilobytes)
        return "memory";
    return is_out_of_time(elapsed) ? "time" : NULL;
}

/* Returns once the command is running. */
static pid_t start(char **command)
{
    int failures[2], cause;
    if (pipe(failures) != 0 || fcntl(failures[1], F_SETFD, FD_CLOEXEC) != 0)
        give_up("pipe");
    pid_t child = fork();
    if (child < 0)
        give_up("fork");
    if (child == 0)
        become(command, failures[1]);
    close(failures[1]);
    if (read(failures[0], &cause, sizeof cause) > 0) {
        errno = cause;
        give_up(*command);
    }
    return child;
}

static void report(const char *passed, int status, const struct rusage *usage, double elapsed)
{
    double cpu = (double)(usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) +
                 (double)(usage->ru_utime.tv_usec + usage->ru_stime.tv_usec) / 1e6;
    long long peak = usage->ru_maxrss;
#ifdef __APPLE__
    peak /= 1024;
#endif
    peak = peak > peak_kilobytes ? peak : peak_kilobytes;
    if (!passed && size_of(files[1]) > output_bytes)
        passed = "output";
    if (!passed && peak > kilobytes)
        passed = "memory";
    if (!passed && cpu > seconds)
        passed = "time";
    printf("%s %d %.6f %.6f %lld\n", passed ? passed : "none",
           WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status), cpu, elapsed, peak);
}

int main(int count, char **words)
{
    static const int signals[] = {SIGALRM, SIGINT, SIGTERM, SIGHUP};
    struct itimerval poll = {{0, POLL_MICROSECONDS}, {0, POLL_MICROSECONDS}}, stopped = {0};
    struct rusage usage;
    const char *passed = NULL;
    int status;
    if (count > 1 && strncmp(words[1], "--stack=", 8) == 0) {
        stack_kilobytes = strtoll(*++words + 8, NULL, 10);
        count--;
    }
    if (count < 8) {
        fputs("usage: limit [--stack=KILOBYTES] SECONDS KILOBYTES OUTPUT_BYTES IN OUT ERR "
              "COMMAND...\n",
              stderr);
        return 2;
    }
    seconds = strtod(words[1], NULL);
    kilobytes = strtoll(words[2], NULL, 10);
    /* Past the memory limit, so that deep recursion is told apart from a crash. */
    stack_kilobytes = stack_kilobytes ? stack_kilobytes : kilobytes + 4096;
    output_bytes = strtoll(words[3], NULL, 10);
    for (int i = 0; i < 3; i++) {
        int mode = i == 0 ? O_RDONLY : O_WRONLY | O_CREAT | O_TRUNC | (i == 2 ? O_APPEND : 0);
        if ((files[i] = open(words[4 + i], mode | O_CLOEXEC, 0600)) < 0)
            give_up(words[4 + i]);
    }
    /* Without SA_RESTART, each of these interrupts the wait. */
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
        sigaction(signals[i], &(struct sigaction){.sa_handler = on_signal}, NULL);

    adopt_descendants();
    can_watch = are_descendants_listed();
    double began = now();
    pid_t child = start(words + 7);
    setitimer(ITIMER_REAL, &poll, NULL);
    while (waitpid(child, &status, 0) < 0) {
        if (errno != EINTR)
            give_up("wait");
        passed = passed ? passed : limit_passed(now() - began);
        if (passed || is_interrupted) {
            kill(-child, SIGKILL);
            kill(child, SIGKILL);
        }
    }
    double elapsed = now() - began;
    setitimer(ITIMER_REAL, &stopped, NULL);
    kill(-child, SIGKILL);
    end_descendants();
    getrusage(RUSAGE_CHILDREN, &usage);
    report(passed, status, &usage, elapsed);
    return is_interrupted ? 2 : 0;
}
