/*
 * best-play-test GAME < CASES: for each case, follows the moves that `why` and `play` choose
 * against every reply. A won position must end in a win, a drawn one must never be lost, and the
 * table must agree with the search all along. Prints how many positions it followed.
 */
#include <stdlib.h>

#include "../../study/verbs/verbs.h"

enum { UNSEEN, ON_PATH, DONE };

static store seen;
static ARRAY(int) states;
static game played;
static adviser advice, search_alone;

static void require(bool holds, const number_list *p, const char *complaint)
{
    if (!holds) {
        enter_game(&played)->draw_position(p);
        fail(EXIT_FAILURE, "%s", complaint);
    }
}

static void follow(const number_list *p, outcome promised);

/* It is the opponent's turn at p. */
static void follow_replies(const number_list *p, outcome promised)
{
    move_set replies = {0};
    collect_all_moves(&replies, &played, p);
    require(replies.starts.size > 0 || stuck_outcome(&played, p) == opposite(promised), p,
            "our last move gives the game away");
    for (number i = 0; i < replies.starts.size; i++)
        follow(position_after(&replies, i), promised);
    free_moves(&replies);
}

/* It is our turn at p, and we were promised at least this outcome. */
static void follow(const number_list *p, outcome promised)
{
    outcome result = evaluate(&advice, p);
    require(result == evaluate(&search_alone, p), p, "the table and the search disagree");
    require(result == WIN || result == promised, p, "the promised outcome slipped away");
    int index = index_of(&seen, played.variant, p);
    PAD_WITH_ZEROS(states, index + 1);
    require(states.at[index] != ON_PATH || result != WIN, p, "a won game goes round in a circle");
    if (states.at[index] != UNSEEN)
        return;
    states.at[index] = ON_PATH;
    number_list next = {0};
    list_assign(&next, p);
    if (make_best_move(&advice, &next, &(label){""}))
        follow_replies(&next, result);
    else
        require(stuck_outcome(&played, p) == result, p,
                "we are stuck without the promised outcome");
    list_free(&next);
    states.at[index] = DONE;
}

static void follow_case(const number_list *p)
{
    outcome result = evaluate(&advice, p);
    require(result == evaluate(&search_alone, p), p, "the table and the search disagree");
    if (result == LOSS)
        follow_replies(p, WIN);
    else
        follow(p, result);
}

int main(int count, char **words)
{
    static number_list start;
    if (count != 2)
        fail(EXIT_USAGE, "usage: best-play-test GAME < CASES, a case to a line");
    played = game_named(words[1]);
    start_adviser(&search_alone, &played, SEARCH);
    for (char line[1000]; fgets(line, sizeof line, stdin);) {
        read_only_case(&played, line, &start);
        start_adviser(&advice, &played, choose_method(&played, &start, false));
        follow_case(&start);
        if (played.rules.ask_second) {
            played.rules.ask_second(&start);
            follow_case(&start);
        }
    }
    printf("%d\n", seen.count);
    return 0;
}
