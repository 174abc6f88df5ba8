/* Holds a user's function to the moves that it gave before. Their order and repeats do not count.
 */
#include "games.h"

/* This many arguments, and this many moves of each, are enough to catch a habit. */
#define REMEMBERED_BITS 10
#define MOST_COMPARED 1000

/* The first argument to fall in a slot keeps it. */
static struct {
    uint64_t argument, digest;
    bool has_digest;
} remembered[1 << REMEMBERED_BITS], *slot;

/* The hashes of the moves in this call, and their sum. */
static store moves;
static uint64_t digest;

static uint64_t hash_of_move(const number_list *left)
{
    if (game_in_play->kind == USER_LISTS)
        return hash_of(0, left);
    /* Among parts the order does not matter, and an empty heap is none. */
    uint64_t sum = 0;
    for (number i = 0; i < left->size; i++)
        if (is_kept(game_in_play, left->at[i]))
            sum += hash_of(0, VIEW(left->at + i, 1));
    return hash_of(0, VIEW(&sum, 1));
}

static void note_move(const number_list *left)
{
    uint64_t hash = hash_of_move(left);
    int known = moves.count;
    if (index_of(&moves, 0, VIEW(&hash, 1)) == known)
        digest += hash;
    /* All longer lists of moves count as the same. */
    if (moves.count > MOST_COMPARED) {
        digest = UINT64_MAX;
        overhear_moves(NULL);
    }
}

bool start_noting_moves(const number_list *argument)
{
    uint64_t hash = hash_of(0, argument);
    slot = &remembered[hash >> (64 - REMEMBERED_BITS)];
    if (!slot->argument)
        slot->argument = hash;
    if (slot->argument != hash) {
        slot = NULL;
        return false;
    }
    empty_store(&moves);
    digest = 0;
    overhear_moves(note_move);
    return slot->has_digest;
}

void require_the_same_moves(void)
{
    if (!slot)
        return;
    overhear_moves(NULL);
    if (slot->has_digest && slot->digest != digest)
        stop_call("gave other moves when asked again",
                  "its moves changed between calls; does it keep something from an earlier one?");
    slot->digest = digest;
    slot->has_digest = true;
}
