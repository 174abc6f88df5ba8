/* A hash set of positions, packed seven bits to a byte. It takes at most 150 MB. */
#include <stdint.h>
#include <string.h>

#include "study.h"

#define SLOT_BITS 23
#define BYTE_LIMIT 96000000

static unsigned char bytes[BYTE_LIMIT];
/* Position i is bytes[start[i]] up to bytes[start[i + 1]]. */
static int start[STORE_SIZE + 1], count;
/* A position's index plus 1, or 0. Only 2^slot_bits are in use, so small searches stay in cache. */
static int slots[1 << SLOT_BITS], slot_bits = 10;

static size_t pack(const position *p, unsigned char *key)
{
    size_t length = 0;
    for (int i = 0; i < p->size; i++) {
        number rest = p->at[i];
        for (; rest >= 128; rest >>= 7)
            key[length++] = (unsigned char)(rest | 128);
        key[length++] = (unsigned char)rest;
    }
    return length;
}

void position_at(int index, position *p)
{
    number value = 0;
    p->size = 0;
    for (int i = start[index], shift = 0; i < start[index + 1]; i++) {
        value |= (number)(bytes[i] & 127) << shift;
        shift += 7;
        if (bytes[i] < 128) {
            p->at[p->size++] = value;
            value = shift = 0;
        }
    }
}

static size_t length_at(int index)
{
    return (size_t)(start[index + 1] - start[index]);
}

/* The slot that holds this key, or the empty one where it belongs. */
static int *slot_for(const unsigned char *key, size_t length)
{
    uint64_t hash = length;
    for (size_t i = 0; i < length; i++)
        hash = (hash + (hash >> 32) + key[i]) * 0x9e3779b97f4a7c15U;
    for (size_t slot = hash >> (64 - slot_bits);; slot = (slot + 1) % ((size_t)1 << slot_bits)) {
        int index = slots[slot] - 1;
        if (index < 0 || (length_at(index) == length && !memcmp(bytes + start[index], key, length)))
            return &slots[slot];
    }
}

static void spread_over(int bits)
{
    memset(slots, 0, sizeof *slots << slot_bits);
    slot_bits = bits;
    for (int index = 0; index < count; index++)
        *slot_for(bytes + start[index], length_at(index)) = index + 1;
}

int index_of(const position *p)
{
    unsigned char key[9 * POSITION_SIZE];
    size_t length = pack(p, key);
    int *slot = slot_for(key, length);
    if (*slot)
        return *slot - 1;
    if (count == STORE_SIZE || start[count] + length > BYTE_LIMIT)
        refuse_search();
    memcpy(bytes + start[count], key, length);
    start[count + 1] = start[count] + (int)length;
    *slot = ++count;
    if (count > 1 << (slot_bits - 1))
        spread_over(slot_bits + 1);
    return count - 1;
}

void make_room(void)
{
    if (count > STORE_SIZE / 8 || start[count] > BYTE_LIMIT / 8) {
        count = 0;
        spread_over(10);
    }
}
