#define _DEFAULT_SOURCE
#include "descendants.h"

#include <signal.h>
#include <stdio.h>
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

static long long sum_over_children(long parent, long long (*visit)(long child))
{
    char path[100];
    long long sum = 0;
    snprintf(path, sizeof path, "/proc/%ld/task/%ld/children", parent, parent);
    FILE *file = fopen(path, "r");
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
