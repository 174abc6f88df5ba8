/* What the games on heaps share. A position is the sizes of its non-empty heaps, in order. */
#include <stdlib.h>
#include <string.h>

#include "moves.h"

#define WIDEST_HEAP 60

void add_heap(position *p, number size)
{
    if (size > 0)
        insert_sorted(p, 0, size);
}

void read_counted_heaps(position *p)
{
    for (number heaps = read_number("the number of heaps", 0, LARGEST); heaps > 0; heaps--)
        add_heap(p, read_number("the size of a heap", 0, LARGEST));
}

void read_all_heaps(position *p)
{
    do
        add_heap(p, read_number("the size of a heap", 0, LARGEST));
    while (has_number());
}

bool is_kept(const game *g, number part)
{
    return part > 0 || g->keeps_zeros || g->rules.parts.single;
}

static int compare(const void *a, const void *b)
{
    return (*(const number *)a > *(const number *)b) - (*(const number *)a < *(const number *)b);
}

/* A judge's case has a count first, and a family's has none. */
void read_many_heaps(long_position *p)
{
    const game *g = game_in_play();
    bool is_counted = g->rules.framing != NO_JUDGE;
    number count = is_counted ? read_number("the number of heaps", 0, LARGEST) : 1;
    for (; count > 0 || (!is_counted && has_number()); count--) {
        number size = read_number("the size of a heap", 0, LARGEST);
        if (is_kept(g, size))
            append_long(p, size);
    }
    if (p->size > 1)
        qsort(p->at, (size_t)p->size, sizeof *p->at, compare);
}

/* A heap like the one before it has no new moves. */
bool repeats_heap(const position *p, int index)
{
    return index > 0 && p->at[index] == p->at[index - 1];
}

void name_option(const game *g, number part, const number *left, int count, char *name)
{
    const part_rules *its = &g->rules.parts;
    char list[NAME_SIZE / 2] = "";
    number taken = part;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        size_t used = strlen(list);
        if (left[i] == 0 && !g->keeps_zeros)
            continue;
        taken -= taken >= 0 ? left[i] : 0;
        if (used + sizeof(label) + 8 < sizeof list)
            sprintf(list + used, "%s%s", kept++ > 0 ? " + " : "", part_text(g, left[i]).text);
        else if (list[used - 1] != '.')
            sprintf(list + used, " + ...");
    }
    if (g->keeps_zeros && kept == 0)
        sprintf(name, "remove %s", part_text(g, part).text);
    else if (g->keeps_zeros || taken < 0)
        sprintf(name, "turn %s into %s", part_text(g, part).text, list);
    else if (kept < 2)
        snprintf(name, NAME_SIZE, its->single ? "%s %lld" : "%s %lld from %lld", its->verb, taken,
                 part);
    else if (taken == 0)
        sprintf(name, "split %lld into %s", part, list);
    else
        snprintf(name, NAME_SIZE, "%s %lld from %lld, leave %s", its->verb, taken, part, list);
}

static void offer_parts(move_list *list, const position *p, int index, const number *left,
                        int count)
{
    const game *g = game_in_play();
    char name[NAME_SIZE];
    position next;
    next.size = p->size;
    memcpy(next.at, p->at, (size_t)p->size * sizeof *p->at);
    remove_at(&next, index);
    for (int i = 0; i < count; i++) {
        if (!is_kept(g, left[i]))
            continue;
        if (next.size == POSITION_SIZE)
            stop_moves();
        insert_sorted(&next, 0, left[i]);
    }
    if (list->wants_names)
        name_option(g, p->at[index], left, count, name);
    offer(list, &next, "%s", name);
}

/* Offers the move that puts `left` and `right` in place of a heap. Either may be 0. */
void offer_heaps(move_list *list, const position *p, int index, number left, number right)
{
    offer_parts(list, p, index, (number[]){left, right}, 2);
}

typedef struct {
    listener listener;
    move_list *list;
    const position *position;
    int index;
} part_in_position;

static void offer_option(listener *l, const number *left, int count)
{
    const part_in_position *part = (part_in_position *)l;
    offer_parts(part->list, part->position, part->index, left, count);
}

void moves_in_parts(const position *p, move_list *list)
{
    part_in_position part = {{.leave = offer_option}, list, p, 0};
    for (; part.index < p->size; part.index++)
        if (!repeats_heap(p, part.index))
            list_options(game_in_play(), p->at[part.index], &part.listener);
}

bool each_number_is_a_part(const position *p, position *parts)
{
    *parts = *p;
    return true;
}

void draw_heap(number size)
{
    printf("%4lld%s", size, size > 0 ? "  " : "");
    for (number i = 0; i < size && i < WIDEST_HEAP; i++)
        putchar('o');
    puts(size > WIDEST_HEAP ? "..." : "");
}

void draw_heaps(const position *p)
{
    if (p->size == 0)
        puts("  no heaps");
    for (int i = 0; i < p->size; i++)
        draw_heap(p->at[i]);
}
