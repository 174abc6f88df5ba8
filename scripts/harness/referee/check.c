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

void compare_sorted(const long_position *a, const long_position *b, position *gone, position *come)
{
    gone->size = come->size = 0;
    for (number i = 0, j = 0;
         (i < a->size || j < b->size) && gone->size + come->size < POSITION_SIZE;)
        if (j == b->size || (i < a->size && a->at[i] < b->at[j])) {
            append(gone, a->at[i++]);
        } else if (i == a->size || b->at[j] < a->at[i]) {
            append(come, b->at[j++]);
        } else {
            i++;
            j++;
        }
}

static void require(bool holds, const char *complaint, const char *name)
{
    require_answers(&by_theorem);
    require_answers(&by_rules);
    if (!holds)
        fail(EXIT_FAILURE, "case %lld: %s%s", case_number, complaint, name);
}

typedef struct {
    const long_position *wanted;
    const char *name;
    number count;
    bool has_found;
    position chosen;
} scan;

static void scan_move(const position *next, const char *name, void *context)
{
    scan *s = context;
    if (random_up_to(s->count++) == 0)
        s->chosen = *next;
    s->has_found |= s->wanted && next->size == s->wanted->size &&
                    (!s->name || strcmp(name, s->name) == 0) &&
                    !memcmp(next->at, s->wanted->at, (size_t)next->size * sizeof *next->at);
}

/* Looks among the moves of rules.c for one, and chooses one at random. */
static scan scan_rules(const long_position *p, const long_position *wanted, const char *name)
{
    scan s = {.wanted = wanted, .name = name};
    position fitted = shortened(p);
    require(list_moves(&played, &fitted, &(move_list){scan_move, &s, name != NULL},
                       &(number){ALLOWANCE}),
            "there are too many moves to list, so this problem needs a referee.c", "");
    return s;
}

/* A case, and each position one move from it. */
static void check_small(const long_position *p, bool is_start);

static void check_option(const position *next, const char *name, void *context)
{
    long_position after = {next->size, 0, (number *)next->at};
    (void)name;
    require(!is_move || is_move(context, &after), "the referee forbids a move of rules.c", "");
    check_small(&after, false);
}

static void check_small(const long_position *p, bool is_start)
{
    char name[NAME_SIZE] = "";
    position fitted = shortened(p);
    outcome result = by_search(&by_rules, &fitted).outcome;
    tested++;
    require(evaluate_long(&by_theorem, p) == result, "the theorem and the search disagree", "");
    long_position next = copy_of(p->at, p->size);
    if (result == WIN && (is_start || !played.strategy->knows_only_first_move)) {
        bool has_moved = construct_move(&by_theorem, &next, name);
        scan found = scan_rules(p, &next, name);
        position after = shortened(&next);
        require(has_moved ? found.has_found : found.count == 0,
                "the rules have no such move: ", name);
        require(!has_moved || by_search(&by_rules, &after).outcome == LOSS,
                "the search says that this does not win: ", name);
    } else if (make_random_move && make_random_move(&next)) {
        require(scan_rules(p, &next, NULL).has_found, "the referee makes a move that rules.c lacks",
                "");
    }
    free(next.at);
    if (is_start)
        list_moves(&played, &fitted, &(move_list){check_option, (void *)p, false},
                   &(number){ALLOWANCE});
}

static bool sample_move(long_position *p)
{
    if (make_random_move)
        return make_random_move(p);
    scan s = scan_rules(p, NULL, NULL);
    free(p->at);
    *p = copy_of(s.chosen.at, s.chosen.size);
    return s.count > 0;
}

/* The strategy's move from a won position, then sampled moves from the lost one, and so on. */
static void check_large(const long_position *p, int depth)
{
    outcome result = evaluate_long(&by_theorem, p);
    tested++;
    for (int i = 0; depth > 0 && i < (result == WIN ? 1 : SAMPLES); i++) {
        char name[NAME_SIZE] = "a sampled move";
        long_position next = copy_of(p->at, p->size);
        bool has_moved =
            result == WIN ? construct_move(&by_theorem, &next, name) : sample_move(&next);
        if (has_moved) {
            outcome left = evaluate_long(&by_theorem, &next);
            require(is_move ? is_move(p, &next) : scan_rules(p, &next, NULL).has_found,
                    "this is not legal: ", name);
            require(result == WIN ? left == LOSS : left == WIN || left == result,
                    "by the theorem the outcome changes after: ", name);
            check_large(&next, depth - 1);
        } else if (result == WIN) {
            require(scan_rules(p, NULL, NULL).count == 0, "the strategy has no move", "");
        }
        free(next.at);
    }
}

static void check(const long_position *p, bool is_small)
{
    if (is_small)
        check_small(p, true);
    else
        check_large(p, played.strategy->knows_only_first_move ? 1 : 3);
}

int main(int count, char **words)
{
    if (count != 4)
        fail(EXIT_USAGE, "usage: %s ID small|large SEED < INPUT", *words);
    played = game_named(words[1]);
    random_state = strtoull(words[3], NULL, 10);
    by_theorem = new_adviser(&played, NULL);
    by_rules = new_adviser(&played, NULL);
    by_theorem.theorem = played.strategy;
    long_position start = {0};
    for (number uncounted = -1; read_judged_case(&played, &uncounted, &start);) {
        case_number++;
        check(&start, strcmp(words[2], "small") == 0);
        if (played.rules.second_question) {
            ask_second_question(&played, &start);
            check(&start, strcmp(words[2], "small") == 0);
        }
    }
    printf("%lld\n", tested);
    return 0;
}
