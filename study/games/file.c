/* A user's own game: one function in a C or C++ file. */
#include "games.h"

#define LARGEST_ASKED_TWICE 20

/* A command loads one file. */
static void (*own_options)(number), (*own_pair_options)(number, number);

/* Returns whether it had been called on this part before. */
static bool call_once(number part)
{
    const number_list *argument = VIEW(&part, 1);
    bool is_asked_again = start_noting_moves(argument);
    begin_call(NULL, argument);
    if (own_options)
        own_options(part);
    else
        own_pair_options(FIRST_OF(part), SECOND_OF(part));
    require_the_same_moves();
    end_call();
    return is_asked_again;
}

/* A table needs each part once, which would never show that the function keeps some state. */
static void call_options(number part)
{
    number size = own_options ? part : FIRST_OF(part) + SECOND_OF(part);
    if (!call_once(part) && size <= LARGEST_ASKED_TWICE)
        call_once(part);
}

static void read_pairs(number_list *p)
{
    do {
        number a = read_number("the first number of a pair", 0, LARGEST_IN_PAIR);
        list_append(p, PAIR(a, read_number("the second number of a pair", 0, LARGEST_IN_PAIR)));
    } while (has_number());
    list_sort(p);
}

static measure fill_with_pair(number a, number b, number_list *p)
{
    list_append(p, PAIR(a, b));
    return BY_VALUE;
}

static const rules heap_game = {.parts = {.options = call_options, .largest = 1000000}};
static const rules pair_game = {.read_case = read_pairs,
                                .deal = "3-9+ 3-9+",
                                .parts = {.name = "pair", .options = call_options},
                                .grid = {.fill = fill_with_pair}};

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
        misuse("expected a whole number after the colon, found %s", quoted(setting));
    copy_printable(g->name, name);
    snprintf(path, sizeof path, "%.*s", (int)length, name);
    if (access(path, R_OK) != 0)
        misuse("cannot read %s: %s", g->name, strerror(errno));

    enter_game(g);
    if (!set_output_apart())
        refuse("cannot write the output: %s", strerror(errno));
    start_watching();
    load_library(path, g->name, is_cpp);
    *(void **)&own_options = function_named("options");
    *(void **)&own_pair_options = function_named("pair_options");
    g->rules = own_options ? heap_game : pair_game;
    int forms = !!own_options + !!own_pair_options + load_whole_position(g);
    if (forms != 1)
        refuse("%s must include \"game.h\" and define %s of `void options(number heap)`, "
               "`void pair_options(number a, number b)` and "
               "`void position_options(number *at, number size)`",
               g->name, forms > 1 ? "just one" : "one");
    if (function_named("first_position") && (own_options || own_pair_options))
        refuse("%s defines `first_position`, which is called only beside `position_options`",
               g->name);
    g->rules.id = g->rules.title = strdup(g->name);
    complete_rules(g);
    g->kind = own_options ? USER_HEAPS : own_pair_options ? USER_PAIRS : USER_LISTS;
    if (g->kind == USER_HEAPS && has_move(g, VIEW(&(number){0}, 1)))
        g->kind = USER_COINS;
    return true;
}
