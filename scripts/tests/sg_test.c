/* Unit tests of sg.h. The argument names one, and a check that fails says which it is. */
#undef NDEBUG
#include <assert.h>

#include "../../common/sg.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

static sg_value table[SG_MEX_LIMIT + 1];

static void outcomes_and_sums(void)
{
    assert(sg_outcome_of(0) == SG_LOSS);
    assert(sg_outcome_of(1ULL << 63) == SG_WIN);
    assert(sg_win_if(0) == SG_LOSS);
    assert(sg_win_if(2) == SG_WIN);
    assert(sg_sum(5, 3) == 6);
    assert(sg_sum(1ULL << 40, 1) == (1ULL << 40) + 1);
}

static void mex_finds_each_gap(void)
{
    for (sg_value gap = 0; gap < SG_MEX_LIMIT; gap++) {
        sg_set set;
        sg_clear(&set);
        sg_add(&set, (1ULL << 63) + gap);
        for (sg_value value = 0; value < SG_MEX_LIMIT + 70; value++)
            if (value != gap)
                sg_add(&set, value);
        assert(sg_mex(&set) == gap);
    }
}

/* Each level has a half-filled set while the levels below it run. */
static sg_value take_up_to_three(size_t pile)
{
    if (!table[pile]) {
        sg_set options;
        sg_clear(&options);
        for (size_t take = 3; take > 0; take--)
            if (take <= pile)
                sg_add(&options, take_up_to_three(pile - take));
        table[pile] = sg_mex(&options) + 1;
    }
    return table[pile] - 1;
}

static void mex_in_recursion(void)
{
    for (size_t pile = 1000; pile > 0; pile--)
        assert(take_up_to_three(pile) == pile % 4);
}

static void powers_of_two(void)
{
    const size_t takes[] = {512, 1, 2, 4, 8, 16, 32, 64, 128, 256};
    sg_take_table(table, 1000, takes, COUNT(takes));
    for (size_t cards = 0; cards <= 1000; cards++)
        assert(table[cards] == cards % 3);
}

static void list_nim(sg_set *options, size_t heap, const sg_value *values, void *calls)
{
    ++*(size_t *)calls;
    for (size_t left = 0; left < heap; left++)
        sg_add(options, values[left]);
}

static void nim_up_to(size_t last)
{
    size_t calls = 0;
    sg_table(table, last, list_nim, &calls);
    for (size_t heap = 0; heap <= last; heap++)
        assert(table[heap] == heap);
    assert(calls == last + 1);
}

static void nim(void)
{
    nim_up_to(SG_MEX_LIMIT - 1);
}

static void past_the_limit(void)
{
    nim_up_to(SG_MEX_LIMIT);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } tests[] = {{"outcomes", outcomes_and_sums},
                 {"mex", mex_finds_each_gap},
                 {"recursion", mex_in_recursion},
                 {"powers-of-two", powers_of_two},
                 {"nim", nim},
                 {"past-the-limit", past_the_limit}};
    for (size_t i = 0; argc == 2 && i < COUNT(tests); i++)
        if (strcmp(argv[1], tests[i].name) == 0) {
            tests[i].run();
            return 0;
        }
    return 2;
}
