/* Compiles a user's file into a shared library and loads it, with no shell and no file left. */
#define _DEFAULT_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "games.h"

#define MOST_WORDS 64

extern char **environ;
extern const char game_header[];

static char folder[PATH_MAX], header[PATH_MAX + 16], library[PATH_MAX + 16];

void remove_scratch(void)
{
    if (*header) {
        unlink(header);
        unlink(library);
        rmdir(folder);
    }
    *header = '\0';
}

static void make_scratch(void)
{
    const char *parent = getenv("TMPDIR");
    parent = parent && *parent ? parent : "/tmp";
    snprintf(folder, sizeof folder, "%s/grundy-XXXXXX", parent);
    if (!mkdtemp(folder))
        fail(EXIT_REFUSED, "cannot make a folder in %s: %s", parent, strerror(errno));
    sprintf(header, "%s/game.h", folder);
    sprintf(library, "%s/game.so", folder);
    atexit(remove_scratch);
    FILE *file = fopen(header, "w");
    if (!file || fputs(game_header, file) == EOF || fclose(file) != 0)
        fail(EXIT_REFUSED, "cannot write %s: %s", header, strerror(errno));
}

/* Returns whether the compiler succeeded. Its own messages go to stderr. */
static bool run_compiler(const char *path, bool is_cpp, const sigset_t *usual_signals)
{
    const char *variable = is_cpp ? "CXX" : "CC", *setting = getenv(variable);
    const char *words[MOST_WORDS + 20];
    char command[PATH_MAX], source[PATH_MAX + 2];
    int count = 0, status = 0;
    snprintf(command, sizeof command, "%s", setting && *setting ? setting : is_cpp ? "c++" : "cc");
    for (char *word = strtok(command, " \t"); word && count < MOST_WORDS;
         word = strtok(NULL, " \t"))
        words[count++] = word;
    if (count == 0)
        fail(EXIT_REFUSED, "%s is blank; it should name a compiler", variable);
    /* A compiler would take these for an option, or for a file of options. */
    snprintf(source, sizeof source, "%s%s", strchr("-@", *path) ? "./" : "", path);
    /* A bad index traps at once. Otherwise it could wreck the code that is to report it. */
    const char *rest[] = {"-O2",
                          "-shared",
                          "-fPIC",
                          "-fvisibility=hidden",
                          "-fsanitize=bounds",
                          "-fsanitize-undefined-trap-on-error",
                          "-I",
                          folder,
                          "-o",
                          library,
                          is_cpp ? "-xc++" : "-xc",
                          source,
                          "-lm",
                          is_cpp ? NULL : "-Werror=implicit-function-declaration",
                          NULL};
    memcpy(words + count, rest, sizeof rest);

    pid_t child;
    posix_spawnattr_t settings;
    posix_spawnattr_init(&settings);
    posix_spawnattr_setsigmask(&settings, usual_signals);
    posix_spawnattr_setflags(&settings, POSIX_SPAWN_SETSIGMASK);
    int error = posix_spawnp(&child, *words, NULL, &settings, (char *const *)words, environ);
    posix_spawnattr_destroy(&settings);
    if (error)
        fail(EXIT_REFUSED, "cannot run the compiler %s: %s; install one, or name it in %s",
             quoted(*words), strerror(error), variable);
    return waitpid(child, &status, 0) == child && status == 0;
}

void *compile_and_load(const char *path, const char *name, bool is_cpp)
{
    sigset_t held, usual;
    sigemptyset(&held);
    sigaddset(&held, SIGINT);
    sigaddset(&held, SIGTERM);
    sigaddset(&held, SIGHUP);
    /* An interruption waits until the folder is gone. */
    sigprocmask(SIG_BLOCK, &held, &usual);
    make_scratch();
    bool has_compiled = run_compiler(path, is_cpp, &usual);
    void *loaded = has_compiled ? dlopen(library, RTLD_NOW) : NULL;
    remove_scratch();
    sigprocmask(SIG_SETMASK, &usual, NULL);
    if (!has_compiled)
        fail(EXIT_REFUSED, "%s does not compile", name);
    if (!loaded)
        fail(EXIT_REFUSED, "cannot load %s: %s", name, dlerror());
    return loaded;
}
