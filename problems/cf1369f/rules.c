/*
 * BareLee. A position is the goal, the number on the board, its limit, then s and e of each later
 * round. When Lee tries to lose, his opponent tries to stop him, so both always have one goal.
 */
#include "../../study/rules.h"

enum { GOAL, NUMBER, LIMIT, NEXT_ROUND };
enum { TO_WIN = 1, TO_LOSE };

static void write_number(const position *p, number written, move_list *list)
{
    position next = *p;
    next.at[NUMBER] = written;
    offer(list, &next, "write %lld%s", written,
          written > p->at[LIMIT] ? " and lose the round" : "");
}

static void moves(const position *p, move_list *list)
{
    if (p->at[NUMBER] <= p->at[LIMIT]) {
        write_number(p, p->at[NUMBER] + 1, list);
        if (p->at[NUMBER] > 1)
            write_number(p, 2 * p->at[NUMBER], list);
    } else if (p->size > NEXT_ROUND) {
        /* The player who went past the limit starts the next round, so the other one passes. */
        position next = *p;
        remove_at(&next, NUMBER);
        remove_at(&next, NUMBER);
        offer(list, &next, "pass: the loser starts the next round");
    }
}

/* The opponent has just lost the last round. */
static outcome stuck(const position *p)
{
    return p->at[GOAL] == TO_WIN ? WIN : LOSS;
}

static void read_case(long_position *p)
{
    append_long(p, variant == TO_LOSE ? TO_LOSE : TO_WIN);
    for (number rounds = read_number("the number of rounds", 1, LARGEST); rounds > 0; rounds--) {
        append_long(p, read_number("the round's first number", 1, LARGEST));
        append_long(p, read_number("the round's limit", p->at[p->size - 1], LARGEST));
    }
}

static void try_to_lose(position *p)
{
    p->at[GOAL] = TO_LOSE;
}

static void answer(const position *p, number case_number, solver *solve)
{
    position losing = *p;
    bool can_win = solve(p) == WIN;
    (void)case_number;
    try_to_lose(&losing);
    printf("%d %d\n", can_win, solve(&losing) == WIN);
}

static void draw(const position *p)
{
    printf("  the goal is to %s the last round\n", p->at[GOAL] == TO_WIN ? "win" : "LOSE");
    printf("  on the board: %lld, with the limit %lld\n", p->at[NUMBER], p->at[LIMIT]);
    for (int round = NEXT_ROUND; round < p->size; round += 2)
        printf("  then: %lld, with the limit %lld\n", p->at[round], p->at[round + 1]);
}

static measure cell(number limit, number first, position *p)
{
    *p = (position){3, {variant == TO_LOSE ? TO_LOSE : TO_WIN, first, limit}};
    return first >= 1 && first <= limit ? BY_OUTCOME : NO_CELL;
}

const rules cf1369f_rules = {
    .title = "BareLee",
    .summary = "add 1 or double; passing the limit loses the round; meeting the goal wins.",
    .players = {"Lee", "Lee's opponent"},
    .variants = "win|lose",
    .framing = ONE_CASE,
    .read_long = read_case,
    .second_question = try_to_lose,
    .answer = answer,
    .moves = moves,
    .stuck = stuck,
    .draw = draw,
    .deal = "2 1-4 5-9 2-6 10-20",
    .grid = {"e", "s", .usual = 24, .largest = 200, .cell = cell},
};
