#define _DEFAULT_SOURCE
#include "descendants.h"

#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

void adopt_descendants(void)
{
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
}

static FILE *open_children(long parent)
{
    char path[100];
    snprintf(path, sizeof path, "/proc/%ld/task/%ld/children", parent, parent);
    return fopen(path, "r");
}

int are_descendants_listed(void)
{
    FILE *file = open_children(getpid());
    return file && fclose(file) == 0;
}

static long long sum_over_children(long parent, long long (*visit)(long child))
{
    long long sum = 0;
    FILE *file = open_children(parent);
    if (!file)
        return 0;
    for (long child; fscanf(file, "%ld", &child) == 1;)
        sum += visit(child);
    fclose(file);
    return sum;
}

static long long kilobytes_from(long process)
{
    char path[100];
    long long pages = 0;
    snprintf(path, sizeof path, "/proc/%ld/statm", process);
    FILE *file = fopen(path, "r");
    if (!file)
        return 0;
    if (fscanf(file, "%*d %lld", &pages) != 1)
        pages = 0;
    fclose(file);
    return pages * sysconf(_SC_PAGESIZE) / 1024 + sum_over_children(process, kilobytes_from);
}

long long descendants_kilobytes(void)
{
    return sum_over_children(getpid(), kilobytes_from);
}

/* What follows the name in a `stat` file, from the state on. Good until the next call. */
static const char *status_in(const char *path)
{
    static char line[1000];
    FILE *file = fopen(path, "r");
    const char *name_end = file && fgets(line, sizeof line, file) ? strrchr(line, ')') : NULL;
    if (file)
        fclose(file);
    return name_end ? name_end + 2 : "";
}

static long long ticks_from(long process)
{
    char path[100];
    long long ticks[4] = {0};
    snprintf(path, sizeof path, "/proc/%ld/stat", process);
    sscanf(status_in(path), "%*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %lld %lld %lld %lld",
           &ticks[0], &ticks[1], &ticks[2], &ticks[3]);
    return ticks[0] + ticks[1] + ticks[2] + ticks[3] + sum_over_children(process, ticks_from);
}

double descendants_cpu_seconds(void)
{
    return (double)sum_over_children(getpid(), ticks_from) / (double)sysconf(_SC_CLK_TCK);
}

static long long ready_threads_from(long process)
{
    char pattern[100];
    long long count = 0;
    glob_t threads = {0};
    snprintf(pattern, sizeof pattern, "/proc/%ld/task/*/stat", process);
    glob(pattern, 0, NULL, &threads);
    for (size_t i = 0; i < threads.gl_pathc; i++)
        count += *status_in(threads.gl_pathv[i]) == 'R';
    globfree(&threads);
    return count + sum_over_children(process, ready_threads_from);
}

int is_any_descendant_ready(void)
{
    return sum_over_children(getpid(), ready_threads_from) > 0;
}

static long long kill_child(long child)
{
    return kill((pid_t)child, SIGKILL) == 0;
}

/* A killed child's children become ours, and go in a later round. */
void end_descendants(void)
{
    while (waitpid(-1, NULL, WNOHANG) >= 0 && sum_over_children(getpid(), kill_child) > 0)
        wait(NULL);
}
