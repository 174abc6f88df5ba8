/*
 * Each thread gets a stack as large as the memory limit, and 32 bits have room for only a few. So
 * one thread at a time has that, for its deep recursion, and the others get less. std::thread calls
 * these functions from a shared library, where the linker's --wrap does not reach.
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <pthread.h>
#include <stdbool.h>

#if defined __i386__ && defined __GLIBC__

#define SMALL_STACK (32 << 20)

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static size_t whole_stack;
static pthread_t holder;
static bool is_held;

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

int pthread_create(pthread_t *thread, const pthread_attr_t *wishes, void *(*work)(void *),
                   void *argument)
{
    /* The version before this one ignores a wish for a stack's size. */
    __typeof__(pthread_create) *create = dlvsym(RTLD_NEXT, "pthread_create", "GLIBC_2.1");
    int fault = 0;
    pthread_mutex_lock(&lock);
    bool gets_the_whole = !is_held;
    if (gets_the_whole) {
        set_default_stack(true);
        gets_the_whole = is_held = create(thread, wishes, work, argument) == 0;
        holder = *thread;
    }
    /* Under a memory limit near 2 GB, there is no room for even one whole stack. */
    if (!gets_the_whole) {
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
    if (!fault && pthread_equal(thread, holder))
        is_held = false;
    pthread_mutex_unlock(&lock);
    return fault;
}

#endif
