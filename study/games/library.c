/* Loads a user's file, and finds its functions. */
#include "games.h"

#include <dlfcn.h>

/* A command loads one file. */
static void *loaded;

void load_library(const char *path, const char *name, bool is_cpp)
{
    make_scratch();
    if (!make_library(path, is_cpp)) {
        remove_scratch();
        refuse("%s does not compile", name);
    }
    /* Loading runs the constructors of a C++ file. */
    begin_call(NULL, NULL);
    loaded = dlopen(scratch_path(LIBRARY), RTLD_NOW);
    end_call();
    remove_scratch();
    if (!loaded)
        refuse("cannot load %s: %s", name, dlerror());
    if (dlsym(loaded, "variant"))
        refuse("%s defines `variant`, which game.h reserves for the number after the colon", name);
}

void *function_named(const char *name)
{
    return dlsym(loaded, name);
}

bool has_main(void)
{
    return loaded && function_named("main");
}
