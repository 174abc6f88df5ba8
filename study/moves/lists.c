/* Lists that grow as they must. */
#include "moves.h"

static void *checked(void *block)
{
    if (!block)
        refuse("out of memory");
    return block;
}

void *allocate_zeros(size_t size)
{
    return checked(calloc(size + 1, 1));
}

void *grown(void *block, number *room, number needed, size_t item_size)
{
    *room = needed + needed / 2 + 8;
    return checked(realloc(block, (size_t)*room * item_size));
}

void list_append(number_list *list, number value)
{
    if (list->size >= MOST_NUMBERS)
        too_large("this position is too large: it needs more than %d numbers", MOST_NUMBERS);
    PUSH(*list, value);
}

void list_insert_sorted(number_list *list, number first, number value)
{
    number i = list->size;
    list_append(list, value);
    for (; i > first && list->at[i - 1] > value; i--)
        list->at[i] = list->at[i - 1];
    list->at[i] = value;
}

void list_remove(number_list *list, number index)
{
    list->size--;
    memmove(list->at + index, list->at + index + 1, (size_t)(list->size - index) * sizeof(number));
}

static int compare(const void *a, const void *b)
{
    return (*(const number *)a > *(const number *)b) - (*(const number *)a < *(const number *)b);
}

void list_sort(number_list *list)
{
    if (list->size > 1)
        qsort(list->at, (size_t)list->size, sizeof(number), compare);
}

void list_assign(number_list *to, const number_list *from)
{
    RESERVE(*to, from->size);
    to->size = from->size;
    if (from->size > 0)
        memmove(to->at, from->at, (size_t)from->size * sizeof(number));
}

void list_free(number_list *list)
{
    free(list->at);
    *list = (number_list){0};
}
