/* Collects a position's moves, so that the rules have finished before any move is looked at. */
#include "moves.h"

#define MOST_RECORDED 20000000
#define NAMED_AT_ONCE 100

/* A move's origin is the index of its part, or else its place among the moves that were offered. */
enum { ORIGIN, SIZE, NUMBERS };

number work_done;
volatile number progress = -1;

static void record(listener *l, const number_list *left)
{
    move_set *m = (move_set *)l;
    number size = left->size, start = m->records.size;
    number *to = RESERVE(m->records, start + NUMBERS + size) + start;
    to[ORIGIN] = m->is_in_parts ? l->index : m->starts.size;
    to[SIZE] = size;
    for (number i = 0; i < size; i++)
        to[NUMBERS + i] = left->at[i];
    m->records.size += NUMBERS + size;
    PUSH(m->starts, (int)start);
    m->work_left -= MOVE_WORK + size + (m->is_in_parts ? m->from.size - 1 : 0);
    if (m->work_left < 0 || m->records.size > MOST_RECORDED)
        stop_listening();
}

bool collect_moves(move_set *m, const game *g, const number_list *p, number most_work)
{
    m->listener = (listener){.leave = record};
    m->game = g;
    m->is_in_parts = is_list_of_parts(g);
    m->work_left = most_work;
    m->records.size = m->starts.size = m->names.size = 0;
    list_assign(&m->from, p);
    hear_moves(g, &m->from, &m->listener);
    work_done += most_work - m->work_left;
    return !m->listener.has_enough;
}

void collect_all_moves(move_set *m, const game *g, const number_list *p)
{
    if (!collect_moves(m, g, p, MOST_WORK_IN_A_POSITION))
        too_large_to_search(TOO_LARGE_TO_SEARCH);
}

bool has_move(const game *g, const number_list *p)
{
    static move_set first_move;
    return !collect_moves(&first_move, g, p, 0);
}

const number_list *position_after(move_set *m, number move)
{
    number *its = m->records.at + m->starts.at[move];
    m->left = (number_list){its[SIZE], 0, its + NUMBERS};
    if (!m->is_in_parts)
        return &m->left;
    list_assign(&m->next, &m->from);
    replace_part(m->game, &m->next, its[ORIGIN], &m->left);
    return &m->next;
}

number drop_repeats(move_set *m)
{
    store seen = {0};
    for (number i = 0, count = 0; i < m->starts.size; i++)
        if (index_of(&seen, 0, position_after(m, i)) == count)
            m->starts.at[count++] = m->starts.at[i];
    m->starts.size = seen.count;
    empty_store(&seen);
    return m->starts.size;
}

static void record_name(listener *l, const number_list *left)
{
    move_set *m = (move_set *)l;
    (void)left;
    m->names.size += l->name != NULL;
    l->name = --m->unnamed > 0 ? NULL : m->names.at + m->names.size;
    if (m->names.size == NAMED_AT_ONCE)
        stop_listening();
}

/* Asks the rules again, for the names from one move on. */
static void fetch_names(move_set *m, number first)
{
    RESERVE(m->names, NAMED_AT_ONCE);
    m->listener = (listener){.leave = record_name, .name = first == 0 ? m->names.at : NULL};
    m->first_named = m->unnamed = first;
    m->names.size = 0;
    hear_moves(m->game, &m->from, &m->listener);
}

label move_name(move_set *m, number move)
{
    const number *its = m->records.at + m->starts.at[move];
    if (m->game->kind == USER_LISTS)
        return name_move_to(position_after(m, move), &m->from);
    if (m->is_in_parts)
        return name_option(m->game, m->from.at[its[ORIGIN]], VIEW(its + NUMBERS, its[SIZE]));
    if (its[ORIGIN] < m->first_named || its[ORIGIN] >= m->first_named + m->names.size)
        fetch_names(m, its[ORIGIN]);
    return m->names.at[its[ORIGIN] - m->first_named];
}

void free_moves(move_set *m)
{
    list_free(&m->from);
    list_free(&m->next);
    list_free(&m->records);
    free(m->starts.at);
    free(m->names.at);
}
