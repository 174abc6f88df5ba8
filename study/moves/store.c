/* A hash set of lists, packed seven bits to a byte. */
#include "moves.h"

#define MOST_BYTES_IN_A_NUMBER 10

struct slot {
    uint32_t hash;
    /* The list's index plus 1, or 0 in an empty slot. */
    int place;
};

uint64_t hash_of(number tag, const number_list *list)
{
    uint64_t mixed = (uint64_t)(tag + list->size + 1) * 0x243f6a8885a308d3U;
    for (number i = 0; i < list->size; i++)
        mixed = (mixed + (mixed >> 32) + (uint64_t)list->at[i]) * 0x9e3779b97f4a7c15U;
    /* Without this step, lists with equal sums would have equal sums of hashes. */
    return mixed * (mixed >> 32 | 1);
}

void prepare_for(const store *s, number tag, const number_list *list)
{
    __builtin_prefetch(&s->slots[hash_of(tag, list) >> 32 >> (32 - s->slot_bits)]);
}

/* Writes a list and its tag past the stored ones, each sign as a low bit. Returns the length. */
static int pack(store *s, number tag, const number_list *list)
{
    RESERVE(s->bytes, s->bytes.size + MOST_BYTES_IN_A_NUMBER * (list->size + 1));
    unsigned char *key = s->bytes.at + s->bytes.size, *end = key;
    const number *at = list->at;
    for (number i = 0, size = list->size; i <= size; i++) {
        number n = i < size ? at[i] : tag;
        uint64_t rest = n < 0 ? ~((uint64_t)n << 1) : (uint64_t)n << 1;
        for (; rest >= 128; rest >>= 7)
            *end++ = (unsigned char)(rest | 128);
        *end++ = (unsigned char)rest;
    }
    return (int)(end - key);
}

const number_list *list_at(const store *s, int index)
{
    static number_list list;
    uint64_t packed = 0;
    list.size = 0;
    for (int i = s->starts.at[index], shift = 0; i < s->starts.at[index + 1]; i++) {
        packed = (shift > 0 ? packed : 0) | (uint64_t)(s->bytes.at[i] & 127) << shift;
        shift = s->bytes.at[i] >= 128 ? shift + 7 : 0;
        if (shift == 0)
            PUSH(list, (number)(packed & 1 ? ~(packed >> 1) : packed >> 1));
    }
    list.size--;
    return &list;
}

/* The slot of the list that was just packed, or the empty one where it belongs. */
static struct slot *slot_for(const store *s, uint32_t hash, int length)
{
    for (uint32_t i = hash >> (32 - s->slot_bits);; i++) {
        struct slot *slot = &s->slots[i & ((1U << s->slot_bits) - 1)];
        const int *end = s->starts.at + slot->place;
        if (!slot->place || (slot->hash == hash && end[0] - end[-1] == length &&
                             !memcmp(s->bytes.at + end[-1], s->bytes.at + s->bytes.size, length)))
            return slot;
    }
}

static void double_the_slots(store *s)
{
    struct slot *old = s->slots;
    s->slots = allocate_zeros(sizeof *old << ++s->slot_bits);
    PAD_WITH_ZEROS(s->starts, 1);
    for (int i = 0; old && i < 1 << (s->slot_bits - 1); i++)
        if (old[i].place)
            *slot_for(s, old[i].hash, 0) = old[i];
    free(old);
}

int index_of(store *s, number tag, const number_list *list)
{
    uint32_t hash = (uint32_t)(hash_of(tag, list) >> 32);
    int length = pack(s, tag, list);
    if (s->count >= (1 << s->slot_bits) / 2)
        double_the_slots(s);
    struct slot *slot = slot_for(s, hash, length);
    if (!slot->place) {
        s->bytes.size += length;
        PUSH(s->starts, (int)s->bytes.size);
        *slot = (struct slot){hash, ++s->count};
    }
    return slot->place - 1;
}

void empty_store(store *s)
{
    free(s->bytes.at);
    free(s->starts.at);
    free(s->slots);
    *s = (store){0};
}
