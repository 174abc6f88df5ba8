/*
 * Each thread gets a stack as large as the memory limit, and 32 bits have room for only a few. So
 * a few threads at a time have that, for their deep recursion, and the others get less. std::thread
 * calls these functions from a shared library, where the linker's --wrap does not reach.
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <pthread.h>
#include <stdbool.h>

#if defined __i386__ && defined __GLIBC__

#define SMALL_STACK (32 << 20)
#define ROOM_FOR_WHOLE_STACKS (1 << 30)
#define MOST_HOLDERS 3

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static size_t whole_stack;
/* The threads that have a whole stack, and have not been joined. */
static pthread_t holders[MOST_HOLDERS];
static size_t holder_count;

static void set_default_stack(bool is_whole)
{
    pthread_attr_t defaults;
    pthread_getattr_default_np(&defaults);
    if (!whole_stack)
        pthread_attr_getstacksize(&defaults, &whole_stack);
    pthread_attr_setstacksize(&defaults, is_whole ? whole_stack : SMALL_STACK);
    pthread_setattr_default_np(&defaults);
    pthread_attr_destroy(&defaults);
}

static bool has_room_for_a_whole_stack(void)
{
    if (holder_count == 0)
        return true;
    return holder_count < MOST_HOLDERS && holder_count < ROOM_FOR_WHOLE_STACKS / whole_stack;
}

int pthread_create(pthread_t *thread, const pthread_attr_t *wishes, void *(*work)(void *),
                   void *argument)
{
    /* The version before this one ignores a wish for a stack's size. */
    __typeof__(pthread_create) *create = dlvsym(RTLD_NEXT, "pthread_create", "GLIBC_2.1");
    pthread_mutex_lock(&lock);
    bool is_whole = has_room_for_a_whole_stack();
    set_default_stack(is_whole);
    int fault = create(thread, wishes, work, argument);
    if (is_whole && !fault) {
        holders[holder_count++] = *thread;
    } else if (is_whole) {
        /* Under a memory limit near 2 GB, there is no room for even one. */
        set_default_stack(false);
        fault = create(thread, wishes, work, argument);
    }
    pthread_mutex_unlock(&lock);
    return fault;
}

int pthread_join(pthread_t thread, void **result)
{
    __typeof__(pthread_join) *join = dlsym(RTLD_NEXT, "pthread_join");
    int fault = join(thread, result);
    pthread_mutex_lock(&lock);
    for (size_t i = 0; i < holder_count && !fault; i++)
        if (pthread_equal(thread, holders[i]))
            holders[i] = holders[--holder_count];
    pthread_mutex_unlock(&lock);
    return fault;
}

#endif
