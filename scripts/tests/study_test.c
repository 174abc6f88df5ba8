/*
 * study-test GAME < CASES: for each case, follows the moves that `why` and `play` choose against
 * every reply. A won position must end in a win, a drawn one must never be lost, and the recurrence
 * must agree with the search all along. Prints how many positions it followed.
 */
#include <stdlib.h>
#include <string.h>

#include "../../study/study.h"

enum { UNSEEN, ON_PATH, DONE };

/* Kept apart from the store, which a search may empty. Small cases need no more. */
static struct {
    position position;
    int state;
} seen[1 << 16];
static number followed;

static int *state_of(const position *p)
{
    size_t slot = 0;
    for (int i = 0; i < p->size; i++)
        slot = slot * 131 + (size_t)p->at[i] + 1;
    for (;; slot++) {
        position *there = &seen[slot % COUNT(seen)].position;
        int *state = &seen[slot % COUNT(seen)].state;
        if (*state == UNSEEN) {
            if (++followed == COUNT(seen) / 2)
                fail(EXIT_FAILURE, "too many positions for this test");
            *there = *p;
        }
        if (there->size == p->size && !memcmp(there->at, p->at, (size_t)p->size * sizeof *p->at))
            return state;
    }
}

static void require(bool holds, const position *p, const char *complaint)
{
    if (!holds) {
        game->draw(p);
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
    renew_allowance();
    outcome result = evaluate(p);
    require(result == search(p).outcome, p, "the recurrence and the search disagree");
    require(result == WIN || result == promised, p, "the promised outcome slipped away");
    int *state = state_of(p);
    require(*state != ON_PATH || result != WIN, p, "a won game goes round in a circle");
    if (*state != UNSEEN)
        return;
    *state = ON_PATH;
    if (!best_move(p, &ours))
        require(stuck_outcome(p) == result, p, "we are stuck without the promised outcome");
    else if (count_moves(&ours.next) == 0)
        require(stuck_outcome(&ours.next) == (result == WIN ? LOSS : DRAW), p,
                "our last move gives the game away");
    else
        game->moves(&ours.next, &(move_list){follow_reply, &result, false});
    *state = DONE;
}

static void follow_case(const position *p)
{
    outcome result = evaluate(p), won = WIN;
    require(result == search(p).outcome, p, "the recurrence and the search disagree");
    if (result == LOSS)
        game->moves(p, &(move_list){follow_reply, &won, false});
    else
        follow(p, result);
}

int main(int count, char **words)
{
    if (count != 2)
        fail(EXIT_USAGE, "usage: study-test GAME < CASES, a case to a line");
    choose_game(words[1]);
    for (char line[1000]; fgets(line, sizeof line, stdin);) {
        position start = read_case(line);
        follow_case(&start);
        if (game->second_question) {
            game->second_question(&start);
            follow_case(&start);
        }
    }
    printf("%lld\n", followed);
    return 0;
}
