/* Parts, lists and moves, in words. */
#include "moves.h"

/* A list of parts stops once it has this many characters. */
#define LONGEST_LIST 44

label part_text(const game *g, number part)
{
    label l;
    if (g->kind == USER_PAIRS)
        sprintf(l.text, "(%lld, %lld)", FIRST_OF(part), SECOND_OF(part));
    else
        sprintf(l.text, "%lld", part);
    return l;
}

static bool is_named(const game *g, number part)
{
    return part != 0 || g->kind > USER_HEAPS;
}

label parts_text(const game *g, const number_list *parts)
{
    label l = {""};
    char *end = l.text;
    for (number i = 0; i < parts->size; i++) {
        if (!is_named(g, parts->at[i]))
            continue;
        bool is_full = end - l.text >= LONGEST_LIST;
        end += sprintf(end, "%s%.43s", end > l.text ? " + " : "",
                       is_full ? "..." : part_text(g, parts->at[i]).text);
        if (is_full)
            break;
    }
    return l;
}

label numbers_text(const number_list *list)
{
    label l = {"an empty list"};
    char *end = l.text;
    for (number i = 0; i < list->size; i++) {
        if (end - l.text > NAME_SIZE - 50) {
            sprintf(end, " ...");
            break;
        }
        end += sprintf(end, i > 0 ? " %lld" : "%lld", list->at[i]);
    }
    return l;
}

label name_move_to(const number_list *p)
{
    label name;
    if (p->size > 0 && p->at[0] == PLAYING)
        sprintf(name.text, "leave %.190s", numbers_text(USERS_NUMBERS(p)).text);
    else
        sprintf(name.text, "end the game%s", p->size > 0 ? " in a draw" : "");
    return name;
}

label name_option(const game *g, number part, const number_list *left)
{
    const part_rules *its = &g->rules.parts;
    label name, whole = part_text(g, part), rest = parts_text(g, left);
    number taken = part, kept = 0;
    for (number i = 0; i < left->size; i++) {
        taken -= taken >= 0 ? left->at[i] : 0;
        kept += is_named(g, left->at[i]);
    }
    /* Where 0 is a real part, the amount taken says little. */
    if (is_named(g, 0) && kept == 0)
        sprintf(name.text, "remove %.43s", whole.text);
    else if (is_named(g, 0) || taken < 0)
        sprintf(name.text, "turn %.43s into %.99s", whole.text, rest.text);
    else if (kept < 2)
        sprintf(name.text, its->single ? "%.40s %lld" : "%.40s %lld from %lld", its->verb, taken,
                part);
    else if (taken == 0)
        sprintf(name.text, "split %lld into %.99s", part, rest.text);
    else
        sprintf(name.text, "%.40s %lld from %lld, leave %.99s", its->verb, taken, part, rest.text);
    return name;
}
