/* BareLee. Work back from the last round to find what both players want of the present one. */
#include "../../study/strategy.h"

#include "solution.c"

/* Round r, counting from 1, has its s at 2r - 1 and its e at 2r. */
enum { GOAL, NUMBER, LIMIT };
enum { TO_WIN = 1, TO_LOSE };

static number rounds(const number_list *p)
{
    return p->size / 2;
}

/* If s is past e, the other player has just lost the round. */
static bool mover_can(number goal, number s, number e)
{
    if (s > e)
        return goal == TO_WIN;
    return goal == TO_WIN ? starter_can_win(s, e) : starter_can_lose(s, e);
}

/* The loser starts the next round. So lose this one exactly when that starter can have his way. */
static number goal_of_round(const number_list *p, number goal, number round)
{
    for (number next = rounds(p); next > round; next--)
        goal = mover_can(goal, p->at[2 * next - 1], p->at[2 * next]) ? TO_LOSE : TO_WIN;
    return goal;
}

static bool can_force(const number_list *p, number goal)
{
    return mover_can(goal_of_round(p, goal, 1), p->at[NUMBER], p->at[LIMIT]);
}

static outcome mover_gets(const number_list *p)
{
    return can_force(p, p->at[GOAL]) ? WIN : LOSS;
}

static bool move(number_list *p, char *name)
{
    number s = p->at[NUMBER], e = p->at[LIMIT];
    if (s <= e) {
        p->at[NUMBER] = mover_can(goal_of_round(p, p->at[GOAL], 1), s + 1, e) ? 2 * s : s + 1;
        sprintf(name, "write %lld%s", p->at[NUMBER],
                p->at[NUMBER] > e ? " and lose the round" : "");
        return true;
    }
    if (rounds(p) == 1)
        return false;
    list_remove(p, NUMBER);
    list_remove(p, NUMBER);
    sprintf(name, "pass: the loser starts the next round");
    return true;
}

static void explain(const number_list *p)
{
    for (number round = 1; round <= rounds(p); round++) {
        number s = p->at[2 * round - 1], e = p->at[2 * round];
        if (keep_or_print_gap(round - 1, rounds(p), 0))
            printf("round %lld, (%lld, %lld): the starter %s win and %s lose; both want to %s it\n",
                   round, s, e, starter_can_win(s, e) ? "can" : "cannot",
                   starter_can_lose(s, e) ? "can" : "cannot",
                   goal_of_round(p, p->at[GOAL], round) == TO_WIN ? "win" : "lose");
    }
}

static bool describe(const number_list *p)
{
    return rounds(p) > 12 && printf("  the goal is to %s the last of %lld rounds\n",
                                    p->at[GOAL] == TO_WIN ? "win" : "LOSE", rounds(p));
}

static void answer(const number_list *p)
{
    printf("%d %d\n", can_force(p, TO_WIN), can_force(p, TO_LOSE));
}

/* The search meets each number from s to e in each round. */
static bool is_small(const number_list *p)
{
    double numbers = 0;
    for (number round = 1; round <= rounds(p); round++)
        numbers += (double)(p->at[2 * round] - p->at[2 * round - 1]);
    return numbers <= 20000;
}

const strategy cf1369f_strategy = {.outcome = mover_gets,
                                   .move = move,
                                   .explain = explain,
                                   .describe = describe,
                                   .answer = answer,
                                   .is_small = is_small};
