/* Finds a game by its name. The build writes `problems` from the folders in problems/. */
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "study.h"

extern const rules nim_rules, take_rules, take_odd_rules, take_powers_rules, take_squares_rules,
    take_fibonacci_rules, octal_rules;

static const rules *const families[] = {
    &nim_rules,          &take_rules,           &take_odd_rules, &take_powers_rules,
    &take_squares_rules, &take_fibonacci_rules, &octal_rules,    NULL};

const rules *game;
char game_name[NAME_SIZE];
bool variant_is_chosen;

/* The problems, then the families, then null. */
static const rules *game_at(int index)
{
    int count = 0;
    while (problems[count])
        count++;
    return index < count ? problems[index] : families[index - count];
}

void list_games(void)
{
    const rules *g;
    for (int i = 0; (g = game_at(i)); i++) {
        int length = printf("%s", g->id) + (g->choose ? printf(":%s", g->variants) : 0);
        printf("%*s %s", length < 17 ? 17 - length : 0, "", g->title);
        if (g->variants && !g->choose)
            printf(" (%s:%s)", g->id, g->variants);
        putchar('\n');
    }
}

static size_t edit_distance(const char *a, const char *b)
{
    size_t row[NAME_SIZE], length = strlen(a);
    for (size_t i = 0; i <= length; i++)
        row[i] = i;
    for (; *b; b++) {
        size_t diagonal = row[0]++;
        for (size_t i = 1; i <= length; i++) {
            size_t replaced = diagonal + (a[i - 1] != *b);
            size_t skipped = 1 + (row[i] < row[i - 1] ? row[i] : row[i - 1]);
            diagonal = row[i];
            row[i] = replaced < skipped ? replaced : skipped;
        }
    }
    return row[length];
}

/* The game whose id is nearest to `name`, if it is within `distance`. */
static const rules *nearest(const char *name, size_t distance)
{
    const rules *best = NULL, *g;
    for (int i = 0; (g = game_at(i)); i++) {
        size_t apart = edit_distance(name, g->id);
        if (apart <= distance && (!best || apart < distance)) {
            best = g;
            distance = apart;
        }
    }
    return best;
}

static bool title_holds(const rules *g, const char *word)
{
    for (const char *at = g->title; *at; at++)
        if (strncasecmp(at, word, strlen(word)) == 0)
            return true;
    return false;
}

/* Suggests a game whose title has `meant` in it, or else one with an id much like it. */
static _Noreturn void refuse_name(const char *name, const char *meant)
{
    const rules *guess = NULL, *g;
    for (int i = 0; strlen(meant) > 3 && !guess && (g = game_at(i)); i++)
        guess = title_holds(g, meant) ? g : NULL;
    guess = guess ? guess : nearest(meant, 3);
    if (guess)
        fail(EXIT_USAGE, "there is no game %s; did you mean %s? That is: %s", quoted(name),
             guess->id, guess->title);
    fail(EXIT_USAGE, "there is no game %s; `grundy list` shows them all", quoted(name));
}

static void choose_variant(const char *text)
{
    bool has_names = strchr(game->variants, '|') != NULL;
    number count = 0;
    for (const char *name = game->variants; has_names && *name; name += *name == '|') {
        size_t length = strcspn(name, "|");
        count++;
        if (length == strlen(text) && strncmp(name, text, length) == 0) {
            variant = count;
            return;
        }
        name += length;
    }
    if (!parse_number(text, strlen(text), &variant) || variant < 1 || (count && variant > count))
        fail(EXIT_USAGE, "expected %s:%s%s, found %s after the colon", game->id, game->variants,
             has_names ? "" : " for a positive number", quoted(text));
}

void choose_game(const char *name)
{
    char id[NAME_SIZE] = "";
    if (strlen(name) >= NAME_SIZE)
        fail(EXIT_USAGE, "a game's name has at most %d characters", NAME_SIZE - 1);
    for (size_t i = 0; i <= strlen(name); i++)
        game_name[i] = id[i] = (char)tolower((unsigned char)name[i]);
    char *colon = strchr(id, ':');
    game = nearest(id, 0);
    if (game || !colon) {
        if (!game)
            refuse_name(name, id);
        if (game->choose)
            fail(EXIT_USAGE, "%s needs a variant, as in %s:%s", id, id, game->variants);
        return;
    }
    *colon = '\0';
    game = nearest(id, 0);
    if (!game)
        refuse_name(name, id);
    if (!game->variants)
        fail(EXIT_USAGE, "%s has no variants", id);
    if (isalpha((unsigned char)colon[1]) && game->choose && nearest(game_name, 3))
        refuse_name(name, game_name);
    (game->choose ? game->choose : choose_variant)(colon + 1);
    variant_is_chosen = true;
}
