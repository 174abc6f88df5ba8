/* Runs the files that were written with released.h. No other code knows their `position`. */
#include "games.h"

#define OLD (game_in_play->rules)
#define AS_LIST(p) VIEW((p)->at, (p)->size)

void append(position *p, number value)
{
    if (p->size == POSITION_SIZE)
        too_large("this position is too large to search: it needs more than %d numbers",
                  POSITION_SIZE);
    p->at[p->size++] = value;
}

void insert_sorted(position *p, int first, number value)
{
    append(p, value);
    list_insert_sorted(&(number_list){p->size - 1, POSITION_SIZE, p->at}, first, value);
}

void remove_at(position *p, int index)
{
    list_remove(&(number_list){p->size--, POSITION_SIZE, p->at}, index);
}

void offer(move_list *list, const position *next, const char *format, ...)
{
    char name[NAME_SIZE];
    va_list arguments;
    va_start(arguments, format);
    if (list->wants_names)
        vsnprintf(name, sizeof name, format, arguments);
    va_end(arguments);
    list->visit(next, list->wants_names ? name : NULL, list->context);
}

void add_heap(position *p, number size)
{
    if (size > 0)
        insert_sorted(p, 0, size);
}

void read_counted_heaps(position *p)
{
    for (number heaps = read_number("the number of heaps", 0, LARGEST); heaps > 0; heaps--)
        add_heap(p, read_number("the size of a heap", 0, LARGEST));
}

void read_all_heaps(position *p)
{
    do
        add_heap(p, read_number("the size of a heap", 0, LARGEST));
    while (has_number());
}

bool repeats_heap(const position *p, int index)
{
    return index > 0 && p->at[index] == p->at[index - 1];
}

void offer_heaps(move_list *list, const position *p, int index, number left, number right)
{
    position next = *p;
    const number parts[] = {left, right};
    remove_at(&next, index);
    for (int i = 0; i < 2; i++)
        if (is_kept(game_in_play, parts[i]))
            insert_sorted(&next, 0, parts[i]);
    offer(list, &next, "%s",
          list->wants_names ? name_option(game_in_play, p->at[index], VIEW(parts, 2)).text : "");
}

bool each_number_is_a_part(const position *p, position *parts)
{
    *parts = *p;
    return true;
}

void draw_heaps(const position *p)
{
    draw_each_heap(AS_LIST(p));
}

/* From here on, each function is a field of today's rules, in terms of the released one. */

static position *shortened(const number_list *list, position *p)
{
    p->size = 0;
    for (number i = 0; i < list->size; i++)
        append(p, list->at[i]);
    return p;
}
#define SHORT(list) shortened(list, &(position){0})

static void read_case(number_list *list)
{
    position p = {0};
    OLD.read(&p);
    list_assign(list, AS_LIST(&p));
}

/* The question lies in the first numbers. */
static void ask_second(number_list *list)
{
    position *p = SHORT(VIEW(list->at, LESSER(list->size, POSITION_SIZE)));
    OLD.second_question(p);
    memcpy(list->at, p->at, (size_t)p->size * sizeof *p->at);
}

static outcome (*solve_list)(const number_list *);

static outcome solve_short(const position *p)
{
    return solve_list(AS_LIST(p));
}

static void print_answer(const number_list *p, number case_number,
                         outcome (*solve)(const number_list *))
{
    solve_list = solve;
    OLD.answer(SHORT(p), case_number, solve_short);
}

static void pass_on(const position *next, const char *name, void *list)
{
    offer_move(AS_LIST(next), "%s", name ? name : "");
    ((move_list *)list)->wants_names = is_name_wanted();
}

static void offer_moves(const number_list *p)
{
    move_list list = {pass_on, &list, is_name_wanted()};
    OLD.moves(SHORT(p), &list);
}

static outcome when_stuck(const number_list *p)
{
    return OLD.stuck(SHORT(p));
}

static void draw_position(const number_list *p)
{
    OLD.draw(SHORT(p));
}

static bool find(const number_list *p, number_list *parts)
{
    position found = {0};
    bool has_parts = OLD.parts.list(SHORT(p), &found);
    list_assign(parts, AS_LIST(&found));
    return has_parts;
}

static measure fill(number row, number column, number_list *list)
{
    position p = {0};
    measure shown = OLD.grid.cell(row, column, &p);
    list_assign(list, AS_LIST(&p));
    return shown;
}

static void lower_value(number heap, number wanted, number_list *left)
{
    position p = game_in_play->strategy.reach(heap, wanted);
    list_assign(left, AS_LIST(&p));
}

#define ADAPT(field, released, adapter) ((field) = (released) ? (adapter) : (field))

void adapt_released(game *g)
{
    rules *r = &g->rules;
    ADAPT(r->read_case, r->read, read_case);
    ADAPT(r->read_case, r->read_long, r->read_long);
    ADAPT(r->ask_second, r->second_question, ask_second);
    ADAPT(r->print_answer, r->answer, print_answer);
    ADAPT(r->offer_moves, r->moves, offer_moves);
    ADAPT(r->when_stuck, r->stuck, when_stuck);
    ADAPT(r->draw_position, r->draw, draw_position);
    ADAPT(r->parts.find, r->parts.list, find);
    ADAPT(r->grid.fill, r->grid.cell, fill);
    ADAPT(g->strategy.lower_value, g->strategy.reach, lower_value);
}
