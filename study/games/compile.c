/* Compiles a user's file into a shared library in the scratch folder, with no shell. */
#include "games.h"

#include <sys/wait.h>

#define MOST_WORDS 64
#define NOT_RUN 127
/* These faults stop the code at once, on any processor. watch.c has the functions that they call.
 */
#define CHECKS "-fsanitize=bounds,integer-divide-by-zero -fno-sanitize-recover=all"
#define FLAGS "-c -O2 -fPIC -DONLINE_JUDGE -Wreturn-type " CHECKS " " OWN_NAMES_FIRST
#ifdef __APPLE__
#define OWN_NAMES_FIRST ""
/* The leave_ functions are in this program, where that linker does not look by itself. */
#define LINK_FLAGS "-shared -undefined dynamic_lookup"
#else
/* A name that this program has too must still mean the file's own. */
#define OWN_NAMES_FIRST "-fvisibility=protected"
#define LINK_FLAGS "-shared"
#endif

extern const char game_header[];

/* The functions that a file may define. `used` keeps one that is `inline`. */
#define DECLARE(result, name, parameters) #result " " #name #parameters " __attribute__((used));\n"
#define TEST(result, name, parameters)                                                             \
    "enum { grundy_" #name " = sizeof &" #name " }; // `" #name "` must take " #parameters "\n"
// clang-format off
#define EACH_FUNCTION(DO)                                                                          \
    DO(void, options, (number heap))                                                               \
    DO(void, pair_options, (number a, number b))                                                   \
    DO(void, position_options, (number *at, number size))                                          \
    DO(void, first_position, (number *at, number size))                                            \
    DO(number, claims_win, (const number *at, number size))                                        \
    DO(number, claims_draw, (const number *at, number size))                                       \
    DO(number, claims_value, (const number *at, number size))

/* This goes before the file, so that one of them that is `static` is an error wherever it stands. */
static const char declarations[] =
    "typedef long long number;\n"
    "#ifdef __cplusplus\nextern \"C\" {\n#endif\n"
    EACH_FUNCTION(DECLARE)
    "#ifdef __cplusplus\n}\n#endif\n";
// clang-format on

/* This goes after it. In C++ other parameters clash with nothing, but leave the name no address. */
static const char overload_test[] = EACH_FUNCTION(TEST);

static const char *variable_for(bool is_cpp)
{
    return is_cpp ? "CXX" : "CC";
}

static const char *chosen_compiler(bool is_cpp)
{
    const char *setting = getenv(variable_for(is_cpp));
    if (setting && setting[strspn(setting, " \t")])
        return setting;
    return is_cpp ? "c++" : "cc";
}

/* The flags are split at blanks, and the operands are not. Returns whether it succeeded. */
static bool run_compiler(bool is_cpp, const char *flags, const char *const *operands)
{
    const char *words[2 * MOST_WORDS] = {NULL};
    char command[PATH_MAX];
    int count = 0, status = 0;
    snprintf(command, sizeof command, "%s %s", chosen_compiler(is_cpp), flags);
    for (char *word = strtok(command, " \t"); word && count < MOST_WORDS;
         word = strtok(NULL, " \t"))
        words[count++] = word;
    while (*operands)
        words[count++] = *operands++;
    pid_t child = fork();
    if (child == 0) {
        allow_interruptions();
        execvp(*words, (char *const *)words);
        _exit(NOT_RUN);
    }
    if (child < 0 || waitpid(child, &status, 0) != child || WEXITSTATUS(status) == NOT_RUN) {
        remove_scratch();
        refuse("cannot run the compiler %s; install one, or name it in %s", quoted(*words),
               variable_for(is_cpp));
    }
    return status == 0;
}

static const char *flags_for(bool is_cpp)
{
    if (!is_cpp)
        return FLAGS " -xc -Werror=implicit-function-declaration";
    /* Without a standard, Apple's compiler would take C++98. */
    return strstr(chosen_compiler(is_cpp), "-std=") ? FLAGS " -xc++" : FLAGS " -xc++ -std=gnu++17";
}

static bool make_object(const char *source, bool is_cpp)
{
    const char *operands[10] = {"-I",       scratch_path(SCRATCH_FOLDER),
                                "-o",       scratch_path(OBJECT),
                                "-include", scratch_path(DECLARATIONS)};
    int count = 6;
    if (is_cpp)
        operands[count++] = "-include";
    operands[count++] = source;
    if (is_cpp)
        operands[count] = scratch_path(OVERLOAD_TEST);
    return run_compiler(is_cpp, flags_for(is_cpp), operands);
}

bool make_library(const char *path, bool is_cpp)
{
    char source[PATH_MAX + 2];
    const char *linked[] = {"-o", scratch_path(LIBRARY), scratch_path(OBJECT), "-lm", NULL};
    write_scratch(GAME_HEADER, game_header);
    write_scratch(DECLARATIONS, declarations);
    write_scratch(OVERLOAD_TEST, overload_test);
    /* A compiler would take these for an option, or for a file of options. */
    snprintf(source, sizeof source, "%s%s", strchr("-@", *path) ? "./" : "", path);
    /* In one step, the compiler would also link a sanitizer's library, which may be missing. */
    return make_object(source, is_cpp) && run_compiler(is_cpp, LINK_FLAGS, linked);
}
