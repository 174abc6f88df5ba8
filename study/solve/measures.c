/* A position's Grundy value or its length of play, straight from its moves. */
#include "solve.h"

#define LARGEST_MEX 4096

struct measures {
    store store;
    /* The measure of each stored position plus 1, or 0 while it is unknown. */
    int known[STORE_SIZE];
};

/* What is known of a position's options. */
typedef struct {
    adviser *adviser;
    measure measure;
    int shortest, longest_even;
    bool is_reached[LARGEST_MEX + 1];
} tally;

static void count_option(const position *next, const char *name, void *context)
{
    tally *t = context;
    int value = measure_of(t->adviser, next, t->measure);
    (void)name;
    t->is_reached[value < LARGEST_MEX ? value : LARGEST_MEX] = value < LARGEST_MEX;
    t->shortest = t->shortest < 0 || value < t->shortest ? value : t->shortest;
    t->longest_even = value % 2 == 0 && value > t->longest_even ? value : t->longest_even;
}

/* Values and lengths are for games without cycles, so plain recursion ends. */
int measure_of(adviser *a, const position *p, measure kind)
{
    if (kind == BY_OUTCOME)
        return (int)by_search(a, p).outcome;
    if (a->game->has_pairs)
        return value_of_pair(a, p->at[0]);
    struct measures *m = a->measures = a->measures ? a->measures : allocate(sizeof *m);
    int index = index_of(&m->store, a->game->variant, p);
    if (index < 0 || *a->refusal) {
        refuse_search(a);
        return 0;
    }
    if (m->known[index] == 0) {
        tally t = {a, kind, -1, -1, {false}};
        bool is_whole =
            list_moves(a->game, p, &(move_list){count_option, &t, false}, &(number){ALLOWANCE});
        int mex = 0;
        while (t.is_reached[mex])
            mex++;
        if (!is_whole || mex == LARGEST_MEX)
            refuse_search(a);
        /* The winner drags play out and the loser hurries it. A position of even length is lost. */
        int length = 1 + (t.longest_even >= 0 ? t.longest_even : t.shortest);
        m->known[index] = 1 + (kind == BY_VALUE ? mex : length);
    }
    return m->known[index] - 1;
}
