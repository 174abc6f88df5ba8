/*
 * best-play-test GAME < CASES: for each case, follows the moves that `why` and `play` choose
 * against every reply. A won position must end in a win, a drawn one must never be lost, and the
 * recurrence must agree with the search all along. Prints how many positions it followed.
 */
#include <stdlib.h>
#include <string.h>

#include "../../study/verbs/verbs.h"

enum { UNSEEN, ON_PATH, DONE };

/* Kept apart from the store, which a search may empty. Small cases need no more. */
static struct {
    position position;
    number variant;
    int state;
} seen[1 << 16];
static number followed;
static game played;
static adviser advice;

static int *state_of(const position *p)
{
    size_t slot = 0;
    for (int i = 0; i < p->size; i++)
        slot = slot * 131 + (size_t)p->at[i] + 1;
    for (;; slot++) {
        position *there = &seen[slot % COUNT(seen)].position;
        number *its_variant = &seen[slot % COUNT(seen)].variant;
        int *state = &seen[slot % COUNT(seen)].state;
        if (*state == UNSEEN) {
            if (++followed == COUNT(seen) / 2)
                fail(EXIT_FAILURE, "too many positions for this test");
            *there = *p;
            *its_variant = played.variant;
        }
        if (*its_variant == played.variant && there->size == p->size &&
            !memcmp(there->at, p->at, (size_t)p->size * sizeof *p->at))
            return state;
    }
}

static void require(bool holds, const position *p, const char *complaint)
{
    if (!holds) {
        rules_of(&played)->draw(p);
        fail(EXIT_FAILURE, "%s", complaint);
    }
}

static void follow(const position *p, outcome promised);

static void follow_reply(const position *next, const char *name, void *promised)
{
    (void)name;
    follow(next, *(outcome *)promised);
}

/* It is our turn at p, and we were promised at least this outcome. */
static void follow(const position *p, outcome promised)
{
    move ours;
    outcome result = evaluate(&advice, p);
    require(result == by_search(&advice, p).outcome, p, "the recurrence and the search disagree");
    require(result == WIN || result == promised, p, "the promised outcome slipped away");
    int *state = state_of(p);
    require(*state != ON_PATH || result != WIN, p, "a won game goes round in a circle");
    if (*state != UNSEEN)
        return;
    *state = ON_PATH;
    if (!best_move(&advice, p, &ours))
        require(stuck_outcome(&played, p) == result, p,
                "we are stuck without the promised outcome");
    else if (select_moves(&advice, &ours.next, NULL, NULL, 0) == 0)
        require(stuck_outcome(&played, &ours.next) == (result == WIN ? LOSS : DRAW), p,
                "our last move gives the game away");
    else
        list_moves(&played, &ours.next, &(move_list){follow_reply, &result, false},
                   &(number){ALLOWANCE});
    *state = DONE;
}

static void follow_case(const position *p)
{
    outcome result = evaluate(&advice, p), won = WIN;
    require(result == by_search(&advice, p).outcome, p, "the recurrence and the search disagree");
    if (result == LOSS)
        list_moves(&played, p, &(move_list){follow_reply, &won, false}, &(number){ALLOWANCE});
    else
        follow(p, result);
}

int main(int count, char **words)
{
    if (count != 2)
        fail(EXIT_USAGE, "usage: best-play-test GAME < CASES, a case to a line");
    played = game_named(words[1]);
    advice = new_adviser(&played, NULL);
    for (char line[1000]; fgets(line, sizeof line, stdin);) {
        number last_variant = played.variant;
        long_position read = read_only_case(&played, line);
        position start = shortened(&read);
        free(read.at);
        /* A table holds for one variant. It is kept while it can be: ASan makes a new one slow. */
        if (played.variant != last_variant) {
            free_adviser(&advice);
            advice = new_adviser(&played, NULL);
        }
        follow_case(&start);
        if (played.rules.second_question) {
            played.rules.second_question(&start);
            follow_case(&start);
        }
        require_answers(&advice);
    }
    free_adviser(&advice);
    printf("%lld\n", followed);
    return 0;
}
