/* What `check` and `table` need to go through the inputs of a user's game. */
#include "verbs.h"

#define MOST_LISTS 1e9
#define ASKED_TWICE 200
/* An input is tiny if its length and its numbers add up to no more than this. */
#define TINY 15
#define ENDLESS "; for so small an input, perhaps play never ends: does a move lack a guard?"

void first_input(question *q, number size)
{
    const request *r = q->request;
    if (r->size == 0 || r->size > MOST_IN_AN_INPUT)
        misuse("expected 1 to %d after --size, found %lld", MOST_IN_AN_INPUT, r->size);
    if (r->to != NOT_GIVEN && r->to < r->from)
        misuse("there is no number from %lld to %lld", r->from, r->to);
    for (q->input.size = 0; q->input.size < size;)
        list_append(&q->input, r->from);
}

bool next_input(question *q, number largest)
{
    number i = q->input.size - 1;
    for (; i >= 0 && q->input.at[i] == largest; i--)
        q->input.at[i] = q->request->from;
    if (i >= 0)
        q->input.at[i]++;
    return i >= 0;
}

bool are_too_many(const request *r, number size, number last)
{
    double lists = 1;
    for (number i = 0; i < size && lists <= MOST_LISTS; i++)
        lists *= (double)(last - r->from) + 1;
    return lists > MOST_LISTS;
}

void refuse_so_many(const request *r, number size, number last)
{
    too_large("there are too many lists of %lld number%s from %lld to %lld: the limit is 10^9; "
              "give a smaller --size or --to",
              size, size > 1 ? "s" : "", r->from, last);
}

bool set_position(question *q)
{
    const game *g = &q->request->game;
    const number *at = q->input.at;
    progress = q->tried++;
    if (g->kind == USER_LISTS)
        return first_position_of(g, &q->input, &q->position);
    q->position.size = 0;
    for (number i = 0; i < q->input.size; i++)
        if (g->kind == USER_PAIRS && i % 2 == 1)
            list_insert_sorted(&q->position, 0, PAIR(at[i - 1], at[i]));
        else if (g->kind != USER_PAIRS && is_kept(g, at[i]))
            list_insert_sorted(&q->position, 0, at[i]);
    return true;
}

static void ask_the_rules(void *context)
{
    static move_set again;
    static int asked_twice;
    question *q = context;
    adviser *a = &q->request->adviser;
    if (q->wants_value)
        q->value = value_of(a, &q->position);
    q->outcome = q->wants_outcome ? evaluate_quickly(a, &q->position) : q->value ? WIN : LOSS;
    /* A search asks about each position once, which would hide moves that change between calls. */
    number work_before = work_done;
    if (asked_twice < ASKED_TWICE)
        asked_twice += collect_moves(&again, a->game, &q->position, MOST_WORK_IN_A_POSITION);
    work_done = work_before;
}

bool find_answer(question *q)
{
    if (!attempt(ask_the_rules, q))
        return true;
    /* Earlier inputs may have filled the memory. */
    forget_positions(&q->request->adviser);
    return !attempt(ask_the_rules, q);
}

const char *hint_on(const game *g, const number_list *input)
{
    number weight = input->size;
    for (number i = 0; i < input->size && weight <= TINY; i++)
        weight += llabs(input->at[i]);
    return g->kind == USER_LISTS && weight <= TINY ? ENDLESS : "";
}
