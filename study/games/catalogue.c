/* Finds a game by its name. */
#include "games.h"

const entry *entry_at(int index)
{
    static const entry *const shelves[] = {problems, take_families, octal_families, NULL};
    for (int i = 0; shelves[i]; i++)
        for (const entry *e = shelves[i]; e->id; e++)
            if (index-- == 0)
                return e;
    return NULL;
}

const char *title_of(const entry *e)
{
    return e->rules->title ? e->rules->title : e->id;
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
            diagonal = row[i];
            row[i] = LESSER(replaced, 1 + LESSER(row[i], row[i - 1]));
        }
    }
    return row[length];
}

/* The game whose id is nearest to `name`, if it is within `distance`. */
static const entry *nearest(const char *name, size_t distance)
{
    const entry *best = NULL, *g;
    for (int i = 0; (g = entry_at(i)); i++) {
        size_t apart = edit_distance(name, g->id);
        if (apart <= distance && (!best || apart < distance)) {
            best = g;
            distance = apart;
        }
    }
    return best;
}

/* Suggests a game whose title has `meant` in it, or else one with an id much like it. */
static _Noreturn void refuse_name(const char *name, const char *meant)
{
    const entry *guess = NULL, *g;
    for (int i = 0; strlen(meant) > 3 && !guess && (g = entry_at(i)); i++)
        if (strcasestr(title_of(g), meant))
            guess = g;
    if (!guess)
        guess = nearest(meant, 3);
    if (guess)
        misuse("there is no game %s; did you mean %s? That is: %s", quoted(name), guess->id,
               title_of(guess));
    misuse(
        "there is no game %s; `grundy list` shows them all, and a file of your own ends in .c or "
        ".cpp",
        quoted(name));
}

static number variant_named(const rules *r, const char *text)
{
    bool has_names = strchr(r->variants, '|') != NULL;
    number count = 0, chosen;
    for (const char *name = r->variants; has_names && *name; name += *name == '|') {
        size_t length = strcspn(name, "|");
        count++;
        if (length == strlen(text) && strncmp(name, text, length) == 0)
            return count;
        name += length;
    }
    if (!parse_number(text, strlen(text), &chosen) || chosen < 1 || (count && chosen > count))
        misuse("expected %s:%s%s, found %s after the colon", r->id, r->variants,
               has_names ? "" : " for a positive number", quoted(text));
    return chosen;
}

game game_named(const char *name)
{
    game g = {0};
    char id[NAME_SIZE] = "";
    if (load_game(name, &g))
        return g;
    if (strlen(name) >= NAME_SIZE)
        misuse("a game's name has at most %d characters", NAME_SIZE - 1);
    for (size_t i = 0; name[i]; i++)
        g.name[i] = id[i] = (char)tolower((unsigned char)name[i]);
    char *setting = nearest(id, 0) ? NULL : strchr(id, ':');
    if (setting)
        *setting++ = '\0';
    const entry *e = nearest(id, 0);
    if (!e)
        refuse_name(name, id);
    g.rules = *e->rules;
    g.has_strategy = e->strategy != NULL;
    g.strategy = g.has_strategy ? *e->strategy : (strategy){0};
    g.rules.id = e->id;
    g.rules.title = title_of(e);
    complete_rules(&g);
    g.variant_is_chosen = setting != NULL;
    if (!setting && e->read_amounts)
        misuse("%s needs a variant, as in %s:%s", id, id, g.rules.variants);
    if (!setting)
        return g;
    if (!g.rules.variants)
        misuse("%s has no variants", id);
    if (isalpha((unsigned char)*setting) && e->read_amounts && nearest(g.name, 3))
        refuse_name(name, g.name);
    if (e->read_amounts)
        e->read_amounts(&g, setting);
    else
        g.variant = variant_named(&g.rules, setting);
    return g;
}
