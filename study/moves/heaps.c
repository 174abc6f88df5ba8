/* What the games on heaps share. A position is the sizes of its non-empty heaps, in order. */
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

/* A heap like the one before it has no new moves. */
bool repeats_heap(const position *p, int index)
{
    return index > 0 && p->at[index] == p->at[index - 1];
}

static void offer_parts(move_list *list, const position *p, int index, const number *left,
                        int count)
{
    const part_rules *parts = &game_in_play()->rules.parts;
    number heap = p->at[index], taken = heap;
    position next = *p;
    remove_at(&next, index);
    for (int i = 0; i < count; i++) {
        if (left[i] > 0 || parts->single)
            insert_sorted(&next, 0, left[i]);
        taken -= left[i];
    }
    if (count < 2 || left[0] == 0 || left[1] == 0)
        offer(list, &next, parts->single ? "%s %lld" : "%s %lld from %lld", parts->verb, taken,
              heap);
    else if (taken == 0)
        offer(list, &next, "split %lld into %lld + %lld", heap, left[0], left[1]);
    else
        offer(list, &next, "%s %lld from %lld, leave %lld + %lld", parts->verb, taken, heap,
              left[0], left[1]);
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
    part_in_position part = {{offer_option, NULL}, list, p, 0};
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
