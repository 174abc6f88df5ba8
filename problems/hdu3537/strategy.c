/* Daizhenyang's Coin. Flip a head, and up to two coins whose values xor to what it must become. */
#include "../../study/strategy.h"

#include "solution.c"

static number value(number coin)
{
    return (number)head_value(coin);
}

/* The values are the odd-bit numbers in order, so half of one is its coin. */
static bool is_odd_bit(number v)
{
    return value(v / 2) == v;
}

static void flip(number_list *p, number coin, char *name)
{
    number i = 0;
    while (i < p->size && p->at[i] != coin)
        i++;
    if (i < p->size)
        list_remove(p, i);
    else
        list_insert_sorted(p, 0, coin);
    sprintf(name + strlen(name), *name ? ", %lld" : "flip %lld", coin);
}

static bool move(number_list *p, char *name)
{
    number total = 0, i = 0;
    for (number j = 0; j < p->size; j++)
        total ^= value(p->at[j]);
    while (i < p->size && (value(p->at[i]) ^ total) > value(p->at[i]))
        i++;
    if (i == p->size)
        return false;
    /* In a lost position, just flip the head. */
    number head = p->at[i], wanted = total != 0 ? value(head) ^ total : 0, top_bit = 1;
    while (top_bit <= wanted / 2)
        top_bit *= 2;
    *name = '\0';
    if (is_odd_bit(wanted)) {
        flip(p, wanted / 2, name);
    } else if (wanted > 0) {
        flip(p, (wanted - top_bit) / 2, name);
        flip(p, top_bit / 2, name);
    }
    flip(p, head, name);
    return true;
}

static void explain(const number_list *p)
{
    (void)p;
    puts("head k has the value 2k or 2k + 1, whichever has an odd number of one-bits");
}

/* A head at k has about k^2 / 2 moves. */
static bool is_small(const number_list *p)
{
    return p->size == 0 || p->at[p->size - 1] <= 30;
}

const strategy hdu3537_strategy = {
    .value = value, .move = move, .explain = explain, .is_small = is_small};
