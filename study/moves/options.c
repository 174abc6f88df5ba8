/* The functions that rules call for each move. They check it, and pass it to the listener. */
#include "moves.h"

#include <setjmp.h>

/* About a second's worth. A user's function that goes on giving moves ends the command. */
#define MOST_UNHEARD 300000000
#define UNHEARD_IN_A_FLOOD 1000000

static listener *listening;
static void (*overhearing)(const number_list *left);
static jmp_buf end_of_hearing;
/* All the moves so far, and those of the present call that came after the listener had enough. */
static number given, unheard;

number moves_given(void)
{
    return given;
}

bool is_flooded(void)
{
    return unheard > UNHEARD_IN_A_FLOOD;
}

void overhear_moves(void (*overhearer)(const number_list *left))
{
    overhearing = overhearer;
}

void hear_options(const game *g, number part, listener *l)
{
    l->part = part;
    l->bound = g->kind == USER_PAIRS ? 0 : part;
    listening = l;
    unheard = 0;
    enter_game(g)->parts.options(part);
}

void hear_moves(const game *g, const number_list *p, listener *l)
{
    listening = l;
    unheard = 0;
    l->position = p;
    l->has_enough = false;
    if (setjmp(end_of_hearing) != 0)
        return;
    if (!is_list_of_parts(g))
        enter_game(g)->offer_moves(p);
    /* A part like the one before it has no new moves. */
    for (l->index = 0; is_list_of_parts(g) && l->index < p->size && !l->has_enough; l->index++)
        if (l->index == 0 || p->at[l->index] != p->at[l->index - 1])
            hear_options(g, p->at[l->index], l);
}

void stop_listening(void)
{
    listening->has_enough = true;
    /* A problem's rules keep no state, and at full size they might never finish. */
    if (!is_users(game_in_play))
        longjmp(end_of_hearing, 1);
}

/* Counts a move, and says whether the listener still wants to hear it. */
static inline bool is_heard(void)
{
    given++;
    if (listening->has_enough && ++unheard > MOST_UNHEARD)
        refuse(TOO_LARGE_TO_SEARCH);
    return !listening->has_enough;
}

static inline void pass_on(const number *left, number count)
{
    if (overhearing)
        overhearing(VIEW(left, count));
    if (is_heard())
        listening->leave(listening, VIEW(left, count));
}

number_list *draft_from(const number_list *p)
{
    static number_list draft;
    list_assign(&draft, p);
    return &draft;
}

bool is_name_wanted(void)
{
    return listening->name != NULL;
}

void offer_move(const number_list *next, const char *format, ...)
{
    if (is_name_wanted()) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(listening->name->text, NAME_SIZE, format, arguments);
        va_end(arguments);
    }
    pass_on(next->at, next->size);
}

void refuse_cycle(label from, label to)
{
    refuse("play can go round in a cycle: from %s a move leads back to %s; for such a game, "
           "define `position_options` in place of `pair_options`",
           from.text, to.text);
}

static _Noreturn void refuse_move(const char *format, number a, number b)
{
    const game *g = game_in_play;
    char what[NAME_SIZE];
    snprintf(what, sizeof what, format, a, b);
    refuse("in %s, a move from the %s %s %s", g->name, g->rules.parts.name,
           g->kind == USER_LISTS ? numbers_text(USERS_NUMBERS(listening->position)).text
                                 : part_text(g, listening->part).text,
           what);
}

static _Noreturn void refuse_heap(number heap)
{
    if (game_in_play->kind == USER_PAIRS)
        refuse_move("leaves a heap; pair_options must call leave_pair or leave_two_pairs", 0, 0);
    if (game_in_play->kind == USER_LISTS)
        refuse_move("leaves a heap; position_options must call leave_position", 0, 0);
    refuse_move(heap < 0 ? "leaves %lld, which is negative" : "leaves %lld, which is no smaller",
                heap, 0);
}

static inline number smaller(number heap)
{
    if (heap < 0 || heap >= listening->bound)
        refuse_heap(heap);
    return heap;
}

static number pair_of(number a, number b)
{
    if (game_in_play->kind != USER_PAIRS)
        refuse_move("leaves a pair; only pair_options may do that", 0, 0);
    if (a < 0 || b < 0)
        refuse_move("leaves (%lld, %lld), which has a negative number", a, b);
    if (a > LARGEST_IN_PAIR || b > LARGEST_IN_PAIR)
        refuse_move("leaves (%lld, %lld), and a pair's numbers must be below 2000000000", a, b);
    return PAIR(a, b);
}

void leave_nothing(void)
{
    pass_on(NULL, 0);
}

void leave_one(number heap)
{
    if (!listening->one || overhearing || heap < 0 || heap >= listening->bound) {
        leave_many(&(number){heap}, 1);
        return;
    }
    given++;
    listening->one(listening, heap);
}

void leave_two(number left, number right)
{
    pass_on((number[]){smaller(left), smaller(right)}, 2);
}

void leave_many(const number *heaps, number count)
{
    if (count < 0 || count > MOST_NUMBERS)
        refuse_move("leaves %lld heaps", count, 0);
    for (number i = 0; i < count; i++)
        smaller(heaps[i]);
    pass_on(heaps, count);
}

void leave_any_split(number total)
{
    for (number left = 1; overhearing && left <= total / 2; left++)
        overhearing(VIEW(((number[]){left, total - left}), 2));
    if (total < 2 || !is_heard())
        return;
    smaller(total - 1);
    if (listening->split)
        listening->split(listening, total);
    for (number left = 1; !listening->split && !listening->has_enough && left <= total / 2; left++)
        listening->leave(listening, VIEW(((number[]){left, total - left}), 2));
}

void leave_pair(number a, number b)
{
    pass_on(&(number){pair_of(a, b)}, 1);
}

void leave_two_pairs(number a, number b, number c, number d)
{
    pass_on((number[]){pair_of(a, b), pair_of(c, d)}, 2);
}

static void leave_list(list_state state, const number *at, number size)
{
    static number_list next;
    if (game_in_play->kind != USER_LISTS)
        refuse_move("leaves a whole position or a draw; only position_options may do that", 0, 0);
    if (size < 0 || size >= MOST_NUMBERS)
        refuse_move("leaves a list of %lld numbers", size, 0);
    RESERVE(next, size + 1)[0] = state;
    for (number i = 0; i < size; i++)
        next.at[i + 1] = at[i];
    pass_on(next.at, size + 1);
}

void leave_position(const number *at, number size)
{
    leave_list(PLAYING, at, size);
}

void leave_draw(void)
{
    leave_list(DRAWN, NULL, 0);
}
