/* A row whose cells are searched one by one: a line of a grid, or single heaps in misere play. */
#include <time.h>

#include "verbs.h"

/* A grid that allows this many rows has no limit of its own, beyond the search's. */
#define OPEN_GRID 200
#define LONGEST_LINE 1000000
/* A unit of a search's work takes about as long as this many of a table's. */
#define SEARCH_WORK 8

typedef struct {
    request *request;
    number last;
    budget budget;
    measure measure;
    ARRAY(int) cells;
} line;

bool wants_line(const request *r)
{
    return r->row != NOT_GIVEN || r->column != NOT_GIVEN;
}

number last_in_line(const request *r, number usual)
{
    const rules *its = &r->game.rules;
    bool is_open = its->grid.largest >= OPEN_GRID;
    number fixed = r->row > r->column ? r->row : r->column;
    if (!its->grid.fill || (r->row != NOT_GIVEN && r->column != NOT_GIVEN))
        fail(EXIT_USAGE, "give --row or --column, not both, and only for a game of two numbers");
    if (fixed > (is_open ? LARGEST_IN_PAIR : its->grid.largest))
        too_large("the grid of %s does not reach %lld", its->id, fixed);
    return last_wanted(r, usual, is_open ? LONGEST_LINE : its->grid.largest);
}

static measure fill_cell(const request *r, number n, number_list *p)
{
    p->size = 0;
    if (wants_line(r))
        return enter_game(&r->game)->grid.fill(r->row != NOT_GIVEN ? r->row : n,
                                               r->row != NOT_GIVEN ? n : r->column, p);
    list_assign(p, VIEW(&n, is_kept(&r->game, n)));
    return BY_OUTCOME;
}

static void search_cells(void *context)
{
    static number_list p;
    line *l = context;
    adviser *a = &l->request->adviser;
    for (budget spent = {0}; l->cells.size <= l->last && is_within(spent, l->budget);) {
        measure kind = fill_cell(l->request, l->cells.size, &p);
        l->measure = l->measure == BY_OUTCOME || kind == NO_CELL ? l->measure : kind;
        int cell = kind == NO_CELL            ? EMPTY_CELL
                   : l->measure == BY_OUTCOME ? (int)evaluate(a, &p)
                                              : measure_of(a, &p, kind);
        PUSH(l->cells, cell);
        /* Where one cell has no Grundy value, the whole line shows outcomes. */
        if (kind != NO_CELL && cell == NO_MEASURE)
            l->measure = BY_OUTCOME, l->cells.size = 0;
        spent.work = SEARCH_WORK * work_done;
        if (l->cells.size < 1000 || l->cells.size % 100 == 0) {
            spent.seconds = (double)clock() / CLOCKS_PER_SEC;
            show_progress(l->cells.size);
        }
    }
}

sequence searched_line(request *r, number last, budget limit)
{
    line l = {r, last, limit, BY_VALUE, {0}};
    start_adviser(&r->adviser, &r->game, SEARCH);
    /* With no --to, the line stops where the search does. */
    if (attempt(search_cells, &l) && (r->to != NOT_GIVEN || l.cells.size == 0))
        too_large(wants_line(r)
                      ? "cell %lld of that line is too large to search; give a smaller --to"
                      : "a heap of %lld is too large to search; give a smaller --to",
                  l.cells.size);
    sequence s = {l.cells.at, l.cells.size, .measure = l.measure};
    while (s.first < s.count && s.values[s.first] == EMPTY_CELL)
        s.first++;
    if (s.first == s.count)
        fail(EXIT_REFUSED, "that line of %s has no position up to %lld", r->game.rules.id,
             s.count - 1);
    return s;
}
