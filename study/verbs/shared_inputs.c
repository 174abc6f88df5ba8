/* What `check` and `table` need to go through the inputs of a user's game. */
#include "verbs.h"

void first_input(const request *r, number_list *input, number size)
{
    if (r->size == 0 || r->size > MOST_IN_AN_INPUT)
        fail(EXIT_USAGE, "expected 1 to %d after --size, found %lld", MOST_IN_AN_INPUT, r->size);
    if (r->to != NOT_GIVEN && r->to < r->from)
        fail(EXIT_USAGE, "there is no number from %lld to %lld", r->from, r->to);
    for (input->size = 0; input->size < size;)
        list_append(input, r->from);
}

bool next_input(const request *r, number_list *input, number largest)
{
    number i = input->size - 1;
    for (; i >= 0 && input->at[i] == largest; i--)
        input->at[i] = r->from;
    if (i >= 0)
        input->at[i]++;
    return i >= 0;
}

const char *attempt_afresh(adviser *a, void (*job)(void *), void *context)
{
    if (!attempt(job, context))
        return NULL;
    forget_positions(a);
    return attempt(job, context);
}
