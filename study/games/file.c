/* A user's own game: one function in a C or C++ file. */
#define _DEFAULT_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <limits.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "games.h"

static void call_options(number part)
{
    const game *g = game_in_play();
    number outer = watched.part;
    watched.part = part;
    watched.calls++;
    if (g->has_pairs)
        g->own.pair_options(FIRST_OF(part), SECOND_OF(part));
    else
        g->own.options(part);
    watched.part = outer;
}

static void read_pairs(position *p)
{
    do {
        number a = read_number("the first number of a pair", 0, LARGEST_IN_PAIR);
        insert_sorted(p, 0,
                      PAIR(a, read_number("the second number of a pair", 0, LARGEST_IN_PAIR)));
    } while (has_number());
}

static void draw_pairs(const position *p)
{
    for (int i = 0; i < p->size; i++)
        printf("  %s\n", part_text(game_in_play(), p->at[i]).text);
    if (p->size == 0)
        puts("  no pairs");
}

static measure pair_cell(number a, number b, position *p)
{
    append(p, PAIR(a, b));
    return game_in_play()->rules.is_misere ? BY_OUTCOME : BY_VALUE;
}

static const rules heap_game = {.parts = {.options = call_options, .largest = 1000000}};
static const rules pair_game = {.read = read_pairs,
                                .draw = draw_pairs,
                                .deal = "3-9+ 3-9+",
                                .parts = {.name = "pair", .options = call_options},
                                .grid = {.cell = pair_cell}};

/* The path's length, if the name is that of a C or C++ file, perhaps with ":variant" after it. */
static size_t path_length(const char *name, bool *is_cpp)
{
    static const char *const endings[] = {".c", ".cpp", ".cc", ".cxx", ".c++"};
    for (const char *at = name + strlen(name); at-- > name;)
        for (size_t i = 0; i < COUNT(endings); i++) {
            size_t length = strlen(endings[i]);
            if (strncasecmp(at, endings[i], length) == 0 && (!at[length] || at[length] == ':')) {
                *is_cpp = i > 0 || at[1] == 'C';
                return (size_t)(at - name) + length;
            }
        }
    return 0;
}

bool load_game(const char *name, game *g)
{
    char path[PATH_MAX];
    bool is_cpp;
    size_t length = path_length(name, &is_cpp);
    if (length == 0)
        return false;
    const char *setting = name + length + (name[length] == ':');
    g->variant_is_chosen = name[length] == ':';
    if (g->variant_is_chosen && !parse_number(setting, strlen(setting), &g->variant))
        fail(EXIT_USAGE, "expected a whole number after the colon, found %s", quoted(setting));
    copy_printable(g->name, name);
    snprintf(path, sizeof path, "%.*s", (int)length, name);
    if (access(path, R_OK) != 0)
        fail(EXIT_USAGE, "cannot read %s: %s", g->name, strerror(errno));

    watch_over(g->name);
    variant = g->variant;
    void *library = compile_and_load(path, g->name, is_cpp);
    void *options = dlsym(library, "options"), *pair_options = dlsym(library, "pair_options");
    if (!options == !pair_options)
        fail(EXIT_REFUSED,
             "%s must include \"game.h\" and define %s `void options(number heap)` %s "
             "`void pair_options(number a, number b)`",
             g->name, options ? "just one of" : "either", options ? "and" : "or");
    memcpy(&g->own, options ? &options : &pair_options, sizeof options);
    g->is_users = true;
    g->has_pairs = pair_options != NULL;
    g->rules = g->has_pairs ? pair_game : heap_game;
    g->rules.id = g->rules.title = strdup(g->name);
    complete_rules(&g->rules);
    g->keeps_zeros = g->has_pairs || has_option(g, 0);
    return true;
}
