/*
 * strategy-<id> ID small|large SEED < CASES: tests a problem's strategy on each case, and prints
 * how many positions it tested. Small cases go to the search, and large ones to a referee.
 */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "../../../study/verbs/verbs.h"
#include "referee.h"

#define SAMPLES 4

/* A problem whose rules.c can list the moves at full size needs no referee. */
#pragma weak is_move
#pragma weak make_random_move

static game played;
static adviser by_theorem, by_rules;
static uint64_t random_state;
static number case_number, tested;

static number random_up_to(number most)
{
    random_state = random_state * 6364136223846793005U + 1442695040888963407U;
    return (number)((random_state ^ random_state >> 32) % ((uint64_t)most + 1));
}

number pick(number least, number most)
{
    number span = random_up_to((most - least) >> random_up_to(2) * random_up_to(30));
    return random_up_to(1) ? least + span : most - span;
}

void compare_sorted(const number_list *a, const number_list *b, position *gone, position *come)
{
    gone->size = come->size = 0;
    for (number i = 0, j = 0;
         (i < a->size || j < b->size) && gone->size + come->size < POSITION_SIZE;)
        if (j == b->size || (i < a->size && a->at[i] < b->at[j])) {
            gone->at[gone->size++] = a->at[i++];
        } else if (i == a->size || b->at[j] < a->at[i]) {
            come->at[come->size++] = b->at[j++];
        } else {
            i++;
            j++;
        }
}

static void require(bool holds, const char *complaint, const char *name)
{
    if (!holds)
        fail(EXIT_FAILURE, "case %lld: %s%s", case_number, complaint, name);
}

static void list_by_rules(move_set *moves, const number_list *p)
{
    require(collect_moves(moves, &played, p, MOST_WORK_IN_A_POSITION),
            "there are too many moves to list, so this problem needs a referee.c", "");
}

/* Does rules.c have this move, under this name if one is given? With no `next`, any move will do.
 */
static bool rules_allow(const number_list *p, const number_list *next, const char *name)
{
    static move_set moves;
    list_by_rules(&moves, p);
    for (number i = 0; next && i < moves.starts.size; i++) {
        const number_list *after = position_after(&moves, i);
        if (after->size == next->size &&
            (next->size == 0 ||
             !memcmp(after->at, next->at, (size_t)next->size * sizeof(number))) &&
            (!name || strcmp(name, move_name(&moves, i).text) == 0))
            return true;
    }
    return !next && moves.starts.size > 0;
}

/* A case, and each position one move from it. */
static void check_small(const number_list *p, bool is_start)
{
    label name = {""};
    number_list next = {0};
    move_set moves = {0};
    outcome result = evaluate(&by_rules, p);
    tested++;
    require(evaluate(&by_theorem, p) == result, "the theorem and the search disagree", "");
    list_assign(&next, p);
    if (result == WIN && (is_start || !played.strategy.knows_only_first_move)) {
        bool has_moved = construct_move(&by_theorem, &next, &name);
        require(has_moved ? rules_allow(p, &next, name.text) : !rules_allow(p, NULL, NULL),
                "the rules have no such move: ", name.text);
        require(!has_moved || evaluate(&by_rules, &next) == LOSS,
                "the search says that this does not win: ", name.text);
    } else if (make_random_move && make_random_move(&next)) {
        require(rules_allow(p, &next, NULL), "the referee makes a move that rules.c lacks", "");
    }
    if (is_start)
        list_by_rules(&moves, p);
    for (number i = 0; i < moves.starts.size; i++) {
        const number_list *after = position_after(&moves, i);
        require(!is_move || is_move(p, after), "the referee forbids a move of rules.c", "");
        check_small(after, false);
    }
    free_moves(&moves);
    list_free(&next);
}

static bool sample_move(number_list *p)
{
    static move_set moves;
    if (make_random_move)
        return make_random_move(p);
    list_by_rules(&moves, p);
    if (moves.starts.size > 0)
        list_assign(p, position_after(&moves, random_up_to(moves.starts.size - 1)));
    return moves.starts.size > 0;
}

/* The strategy's move from a won position, then sampled moves from the lost one, and so on. */
static void check_large(const number_list *p, int depth)
{
    outcome result = evaluate(&by_theorem, p);
    number_list next = {0};
    tested++;
    for (int i = 0; depth > 0 && i < (result == WIN ? 1 : SAMPLES); i++) {
        label name = {"a sampled move"};
        list_assign(&next, p);
        if (result == WIN ? construct_move(&by_theorem, &next, &name) : sample_move(&next)) {
            outcome left = evaluate(&by_theorem, &next);
            require(is_move ? is_move(p, &next) : rules_allow(p, &next, NULL),
                    "this is not legal: ", name.text);
            require(result == WIN ? left == LOSS : left == WIN || left == result,
                    "by the theorem the outcome changes after: ", name.text);
            check_large(&next, depth - 1);
        } else if (result == WIN) {
            require(!rules_allow(p, NULL, NULL), "the strategy has no move", "");
        }
    }
    list_free(&next);
}

static void check(const number_list *p, bool is_small)
{
    if (is_small)
        check_small(p, true);
    else
        check_large(p, played.strategy.knows_only_first_move ? 1 : 3);
}

static void check_each_case(void *size)
{
    static number_list start;
    for (number uncounted = -1; read_judged_case(&played, &uncounted, &start);) {
        case_number++;
        check(&start, strcmp(size, "small") == 0);
        if (played.rules.ask_second) {
            played.rules.ask_second(&start);
            check(&start, strcmp(size, "small") == 0);
        }
    }
}

int main(int count, char **words)
{
    if (count != 4)
        fail(EXIT_USAGE, "usage: %s ID small|large SEED < INPUT", *words);
    played = game_named(words[1]);
    random_state = strtoull(words[3], NULL, 10);
    start_adviser(&by_theorem, &played, THEOREM);
    by_theorem.listing_work = MOST_WORK_IN_A_POSITION;
    start_adviser(&by_rules, &played, SEARCH);
    const overrun *limit_passed = attempt(check_each_case, words[2]);
    require(!limit_passed, "", limit_passed ? limit_passed->reason : "");
    printf("%lld\n", tested);
    return 0;
}
