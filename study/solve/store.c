/* A hash set of positions, packed seven bits to a byte. */
#include <stdint.h>
#include <string.h>

#include "solve.h"

/* Only so many slots are in use, so small searches stay in the cache. */
#define SLOT_BITS(s) (10 + (s)->extra_slot_bits)

static size_t pack(number its_variant, const position *p, unsigned char *key)
{
    size_t length = 0;
    for (int i = -1; i < p->size; i++) {
        number rest = i < 0 ? its_variant : p->at[i];
        for (; rest >= 128; rest >>= 7)
            key[length++] = (unsigned char)(rest | 128);
        key[length++] = (unsigned char)rest;
    }
    return length;
}

void position_at(const store *s, int index, position *p)
{
    number value = 0;
    int size = -1;
    for (int i = s->start[index], shift = 0; i < s->start[index + 1]; i++) {
        value |= (number)(s->bytes[i] & 127) << shift;
        shift += 7;
        if (s->bytes[i] < 128) {
            if (size++ >= 0)
                p->at[size - 1] = value;
            value = shift = 0;
        }
    }
    p->size = size;
}

/* The slot that holds this key, or the empty one where it belongs. */
static int *slot_for(store *s, const unsigned char *key, int length)
{
    uint64_t hash = (uint64_t)length, last = ((uint64_t)1 << SLOT_BITS(s)) - 1;
    for (int i = 0; i < length; i++)
        hash = (hash + (hash >> 32) + key[i]) * 0x9e3779b97f4a7c15U;
    for (uint64_t slot = hash >> (64 - SLOT_BITS(s));; slot = (slot + 1) & last) {
        int index = s->slots[slot] - 1;
        if (index < 0 || (s->start[index + 1] - s->start[index] == length &&
                          !memcmp(s->bytes + s->start[index], key, (size_t)length)))
            return &s->slots[slot];
    }
}

static void spread_over(store *s, int extra_slot_bits)
{
    memset(s->slots, 0, sizeof *s->slots << SLOT_BITS(s));
    s->extra_slot_bits = extra_slot_bits;
    for (int i = 0; i < s->count; i++)
        *slot_for(s, s->bytes + s->start[i], s->start[i + 1] - s->start[i]) = i + 1;
}

int index_of(store *s, number its_variant, const position *p)
{
    unsigned char key[9 * (POSITION_SIZE + 1)];
    size_t length = pack(its_variant, p, key);
    int *slot = slot_for(s, key, (int)length);
    if (*slot || s->count == STORE_SIZE || s->start[s->count] + length > sizeof s->bytes)
        return *slot - 1;
    memcpy(s->bytes + s->start[s->count], key, length);
    s->start[s->count + 1] = s->start[s->count] + (int)length;
    *slot = ++s->count;
    if (s->count > 1 << (SLOT_BITS(s) - 1))
        spread_over(s, s->extra_slot_bits + 1);
    return s->count - 1;
}

void make_room(store *s)
{
    if (s->count > STORE_SIZE / 8 || s->start[s->count] > (int)sizeof s->bytes / 8) {
        s->count = 0;
        spread_over(s, 0);
    }
}
