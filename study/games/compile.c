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
/* A bad index traps at once. Otherwise it could wreck the code that is to report it. */
#define FLAGS                                                                                      \
    "-O2 -shared -fPIC -fvisibility=hidden -fsanitize=bounds -fsanitize-undefined-trap-on-error"
#ifdef __APPLE__
/* The leave_ functions are in this program, where that linker does not look by itself. */
#define LINK_FLAGS "-undefined dynamic_lookup"
#else
#define LINK_FLAGS ""
#endif

extern char **environ;
extern const char game_header[];

static char folder[PATH_MAX], header[PATH_MAX + 16], library[PATH_MAX + 16];

void remove_scratch(void)
{
    unlink(header);
    unlink(library);
    rmdir(folder);
    *header = *library = *folder = '\0';
}

static bool make_scratch(void)
{
    const char *parent = getenv("TMPDIR");
    snprintf(folder, sizeof folder, "%s/grundy-XXXXXX", parent && *parent ? parent : "/tmp");
    if (!mkdtemp(folder))
        fail(EXIT_REFUSED, "cannot make the folder %s: %s", folder, strerror(errno));
    sprintf(header, "%s/game.h", folder);
    sprintf(library, "%s/game.so", folder);
    FILE *file = fopen(header, "w");
    return file && fputs(game_header, file) != EOF && fclose(file) == 0;
}

/* Returns whether the compiler succeeded. Its own messages go to stderr. */
static bool run_compiler(const char *path, bool is_cpp, const sigset_t *usual_signals)
{
    const char *variable = is_cpp ? "CXX" : "CC", *setting = getenv(variable);
    const char *words[MOST_WORDS + 8];
    char command[PATH_MAX], source[PATH_MAX + 2];
    int count = 0, status = 0;
    setting = setting && setting[strspn(setting, " \t")] ? setting : is_cpp ? "c++" : "cc";
    /* Without a standard, Apple's compiler would take C++98. */
    snprintf(command, sizeof command, "%s %s " FLAGS " " LINK_FLAGS, setting,
             !is_cpp                    ? "-xc -Werror=implicit-function-declaration"
             : strstr(setting, "-std=") ? "-xc++"
                                        : "-xc++ -std=gnu++17");
    for (char *word = strtok(command, " \t"); word && count < MOST_WORDS;
         word = strtok(NULL, " \t"))
        words[count++] = word;
    /* A compiler would take these for an option, or for a file of options. */
    snprintf(source, sizeof source, "%s%s", strchr("-@", *path) ? "./" : "", path);
    const char *rest[] = {"-I", folder, "-o", library, source, "-lm", NULL};
    memcpy(words + count, rest, sizeof rest);

    pid_t child;
    posix_spawnattr_t settings;
    posix_spawnattr_init(&settings);
    posix_spawnattr_setsigmask(&settings, usual_signals);
    posix_spawnattr_setflags(&settings, POSIX_SPAWN_SETSIGMASK);
    int error = posix_spawnp(&child, *words, NULL, &settings, (char *const *)words, environ);
    posix_spawnattr_destroy(&settings);
    if (error) {
        remove_scratch();
        fail(EXIT_REFUSED, "cannot run the compiler %s: %s; install one, or name it in %s",
             quoted(*words), strerror(error), variable);
    }
    return waitpid(child, &status, 0) == child && status == 0;
}

/* In C++, other arguments make another function, which would never be called. It has a coded name.
 */
static const char *misdeclared_function(void)
{
    static const char *const coded[] = {"_Z14first_position", "_Z10claims_win", "_Z12claims_value"};
    const char *found = NULL;
    char *text = NULL;
    size_t room = 0;
    FILE *file = fopen(library, "rb");
    while (file && getdelim(&text, &room, '\0', file) > 0)
        for (size_t i = 0; i < COUNT(coded); i++)
            found = strstr(text, coded[i]) ? coded[i] + strlen("_Z10") : found;
    free(text);
    if (file)
        fclose(file);
    return found;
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
    bool has_header = make_scratch(),
         has_compiled = has_header && run_compiler(path, is_cpp, &usual);
    /* Loading runs the constructors of a C++ file. */
    begin_call(NULL, NULL);
    void *loaded = has_compiled ? dlopen(library, RTLD_NOW) : NULL;
    end_call();
    const char *misdeclared = is_cpp ? misdeclared_function() : NULL;
    remove_scratch();
    sigprocmask(SIG_SETMASK, &usual, NULL);
    if (!has_compiled)
        fail(EXIT_REFUSED, has_header ? "%s does not compile" : "cannot write game.h for %s", name);
    if (misdeclared)
        fail(EXIT_REFUSED, "in %s, `%s` must take (%snumber *at, number size)", name, misdeclared,
             *misdeclared == 'c' ? "const " : "");
    if (!loaded)
        fail(EXIT_REFUSED, "cannot load %s: %s", name, dlerror());
    return loaded;
}
