/* A move adds 1 or doubles. Once the limit is passed, the next round begins. */
#include "../../scripts/harness/referee/referee.h"

enum { GOAL, NUMBER, LIMIT, NEXT_ROUND };

bool is_move(const number_list *before, const number_list *after)
{
    number was = before->at[NUMBER], is = after->at[NUMBER];
    number dropped = was > before->at[LIMIT] ? 2 : 0;
    if (after->size != before->size - dropped || after->at[GOAL] != before->at[GOAL])
        return false;
    for (number i = dropped ? NUMBER : LIMIT; i < after->size; i++)
        if (after->at[i] != before->at[i + dropped])
            return false;
    return dropped || is == was + 1 || is == 2 * was;
}

bool make_random_move(number_list *p)
{
    if (p->at[NUMBER] <= p->at[LIMIT]) {
        p->at[NUMBER] += pick(0, 1) ? 1 : p->at[NUMBER];
    } else if (p->size > NEXT_ROUND) {
        list_remove(p, NUMBER);
        list_remove(p, NUMBER);
    } else {
        return false;
    }
    return true;
}
