/* Stone Game. The result names the first move. No rule is known for every later position. */
#include "../../study/strategy.h"

#include "solution.c"

enum { MOVER };
enum { EMPTY, ALICE, BOB };

static number cells(const number_list *p)
{
    return p->size - 1;
}

static number stones(const number_list *p)
{
    number count = 0;
    for (number cell = 1; cell <= cells(p); cell++)
        count += p->at[cell] == ALICE;
    return count;
}

/* At the start, or after the first move, which left the first empty cell. */
static outcome mover_gets(const number_list *p)
{
    bool wins = alice_wins(cells(p), stones(p));
    number moved = 1;
    if (p->at[MOVER] == ALICE)
        return wins ? WIN : LOSS;
    while (p->at[moved] != EMPTY)
        moved++;
    return wins && moved <= (number)highest_winning_stone(cells(p), stones(p)) ? LOSS : WIN;
}

/* Where Alice loses, each player has one stone, and so Bob's reply is forced. */
static bool move(number_list *p, char *name)
{
    bool is_alice = p->at[MOVER] == ALICE;
    number from = is_alice ? (number)highest_winning_stone(cells(p), stones(p)) : cells(p),
           to = from;
    while (p->at[to] != EMPTY)
        to += is_alice ? 1 : -1;
    p->at[to] = p->at[from];
    p->at[from] = EMPTY;
    p->at[MOVER] = is_alice ? BOB : ALICE;
    sprintf(name, "cell %lld to %lld", from, to);
    return true;
}

static void explain(const number_list *p)
{
    if (stones(p) == 1)
        printf("K = 1 and N is %s\n",
               cells(p) % 2 == 0 ? "even, so Alice jumps" : "odd, so Bob jumps");
    else if (highest_winning_stone(cells(p), stones(p)) > 1)
        puts("K > 1 and one cell is empty, so any stone wins");
    else
        puts("K > 1 and more than one cell is empty, so only stone 1 wins");
    puts("the theorem gives only the first move");
}

static bool describe(const number_list *p)
{
    return cells(p) > 26 &&
           printf("  a row of %lld cells, with K = %lld at each end\n", cells(p), stones(p));
}

static void answer(const number_list *p)
{
    if (mover_gets(p) == WIN)
        printf("Case 1: Alice %llu\n", highest_winning_stone(cells(p), stones(p)));
    else
        puts("Case 1: Bob");
}

static bool is_small(const number_list *p)
{
    return cells(p) <= 12;
}

const strategy hdu4387_strategy = {.outcome = mover_gets,
                                   .move = move,
                                   .explain = explain,
                                   .describe = describe,
                                   .answer = answer,
                                   .is_small = is_small,
                                   .knows_only_first_move = true};
