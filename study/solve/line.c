/* A row whose cells are searched one by one: a line of a grid, or single heaps in misere play. */
#include "solve.h"

typedef struct {
    adviser *adviser;
    number row, column, last;
    budget budget;
    measure measure;
    ARRAY(int) cells;
} line;

static void search_cells(void *context)
{
    static number_list p;
    line *l = context;
    const game *g = l->adviser->game;
    for (budget spent = {0}; l->cells.size <= l->last && is_within(spent, l->budget);) {
        number n = progress = l->cells.size;
        measure kind = BY_OUTCOME;
        if (l->row < 0 && l->column < 0)
            list_assign(&p, VIEW(&n, is_kept(g, n)));
        else
            kind = fill_cell(g, l->row < 0 ? n : l->row, l->row < 0 ? l->column : n, &p);
        if (kind != NO_CELL && l->measure != BY_OUTCOME)
            l->measure = kind;
        int cell = cell_for(l->adviser, &p, kind == NO_CELL ? kind : l->measure);
        PUSH(l->cells, cell);
        /* Where one cell has no Grundy value, the whole line shows outcomes. */
        if (kind != NO_CELL && cell == NO_MEASURE) {
            l->measure = BY_OUTCOME;
            l->cells.size = 0;
        }
        spent.work = TABLE_WORK_FOR_SEARCH * work_done;
        if (l->cells.size < 1000 || l->cells.size % 100 == 0)
            spent.seconds = (double)clock() / CLOCKS_PER_SEC;
    }
}

sequence search_line(adviser *a, number row, number column, number last, budget limit)
{
    line l = {a, row, column, last, limit, BY_VALUE, {0}};
    attempt(search_cells, &l);
    sequence s = {l.cells.at, l.cells.size, .measure = l.measure};
    while (s.first < s.count && s.values[s.first] == EMPTY_CELL)
        s.first++;
    return s;
}
