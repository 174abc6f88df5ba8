/* A random half-full set of this size has no run of 100 taken slots. Nor may hdu3537's. */
#define main solution_main
#include "../../problems/hdu3537/solution.c"
#undef main
#undef NDEBUG
#include <assert.h>

static void try_heads_apart(judge_uint step)
{
    static judge_uint set[MOST_SLOTS];
    memset(set, 0, sizeof set);
    for (judge_uint head = 0; head < MOST_HEADS; head++)
        assert(add_if_new(set, MOST_SLOTS, head * step + 1));
    for (int slot = 0, run = 0; slot < MOST_SLOTS; slot++) {
        run = set[slot] != 0 ? run + 1 : 0;
        assert(run < 100);
    }
}

int main(void)
{
    for (judge_uint step = 500; step < 600; step++)
        try_heads_apart(step);
    for (int bits = 0; bits < 46; bits++)
        try_heads_apart(1ULL << bits);
    return 0;
}
