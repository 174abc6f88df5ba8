/*
 * Extends a table of a user's game past where its code can be relied on. After a crash nothing in a
 * process can be trusted, so a child does the work, and writes the values where its parent sees
 * them.
 */
#include "verbs.h"

#include <sys/mman.h>
#include <sys/wait.h>

typedef struct {
    recurrence table;
    number last;
    int values[];
} shared_table;

static void extend(void *context)
{
    shared_table *shared = context;
    extend_table(&shared->table, shared->last);
}

static _Noreturn void extend_as_child(shared_table *shared)
{
    /* A child inherits no timers. */
    start_watching();
    start_showing_progress();
    const overrun *passed = attempt(extend, shared);
    clear_progress();
    if (passed)
        refuse("%s", passed->reason);
    _exit(0);
}

sequence extend_despite_mistakes(const recurrence *table, number last)
{
    size_t size = sizeof(shared_table) + (size_t)(last + 1) * sizeof(int);
    shared_table *shared = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    if (shared == MAP_FAILED)
        refuse("out of memory");
    shared->table = *table;
    shared->last = last;
    shared->table.values.at = shared->values;
    shared->table.values.room = last + 1;
    memcpy(shared->values, table->values.at, (size_t)table->values.size * sizeof(int));

    int status = 0;
    pid_t child = fork();
    if (child == 0)
        extend_as_child(shared);
    if (child < 0 || waitpid(child, &status, 0) != child)
        refuse("cannot run a second process: %s", strerror(errno));
    number count = shared->table.values.size;
    if (status != 0)
        remark("the table ends at the heap %lld\n", count - 1);
    return (sequence){shared->values, count, .measure = BY_VALUE};
}
