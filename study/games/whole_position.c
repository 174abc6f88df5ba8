/* The functions of a user's file that take a list: a game on a whole position, and the claims. */
#include <dlfcn.h>
#include <string.h>

#include "games.h"

#define ROOM_TO_APPEND 1000
/* Code that expects a few more numbers than it is given then finds the same ones each time. */
#define ZEROS_AFTER 8
#define END_MARK (-LARGEST - 7)

static struct {
    void (*position_options)(number *, number);
    void (*first_position)(number *, number);
    number (*claims_win)(const number *, number);
    number (*claims_value)(const number *, number);
} own;
static number_list copy;

static number *copy_of(const number_list *list)
{
    RESERVE(copy, list->size + ROOM_TO_APPEND + 1)[list->size + ROOM_TO_APPEND] = END_MARK;
    list_assign(&copy, list);
    memset(copy.at + copy.size, 0, ZEROS_AFTER * sizeof *copy.at);
    return copy.at;
}

static void offer_moves(const number_list *p)
{
    if (p->size == 0 || p->at[0] == DRAWN)
        return;
    const number_list *list = USERS_NUMBERS(p);
    bool is_input = p->at[0] == AN_INPUT;
    begin_call(is_input ? "input" : "position", list);
    (is_input ? own.first_position : own.position_options)(copy_of(list), list->size);
    (is_input ? end_call : end_call_for_moves)();
    if (copy.at[list->size + ROOM_TO_APPEND] != END_MARK)
        fail(EXIT_REFUSED, "%s appended more than %d numbers to %s; use an array of your own",
             game_in_play->name, ROOM_TO_APPEND, numbers_text(list).text);
}

bool position_of_input(const game *g, const number_list *input, number_list *p)
{
    static move_set firsts;
    p->size = 0;
    if (g->kind == USER_LISTS)
        list_append(p, own.first_position ? AN_INPUT : PLAYING);
    for (const number *at = input->at; at < input->at + input->size; at++)
        if (g->kind == USER_LISTS)
            list_append(p, *at);
        else if (g->kind == USER_PAIRS && (at - input->at) % 2 == 1)
            list_insert_sorted(p, 0, PAIR(at[-1], *at));
        else if (g->kind != USER_PAIRS && is_kept(g, *at))
            list_insert_sorted(p, 0, *at);
    if (!own.first_position)
        return true;
    collect_all_moves(&firsts, g, p);
    if (firsts.starts.size > 1)
        fail(EXIT_REFUSED, "in %s, first_position gave %lld positions for the input %s", g->name,
             firsts.starts.size, numbers_text(input).text);
    if (firsts.starts.size == 1)
        list_assign(p, position_after(&firsts, 0));
    return firsts.starts.size == 1;
}

static void read_input(number_list *p)
{
    static number_list input;
    input.size = 0;
    do
        list_append(&input, read_number("a number of the input", -LARGEST, LARGEST));
    while (has_number());
    if (!position_of_input(game_in_play, &input, p))
        refuse_case("an input that first_position takes as legal", numbers_text(&input).text);
}

static outcome when_stuck(const number_list *p)
{
    return p->size > 0 && p->at[0] == DRAWN ? DRAW : game_in_play->rules.is_misere ? WIN : LOSS;
}

static void draw_position(const number_list *p)
{
    bool is_over = p->size == 0 || p->at[0] == DRAWN;
    printf("  %s\n", is_over ? "the game is over" : numbers_text(USERS_NUMBERS(p)).text);
}

static measure fill_with_input(number a, number b, number_list *p)
{
    if (!position_of_input(game_in_play, VIEW(((number[]){a, b}), 2), p))
        return NO_CELL;
    return game_in_play->rules.is_misere ? BY_OUTCOME : BY_VALUE;
}

bool load_whole_position(void *library, game *g)
{
    *(void **)&own.position_options = dlsym(library, "position_options");
    *(void **)&own.first_position = dlsym(library, "first_position");
    if (own.first_position && !own.position_options)
        fail(EXIT_REFUSED, "%s defines `first_position`, which needs `position_options`", g->name);
    if (own.position_options)
        g->rules = (rules){.read_case = read_input,
                           .offer_moves = offer_moves,
                           .when_stuck = when_stuck,
                           .draw_position = draw_position,
                           .grid.fill = fill_with_input,
                           .parts.name = "position"};
    return own.position_options != NULL;
}

static number call_claim(number (*claim)(const number *, number), const number_list *input)
{
    number moves_before = moves_given;
    begin_call("claim for the input", input);
    number claimed = claim(copy_of(input), input->size);
    end_call();
    if (moves_given > moves_before)
        fail(EXIT_REFUSED, "in %s, the claim for the input %s makes a move; only the rules may",
             game_in_play->name, numbers_text(input).text);
    return claimed;
}

static number claims_win(const number_list *input)
{
    return call_claim(own.claims_win, input) != 0;
}

static number claims_value(const number_list *input)
{
    return call_claim(own.claims_value, input);
}

void load_claims(void *library, game *g)
{
    *(void **)&own.claims_win = dlsym(library, "claims_win");
    *(void **)&own.claims_value = dlsym(library, "claims_value");
    g->claims[BY_OUTCOME] = own.claims_win ? claims_win : NULL;
    g->claims[BY_VALUE] = own.claims_value ? claims_value : NULL;
}
