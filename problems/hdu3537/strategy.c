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

static void flip(long_position *p, number coin, char *name)
{
    number i = 0;
    while (i < p->size && p->at[i] != coin)
        i++;
    if (i < p->size)
        remove_at_long(p, i);
    else
        insert_sorted_long(p, coin);
    sprintf(name + strlen(name), *name ? ", %lld" : "flip %lld", coin);
}

static bool move(long_position *p, char *name)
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

static void explain(const long_position *p)
{
    (void)p;
    puts("head k has the value 2k or 2k + 1, whichever has an odd number of one-bits");
}

/* A head at k has about k^2 / 2 moves. */
static bool is_small(const long_position *p)
{
    return p->size == 0 || p->at[p->size - 1] <= 30;
}

const strategy hdu3537_strategy = {
    .value = value, .move = move, .explain = explain, .is_small = is_small};
