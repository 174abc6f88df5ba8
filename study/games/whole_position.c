/* A user's game on a whole position. */
#include "games.h"

#define ARE_ALIKE(a, b) (hash_of(0, a) == hash_of(0, b))
#define IS_OVER(p) ((p)->size == 0 || (p)->at[0] == DRAWN)

static void (*own_options)(number *, number), (*own_first_position)(number *, number);
/* The latest input, and what first_position made of it. */
static number_list latest;
static move_set firsts;

static void offer_moves(const number_list *p)
{
    if (IS_OVER(p))
        return;
    const number_list *list = USERS_NUMBERS(p);
    if (p->at[0] == AN_INPUT) {
        begin_call("input", list);
        own_first_position(guarded_copy(list, false), list->size);
    } else {
        /* A copy cannot touch a guard at both ends, so a second call tries the other end. */
        bool is_asked_again = start_noting_moves(list);
        begin_call("position", list);
        own_options(guarded_copy(list, is_asked_again), list->size);
        require_the_same_moves();
    }
    end_call();
}

bool first_position_of(const game *g, const number_list *input, number_list *p)
{
    list_assign(&latest, input);
    p->size = 0;
    list_append(p, own_first_position ? AN_INPUT : PLAYING);
    for (number i = 0; i < input->size; i++)
        list_append(p, input->at[i]);
    if (!own_first_position)
        return true;
    collect_all_moves(&firsts, g, p);
    if (firsts.starts.size > 1)
        refuse("in %s, first_position gave %lld positions for the input %s", g->name,
               firsts.starts.size, numbers_text(input).text);
    if (firsts.starts.size == 1)
        list_assign(p, position_after(&firsts, 0));
    return firsts.starts.size == 1;
}

const number_list *latest_input(void)
{
    return &latest;
}

static void read_input(number_list *p)
{
    latest.size = 0;
    do
        list_append(&latest, read_number("a number of the input", -LARGEST, LARGEST));
    while (has_number());
    if (!first_position_of(game_in_play, &latest, p))
        refuse_case("an input that first_position takes as legal", numbers_text(&latest).text);
}

static void draw_position(const number_list *p)
{
    if (firsts.starts.size == 1 && ARE_ALIKE(p, position_after(&firsts, 0)) &&
        (IS_OVER(p) || !ARE_ALIKE(USERS_NUMBERS(p), &latest)))
        print("the input is %s, and this is its first position:\n", numbers_text(&latest).text);
    print(IS_OVER(p) ? "  the game is over" : p->size == 1 ? "  an empty list" : " ");
    for (number i = 1; i < p->size; i++)
        print(" %lld", p->at[i]);
    print("\n");
}

static measure fill_with_input(number a, number b, number_list *p)
{
    return first_position_of(game_in_play, VIEW(((number[]){a, b}), 2), p) ? BY_VALUE : NO_CELL;
}

bool load_whole_position(game *g)
{
    *(void **)&own_options = function_named("position_options");
    *(void **)&own_first_position = function_named("first_position");
    if (!own_options)
        return false;
    g->rules = (rules){.read_case = read_input,
                       .offer_moves = offer_moves,
                       .draw_position = draw_position,
                       .grid.fill = fill_with_input,
                       .parts.name = "position"};
    return true;
}
