/* Unit tests of sg.h. The argument names one, and a check that fails says which it is. */
#undef NDEBUG
#include <assert.h>
#include <string.h>

#include "../../common/sg.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

#define LIMIT ((size_t)(SG_MEX_LIMIT))
#define MOST_TAKES 120
#define LAST_PILE 1000

static sg_value table[LIMIT + LAST_PILE];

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
    for (sg_value gap = 0; gap < LIMIT; gap++) {
        sg_set set;
        memset(&set, 0xff, sizeof set);
        sg_clear(&set);
        sg_add(&set, (1ULL << 63) + gap);
        sg_add(&set, (1ULL << 32) + gap);
        for (sg_value value = 0; value < LIMIT + 70; value++)
            if (value != gap)
                sg_add(&set, value);
        assert(sg_mex(&set) == gap);
    }
}

/* The set starts full of rubbish, which must not show in any word that it comes to use. */
static void mex_as_the_set_grows(void)
{
    sg_set set;
    memset(&set, 0xff, sizeof set);
    sg_clear(&set);
    for (sg_value next = 0; next < LIMIT; next++) {
        sg_set copy = set;
        sg_add(&copy, next + 40);
        assert(sg_mex(&copy) == next);
        assert(sg_mex(&set) == next);
        assert(sg_mex(&set) == next);
        sg_add(&set, next);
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

typedef struct {
    size_t takes[MOST_TAKES], count;
} take_game;

static size_t seeded_below(size_t bound)
{
    static unsigned long long state = 1;
    state = state * 6364136223846793005ULL + 1442695040888963407ULL;
    return (size_t)(state >> 33) % bound;
}

/* The takes come in no order, and among them are repeats, zeros and the largest numbers. */
static take_game seeded_game(void)
{
    take_game game = {.count = seeded_below(MOST_TAKES + 1)};
    size_t spread = (size_t)2 << seeded_below(10);
    for (size_t i = 0; i < game.count; i++)
        game.takes[i] = seeded_below(10) ? seeded_below(spread) : (size_t)-1 - seeded_below(3);
    return game;
}

static void list_takes(sg_set *options, size_t pile, const sg_value *values, void *context)
{
    const take_game *game = context;
    for (size_t i = 0; i < game->count; i++)
        if (game->takes[i] > 0 && game->takes[i] <= pile)
            sg_add(options, values[pile - game->takes[i]]);
}

static void assert_recurrence(const take_game *game, size_t last)
{
    for (size_t pile = 0; pile <= last; pile++) {
        char is_reached[MOST_TAKES + 1] = {0};
        for (size_t i = 0; i < game->count; i++)
            if (game->takes[i] > 0 && game->takes[i] <= pile)
                is_reached[table[pile - game->takes[i]]] = 1;
        assert(table[pile] == strlen(is_reached));
    }
    assert(table[last + 1] == ~0ULL);
}

static void seeded_takes(void)
{
    for (int round = 0; round < 300; round++) {
        take_game game = seeded_game();
        size_t last = round < 3 ? (size_t)round : seeded_below(LAST_PILE);
        memset(table, 0xff, sizeof table);
        sg_take_table(table, last, game.takes, game.count);
        assert_recurrence(&game, last);
        memset(table, 0xff, sizeof table);
        sg_table(table, last, list_takes, &game);
        assert_recurrence(&game, last);
    }
}

/* With every take, a pile's value is its size. This table uses no set, and so has no limit. */
static void every_take(void)
{
    static size_t takes[LIMIT + 70];
    for (size_t i = 0; i < COUNT(takes); i++)
        takes[i] = i + 1;
    sg_take_table(table, COUNT(takes), takes, COUNT(takes));
    for (size_t pile = 0; pile <= COUNT(takes); pile++)
        assert(table[pile] == pile);
}

/* No machine has the memory for a stamp for each of so many takes. */
static void out_of_memory(void)
{
    static volatile size_t count = (size_t)-2;
    sg_take_table(table, 0, NULL, count);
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
    nim_up_to(LIMIT - 1);
}

static void past_the_limit(void)
{
    nim_up_to(LIMIT);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } tests[] = {{"outcomes", outcomes_and_sums},
                 {"mex", mex_finds_each_gap},
                 {"growing", mex_as_the_set_grows},
                 {"seeded-takes", seeded_takes},
                 {"every-take", every_take},
                 {"out-of-memory", out_of_memory},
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
