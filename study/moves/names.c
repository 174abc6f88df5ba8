/* Parts, lists and moves, in words. */
#include "moves.h"

/* A list of parts stops once it has this many characters. */
#define LONGEST_LIST 44

label part_text(const game *g, number part)
{
    label l;
    if (g->kind != USER_PAIRS)
        return numbers_text(VIEW(&part, 1));
    sprintf(l.text, "(%lld, %lld)", FIRST_OF(part), SECOND_OF(part));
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
        if (end - l.text >= LONGEST_LIST) {
            sprintf(end, " + ...");
            break;
        }
        end += sprintf(end, "%s%.43s", end > l.text ? " + " : "", part_text(g, parts->at[i]).text);
    }
    return l;
}

/* Returns false if the list had to be cut short. */
static bool spell_numbers(label *l, const number_list *list)
{
    char *end = l->text;
    sprintf(end, "an empty list");
    for (number i = 0; i < list->size; i++) {
        if (end - l->text > NAME_SIZE - 50) {
            sprintf(end, " ...");
            return false;
        }
        end += sprintf(end, i > 0 ? " %lld" : "%lld", list->at[i]);
    }
    return true;
}

label numbers_text(const number_list *list)
{
    label l;
    spell_numbers(&l, list);
    return l;
}

/* Each run of changed numbers, after its index. If even those are cut, a hash sets it apart. */
static label name_changes(const number_list *to, const number_list *from)
{
    label name;
    char *end = name.text + sprintf(name.text, "leave %lld numbers", to->size);
    for (number i = 0, run_end = -1; i < to->size && end - name.text < NAME_SIZE - 60; i++) {
        if (i < from->size && to->at[i] == from->at[i])
            continue;
        if (i != run_end)
            end += sprintf(end, ", at[%lld] =", i);
        end += sprintf(end, " %lld", to->at[i]);
        run_end = i + 1;
    }
    if (end - name.text >= NAME_SIZE - 60)
        sprintf(end, " ... #%06x", (unsigned)(hash_of(0, to) >> 40));
    return name;
}

label name_move_to(const number_list *to, const number_list *from)
{
    label name, numbers;
    if (to->size == 0)
        return (label){"end the game"};
    if (to->at[0] == DRAWN)
        return (label){"end the game in a draw"};
    if (!spell_numbers(&numbers, USERS_NUMBERS(to)))
        return name_changes(USERS_NUMBERS(to), USERS_NUMBERS(from));
    sprintf(name.text, "leave %.190s", numbers.text);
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
