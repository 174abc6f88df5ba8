/* What the games on heaps share. A position is the sizes of its non-empty heaps, in order. */
#include "rules.h"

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

/* Offers the move that puts `left` and `right` in place of a heap. Either may be 0. */
void offer_heaps(move_list *list, const position *p, int index, number left, number right)
{
    number heap = p->at[index], taken = heap - left - right;
    position next = *p;
    remove_at(&next, index);
    add_heap(&next, left);
    add_heap(&next, right);
    if (left == 0 || right == 0)
        offer(list, &next, "take %lld from %lld", taken, heap);
    else if (taken == 0)
        offer(list, &next, "split %lld into %lld + %lld", heap, left, right);
    else
        offer(list, &next, "take %lld from %lld, leave %lld + %lld", taken, heap, left, right);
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
