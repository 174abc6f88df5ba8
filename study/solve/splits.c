/*
 * Which values the splits of a total reach, by the sparse-space method of Gangolli and Plambeck.
 *
 * Call a heap common if its value has an odd number of one-bits under a mask, and else rare. Two
 * common values xor to an even one. So every odd value comes from a split with a rare side, and
 * where rare heaps are few, those are soon tried. The other splits are tried only while an even
 * value is in doubt, and it nearly always turns up soon. The result is exact for any mask.
 */
#include "solve.h"

/* Neighbouring heaps split the same totals, so what is known of the latest ones is kept. */
#define KEPT_TOTALS 64
#define FIRST_CHOICE 64

typedef struct {
    /* The heap that last asked for this total. All splits with a side below next_left are tried. */
    int total, heap, next_left;
    /* reached_in[v] is the total once one of its splits has given v, which saves clearing it. */
    ARRAY(int) reached_in;
} total_record;

struct splits {
    const int *values;
    /* All values are below `bound`. Bit p is set once a take of parity p has split. */
    int known, bound, take_parities;
    /* A mask of 0 turns the method off. `mixes_parity` adds the heap's parity as a bit. */
    int mask;
    bool mixes_parity, parity_offset;
    int open_count;
    total_record *open[KEPT_TOTALS], records[KEPT_TOTALS];
    ARRAY(int) rare;
};

splits *start_splits(splits *reused)
{
    splits *s = reused ? reused : allocate_zeros(sizeof *s);
    for (int i = 0; i < KEPT_TOTALS; i++)
        free(s->records[i].reached_in.at);
    *s = (splits){.bound = 1, .rare = {0, s->rare.room, s->rare.at}};
    return s;
}

static int parity_of_heap(const splits *s, int heap)
{
    return (heap + s->parity_offset) % 2;
}

static void note_if_rare(splits *s, int heap)
{
    int odd = __builtin_parity((unsigned)(s->values[heap] & s->mask));
    if (s->mask != 0 && heap > 0 && odd == (s->mixes_parity & parity_of_heap(s, heap)))
        PUSH(s->rare, heap);
}

/* The Walsh-Hadamard transform of the counts gives, for each mask, rare heaps less common ones. */
static void choose_mask(splits *s)
{
    int size = 2 * s->bound, *excess = allocate_zeros((size_t)size * sizeof *excess), best = 0;
    /* The parity that counts is that of the total which the heap splits. */
    s->parity_offset = s->take_parities == 2;
    for (int heap = 1; heap < s->known; heap++)
        excess[2 * s->values[heap] + parity_of_heap(s, heap)]++;
    for (int bit = 1; bit < size; bit *= 2)
        for (int i = 0; i < size; i++)
            if (!(i & bit)) {
                int without = excess[i], with = excess[i | bit];
                excess[i] = without + with;
                excess[i | bit] = without - with;
            }
    /* The heap's parity helps only if all the takes that split have the same one. */
    for (int i = 2; i < size; i += s->take_parities == 3 ? 2 : 1)
        if (excess[i] < excess[best])
            best = i;
    /* With more than one rare heap in 16, trying them first costs more than it saves. */
    bool is_sparse = (s->known + excess[best]) / 2 < s->known / 16;
    s->mask = is_sparse ? best / 2 : 0;
    s->mixes_parity = is_sparse && best % 2;
    s->rare.size = 0;
    for (int heap = 1; heap < s->known; heap++)
        note_if_rare(s, heap);
    for (int i = 0; i < KEPT_TOTALS; i++)
        s->records[i].total = 0;
    free(excess);
}

void close_heap(splits *s, const int *values)
{
    int heap = s->known++;
    s->values = values;
    s->open_count = 0;
    while (s->values[heap] >= s->bound)
        s->bound *= 2;
    note_if_rare(s, heap);
    if (s->take_parities != 0 && s->known >= FIRST_CHOICE && (s->known & heap) == 0)
        choose_mask(s);
}

bool open_total(splits *s, int total, number *work)
{
    total_record *r = &s->records[total % KEPT_TOTALS];
    s->take_parities |= 1 << (s->known - total) % 2;
    if (r->heap == s->known)
        return r->total == total;
    r->heap = s->known;
    s->open[s->open_count++] = r;
    PAD_WITH_ZEROS(r->reached_in, s->bound + 1);
    if (r->total == total)
        return true;
    r->total = total;
    r->next_left = 1;
    const int *values = s->values, *rare = s->rare.at;
    int count = (int)s->rare.size, *reached_in = r->reached_in.at;
    while (count > 0 && rare[count - 1] >= total)
        count--;
    for (int i = 0; i < count; i++)
        reached_in[values[rare[i]] ^ values[total - rare[i]]] = total;
    *work += count;
    return true;
}

/* Tries the next few splits. Returns false if none is left that could give the value. */
static bool try_more(const splits *s, total_record *r, int value, number *work)
{
    int left = r->next_left, total = r->total, end = LESSER(left + left / 8 + 32, total / 2 + 1);
    if (left >= end || __builtin_parity((unsigned)(value & s->mask)) != (s->mixes_parity & total))
        return false;
    const int *lefts = s->values + left, *rights = s->values + total - left;
    int *reached_in = r->reached_in.at;
    *work += end - left;
    r->next_left = end;
    for (number i = 0; i < end - left; i++)
        reached_in[lefts[i] ^ rights[-i]] = total;
    return true;
}

bool splits_reach(splits *s, int value, number *work)
{
    for (bool has_tried = true; has_tried;) {
        for (int i = 0; i < s->open_count; i++)
            if (s->open[i]->reached_in.at[value] == s->open[i]->total)
                return true;
        has_tried = false;
        for (int i = 0; i < s->open_count; i++)
            has_tried |= try_more(s, s->open[i], value, work);
    }
    return false;
}
