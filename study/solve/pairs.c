/* Grundy values of pairs. A move may lead to any pair, so each is worked out when needed. */
#include "solve.h"

/* An option has up to two pairs and is listed up to twice, so this allows 20 million options. */
#define MOST_EXAMINED 80000000

enum { UNSEEN, ON_THE_PATH, FIRST_VALUE };

struct pairs {
    listener listener;
    adviser *adviser;
    number examined;
    /* Recursion could go too deep, so pairs wait on a stack until their options are known. */
    int waiting_count, waiting[MOST_EXAMINED];
    /* For each stored pair: UNSEEN, ON_THE_PATH, or FIRST_VALUE plus its value. */
    int state[STORE_SIZE];
    int turn, reached_in[VALUE_LIMIT];
    store store;
};

/* The pair's value if it is known. If not, the pair is made to wait its turn. */
static int value_or_wait(struct pairs *s, number pair)
{
    adviser *a = s->adviser;
    position p;
    p.size = 1;
    p.at[0] = pair;
    int index = index_of(&s->store, 0, &p);
    if (index < 0 || s->examined++ >= MOST_EXAMINED)
        refuse(a, "too many pairs are in reach; try smaller numbers, and check that play ends");
    else if (s->state[index] == ON_THE_PATH)
        refuse(a, "play can go round in a cycle: from %s a move leads back to %s",
               part_text(a->game, s->listener.part).text, part_text(a->game, pair).text);
    else if (s->state[index] == UNSEEN)
        s->waiting[s->waiting_count++] = index;
    else
        return s->state[index] - FIRST_VALUE;
    return 0;
}

static void mark_option(listener *l, const number *parts, int count)
{
    struct pairs *s = (struct pairs *)l;
    int value = 0;
    for (int i = 0; i < count; i++)
        value ^= value_or_wait(s, parts[i]);
    s->reached_in[value] = s->turn;
}

/* Settles the pair on top of the stack, unless some of its options must come first. */
static void visit_top(struct pairs *s)
{
    int count = s->waiting_count, index = s->waiting[count - 1], mex = 0;
    if (s->state[index] < FIRST_VALUE) {
        position p;
        position_at(&s->store, index, &p);
        s->state[index] = ON_THE_PATH;
        s->turn++;
        list_options(s->adviser->game, p.at[0], &s->listener);
        if (s->waiting_count > count)
            return;
        while (mex < VALUE_LIMIT - 1 && s->reached_in[mex] == s->turn)
            mex++;
        if (mex == VALUE_LIMIT - 1)
            refuse_value(s->adviser);
        s->state[index] = FIRST_VALUE + mex;
    }
    s->waiting_count--;
}

int value_of_pair(adviser *a, number pair)
{
    struct pairs *s = a->pairs = a->pairs ? a->pairs : allocate(sizeof *s);
    s->listener.leave = mark_option;
    s->adviser = a;
    s->examined = s->waiting_count = 0;
    int value = value_or_wait(s, pair);
    if (s->waiting_count == 0)
        return value;
    while (s->waiting_count > 0 && !*a->refusal)
        visit_top(s);
    return value_or_wait(s, pair);
}
