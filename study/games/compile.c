/* Compiles a user's file into a shared library and loads it, with no shell and no file left. */
#include "games.h"

#include <dlfcn.h>
#include <signal.h>
#include <sys/wait.h>

#define MOST_WORDS 64
#define NOT_RUN 127
/* A bad index traps at once. Otherwise it could wreck the code that is to report it. */
#define CHECKS "-Wreturn-type -fsanitize=bounds -fsanitize-undefined-trap-on-error"
#define FLAGS "-O2 -shared -fPIC -fvisibility=hidden " CHECKS
#ifdef __APPLE__
/* The leave_ functions are in this program, where that linker does not look by itself. */
#define LINK_FLAGS "-undefined dynamic_lookup"
#else
#define LINK_FLAGS ""
#endif

/* Not const, as a file may take some of its names. */
extern char game_header[];

static char folder[PATH_MAX], header[PATH_MAX + 16], library[PATH_MAX + 16], said[PATH_MAX + 16];
static char *messages, *library_text;
static void *loaded;

void remove_scratch(void)
{
    unlink(header);
    unlink(library);
    unlink(said);
    rmdir(folder);
    *header = *library = *said = *folder = '\0';
}

static void make_scratch(void)
{
    const char *parent = getenv("TMPDIR");
    snprintf(folder, sizeof folder, "%s/grundy-XXXXXX", parent && *parent ? parent : "/tmp");
    if (!mkdtemp(folder))
        refuse("cannot make the folder %s: %s", folder, strerror(errno));
    sprintf(header, "%s/game.h", folder);
    sprintf(library, "%s/game.so", folder);
    sprintf(said, "%s/messages", folder);
}

/* A zero byte becomes a line end, so that a library's names can be searched as one text. */
static char *text_of(const char *path)
{
    ARRAY(char) text = {0};
    FILE *file = fopen(path, "rb");
    for (int byte; file && (byte = getc(file)) != EOF;)
        PUSH(text, (char)(byte ? byte : '\n'));
    PUSH(text, '\0');
    if (file)
        fclose(file);
    return text.at;
}

/* Returns whether the compiler succeeded. Its messages go to the file `said`. */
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

    FILE *file = fopen(header, "w");
    if (!file || fputs(game_header, file) == EOF || fclose(file) != 0) {
        remove_scratch();
        refuse("cannot write game.h for the compiler");
    }
    pid_t child = fork();
    if (child == 0) {
        sigprocmask(SIG_SETMASK, usual_signals, NULL);
        if (freopen(said, "w", stderr))
            execvp(*words, (char *const *)words);
        _exit(NOT_RUN);
    }
    if (child < 0 || waitpid(child, &status, 0) != child || WEXITSTATUS(status) == NOT_RUN) {
        remove_scratch();
        refuse("cannot run the compiler %s; install one, or name it in %s", quoted(*words),
               variable);
    }
    return status == 0;
}

/*
 * An older file may have its own use for a newer name of game.h. The compiler then points at our
 * declaration. This blanks each such line that a game can do without, and says if there was one.
 */
static bool yield_names(const char *messages)
{
    const char *first = strstr(game_header, "void leave_position(");
    const char *last = strstr(game_header, "visibility pop");
    bool has_yielded = false;
    char *line = game_header, place[PATH_MAX + 32];
    for (int count = 1; line < last; count++, line = strchr(line, '\n') + 1) {
        sprintf(place, "%s:%d:", header, count);
        if (line >= first && strstr(messages, place)) {
            memset(line, ' ', strcspn(line, "\n"));
            has_yielded = true;
        }
    }
    return has_yielded;
}

void compile_and_load(const char *path, const char *name, bool is_cpp)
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
    messages = text_of(said);
    if (!has_compiled && yield_names(messages) && run_compiler(path, is_cpp, &usual)) {
        has_compiled = true;
        messages = text_of(said);
    }
    fputs(messages, stderr);
    /* Loading runs the constructors of a C++ file. */
    begin_call(NULL, NULL);
    loaded = has_compiled ? dlopen(library, RTLD_NOW) : NULL;
    end_call();
    library_text = text_of(library);
    remove_scratch();
    sigprocmask(SIG_SETMASK, &usual, NULL);
    if (!has_compiled)
        refuse("%s does not compile", name);
    if (!loaded)
        refuse("cannot load %s: %s", name, dlerror());
}

void *function_named(const char *name)
{
    return dlsym(loaded, name);
}

/* In C++, other arguments clash with nothing, but make another function with a coded name. */
bool has_own(const char *name)
{
    char declared[NAME_SIZE], coded[NAME_SIZE];
    sprintf(declared, " %s(", name);
    sprintf(coded, "_Z%zu%s", strlen(name), name);
    return !strstr(game_header, declared) || strstr(library_text, coded);
}

bool has_main(void)
{
    return strstr(library_text, "main\n") != NULL;
}
