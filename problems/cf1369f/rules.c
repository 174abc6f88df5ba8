/*
 * BareLee. A position is the goal, the number on the board, its limit, then s and e of each later
 * round. When Lee tries to lose, his opponent tries to stop him, so both always have one goal.
 */
#include "../../study/rules.h"

enum { GOAL, NUMBER, LIMIT, NEXT_ROUND };
enum { TO_WIN = 1, TO_LOSE };

static void write_number(const number_list *p, number written)
{
    number_list *next = draft_from(p);
    next->at[NUMBER] = written;
    offer_move(next, "write %lld%s", written, written > p->at[LIMIT] ? " and lose the round" : "");
}

static void moves(const number_list *p)
{
    if (p->at[NUMBER] <= p->at[LIMIT]) {
        write_number(p, p->at[NUMBER] + 1);
        if (p->at[NUMBER] > 1)
            write_number(p, 2 * p->at[NUMBER]);
    } else if (p->size > NEXT_ROUND) {
        /* The player who went past the limit starts the next round, so the other one passes. */
        number_list *next = draft_from(p);
        list_remove(next, NUMBER);
        list_remove(next, NUMBER);
        offer_move(next, "pass: the loser starts the next round");
    }
}

/* The opponent has just lost the last round. */
static outcome stuck(const number_list *p)
{
    return p->at[GOAL] == TO_WIN ? WIN : LOSS;
}

static void read_case(number_list *p)
{
    list_append(p, variant == TO_LOSE ? TO_LOSE : TO_WIN);
    for (number rounds = read_count("the number of rounds", 1); rounds > 0; rounds--) {
        list_append(p, read_number("the round's first number", 1, LARGEST));
        list_append(p, read_number("the round's limit", p->at[p->size - 1], LARGEST));
    }
}

static void try_to_lose(number_list *p)
{
    p->at[GOAL] = TO_LOSE;
}

static void answer(const number_list *p, number case_number, outcome (*solve)(const number_list *))
{
    number_list losing = {0};
    bool can_win = solve(p) == WIN;
    (void)case_number;
    list_assign(&losing, p);
    try_to_lose(&losing);
    printf("%d %d\n", can_win, solve(&losing) == WIN);
    list_free(&losing);
}

static void draw(const number_list *p)
{
    printf("  the goal is to %s the last round\n", p->at[GOAL] == TO_WIN ? "win" : "LOSE");
    printf("  on the board: %lld, with the limit %lld\n", p->at[NUMBER], p->at[LIMIT]);
    for (int round = NEXT_ROUND; round < p->size; round += 2)
        printf("  then: %lld, with the limit %lld\n", p->at[round], p->at[round + 1]);
}

static measure cell(number limit, number first, number_list *p)
{
    list_append(p, variant == TO_LOSE ? TO_LOSE : TO_WIN);
    list_append(p, first);
    list_append(p, limit);
    return first >= 1 && first <= limit ? BY_OUTCOME : NO_CELL;
}

const rules cf1369f_rules = {
    .title = "BareLee",
    .summary = "add 1 or double; passing the limit loses the round; meeting the goal wins.",
    .players = {"Lee", "Lee's opponent"},
    .variants = "win|lose",
    .framing = ONE_CASE,
    .read_case = read_case,
    .ask_second = try_to_lose,
    .print_answer = answer,
    .offer_moves = moves,
    .when_stuck = stuck,
    .draw_position = draw,
    .deal = "2 1-4 5-9 2-6 10-20",
    .grid = {"e", "s", .usual = 24, .largest = 200, .fill = cell},
};
