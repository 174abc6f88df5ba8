/*
 * Works out a position's Grundy value, outcome or length of play from those of its options, and
 * remembers it. Play can be too long for recursion, so the path is kept in an array.
 */
#include "solve.h"

/* The state of a stored position. Once it is measured, that is FIRST_MEASURE plus its measure. */
enum { UNSEEN, ON_THE_PATH, FIRST_MEASURE };
#define LOOK_AHEAD 4
#define END_OF_OPTION (-1)
#define TOO_MANY_PAIRS "too many pairs are in reach; try smaller numbers, and check that play ends"

/* A position on the path. Its options are listed from `first`, and measured up to `next`. */
typedef struct step {
    int index, first, next;
} step;

static int stored(memo *m, const number_list *p)
{
    int index = index_of(&m->store, 0, p);
    PAD_WITH_ZEROS(m->states, index + 1);
    return index;
}

/* One option that is lost settles an outcome, so the others need no look. */
static bool is_decisive(const memo *m, measure wanted, int option)
{
    return wanted == BY_OUTCOME && option >= 0 && m->states.at[option] == FIRST_MEASURE + LOSS;
}

/* The values of pairs add, so each pair is stored alone, and an option may list two. */
static void step_to(memo *m, const game *g, measure wanted, int index)
{
    static move_set moves;
    bool is_by_parts = g->kind == USER_PAIRS && values_add(g);
    int first = (int)m->options.size;
    m->states.at[index] = ON_THE_PATH;
    PUSH(m->path, (step){index, first, first});
    collect_all_moves(&moves, g, list_at(&m->store, index));
    for (number i = 0, prepared = 0; i < moves.starts.size; i++) {
        for (; wanted == BY_OUTCOME && prepared < i + LOOK_AHEAD && prepared < moves.starts.size;
             prepared++)
            prepare_for(&m->store, 0, position_after(&moves, prepared));
        const number_list *next = position_after(&moves, i);
        for (number part = 0; part < (is_by_parts ? next->size : 1); part++)
            PUSH(m->options, stored(m, is_by_parts ? VIEW(next->at + part, 1) : next));
        if (wanted == BY_OUTCOME && is_decisive(m, wanted, m->options.at[m->options.size - 1])) {
            m->path.at[m->path.size - 1].next = (int)m->options.size - 1;
            return;
        }
        PUSH(m->options, END_OF_OPTION);
    }
}

/* reached_by[v] is the mark of the latest position to have an option of value v. */
static int measure_from_options(memo *m, measure wanted, const step *top)
{
    int mark = top->index + 1, sum = 0, mex = 0, shortest = INT_MAX, longest_even = -1;
    for (int i = top->first; i < top->next; i++) {
        if (m->options.at[i] != END_OF_OPTION) {
            sum ^= m->states.at[m->options.at[i]] - FIRST_MEASURE;
            continue;
        }
        PAD_WITH_ZEROS(m->reached_by, sum + 1);
        m->reached_by.at[sum] = mark;
        shortest = LESSER(sum, shortest);
        if (sum % 2 == 0)
            longest_even = GREATER(sum, longest_even);
        sum = 0;
    }
    while (mex < m->reached_by.size && m->reached_by.at[mex] == mark)
        mex++;
    if (mex >= VALUE_LIMIT - 1)
        too_large(VALUE_TOO_LARGE);
    if (wanted == BY_OUTCOME)
        return mex > 0 ? WIN : LOSS;
    if (wanted == BY_VALUE || top->first == top->next)
        return mex;
    /* The winner drags play out and the loser hurries it. A position of even length is lost. */
    return 1 + (longest_even >= 0 ? longest_even : shortest);
}

static void step_back(memo *m, int measured)
{
    const step *top = &m->path.at[--m->path.size];
    m->states.at[top->index] = FIRST_MEASURE + measured;
    m->options.size = top->first;
}

int measure_position(memo *m, const game *g, measure wanted, const number_list *p, number most_work)
{
    /* An earlier question may have been given up half way, and the store may have been emptied. */
    for (m->options.size = 0; m->path.size > 0;)
        m->states.at[m->path.at[--m->path.size].index] = UNSEEN;
    if (m->store.count == 0)
        m->states.size = m->reached_by.size = 0;
    int root = stored(m, p);
    number work_limit = work_done + most_work;
    if (m->states.at[root] == UNSEEN)
        step_to(m, g, wanted, root);
    while (m->path.size > 0) {
        step *top = &m->path.at[m->path.size - 1];
        int option = top->next < m->options.size ? m->options.at[top->next] : END_OF_OPTION;
        if (is_decisive(m, wanted, option)) {
            step_back(m, WIN);
        } else if (top->first == m->options.size && is_users(g)) {
            outcome ending = stuck_outcome(g, list_at(&m->store, top->index));
            if (ending == DRAW)
                return NO_MEASURE;
            /* As a Grundy value this is 0, or in misere play 1. */
            step_back(m, ending);
        } else if (top->next == m->options.size) {
            step_back(m, measure_from_options(m, wanted, top));
        } else if (option == END_OF_OPTION || m->states.at[option] >= FIRST_MEASURE) {
            top->next++;
        } else if (m->states.at[option] == ON_THE_PATH) {
            if (g->kind == USER_PAIRS)
                refuse_cycle(parts_text(g, list_at(&m->store, top->index)),
                             parts_text(g, list_at(&m->store, option)));
            return NO_MEASURE;
        } else if (work_done > work_limit || m->store.count > MOST_POSITIONS ||
                   m->store.bytes.size > MOST_STORED_BYTES) {
            too_large_to_search(g->kind == USER_PAIRS ? TOO_MANY_PAIRS : TOO_LARGE_TO_SEARCH);
        } else {
            step_to(m, g, wanted, option);
        }
    }
    return m->states.at[root] - FIRST_MEASURE;
}
