/* grundy table: lays out the values of one part, or a grid, in the format asked for. */
#include "verbs.h"

#define USUAL_LAST 59
#define USUAL_MISERE_LAST 29
#define USUAL_MISERE_GRID 9
#define LAST_IN_PICTURE 10000
/* A short table still wraps at a period that takes this many values to see. */
#define PERIOD_HORIZON 400
#define COMFORTABLE_ROWS 24

/* One period to a row, so that the pattern shows as columns. A long table gets several. */
static number row_length(number period, number count, number most_that_fit)
{
    number step = period > 0 ? period : LESSER(most_that_fit, 10), length = step;
    while (length * COMFORTABLE_ROWS < count && length + step <= most_that_fit)
        length += step;
    return LESSER(length, count);
}

static sheet row_sheet(request *r, number last)
{
    const game *g = &r->game;
    /* A user's function is asked about no heap that the user did not ask about. */
    sequence row = {.count = 1 + (last > PERIOD_HORIZON || is_users(g) ? last : PERIOD_HORIZON),
                    .measure = BY_VALUE};
    if (r->is_misere || wants_line(r))
        row = searched_line(r, last, NO_BUDGET);
    const int *values = row.values ? row.values : values_up_to(&r->adviser.table, row.count - 1);
    const char *counted = r->row != NOT_GIVEN      ? g->rules.grid.column_name
                          : r->column != NOT_GIVEN ? g->rules.grid.row_name
                                                   : g->rules.parts.name;
    /* From here on, cells count from the first position of the line. */
    values += row.first;
    row.count -= row.first;
    last = LESSER(last - row.first, row.count - 1);
    sheet s = {g->name, counted, NULL, row.measure, .columns = last + 1, .first_row = row.first};
    int largest = largest_cell(&(sheet){.rows = 1, .columns = last + 1, .cells = (int *)values});
    number room =
        (terminal_width() - digit_count(row.first + last) - 2) / (digit_count(largest) + 1);
    if (r->format != TSV) {
        number period = least_period(values, row.count, APPARENT, 0).period;
        s.columns =
            row_length(period > 0 ? period : least_climb(values, row.count, APPARENT).period,
                       last + 1, r->format == SVG ? 100 : GREATER(room, 1));
    }
    s.rows = last / s.columns + 1;
    s.row_step = s.columns;
    s.cells = allocate_zeros((size_t)(s.rows * s.columns) * sizeof *s.cells);
    for (number n = 0; n < s.rows * s.columns; n++)
        s.cells[n] = n <= last ? values[n] : EMPTY_CELL;
    return s;
}

/* The smallest sheet that holds every cell up to `last`. */
static sheet grid_sheet(adviser *a, number last)
{
    static number_list p;
    const game *g = a->game;
    sheet s = {g->name,       g->rules.grid.row_name, g->rules.grid.column_name,
               .row_step = 1, .first_row = last,      .first_column = last};
    number last_column = 0;
    for (number row = 0; row <= last; row++)
        for (number column = 0; column <= last; column++) {
            measure kind = fill_cell(g, row, column, &p);
            if (kind == NO_CELL)
                continue;
            s.first_row = LESSER(row, s.first_row);
            s.first_column = LESSER(column, s.first_column);
            last_column = GREATER(column, last_column);
            s.rows = row - s.first_row + 1;
            s.measure = kind;
        }
    if (s.measure == NO_CELL)
        refuse("%s has no position as small as %lld", g->rules.id, last);
    s.columns = last_column - s.first_column + 1;
    s.cells = allocate_zeros((size_t)(s.rows * s.columns) * sizeof *s.cells);
    for (number i = 0; i < s.rows * s.columns; i++) {
        progress = i;
        measure kind =
            fill_cell(g, s.first_row + i / s.columns, s.first_column + i % s.columns, &p);
        s.cells[i] = cell_for(a, &p, kind);
    }
    return s;
}

void run_table(request *r)
{
    static void (*const printers[])(const sheet *) = {
        [TEXT] = print_text, [TSV] = print_tsv, [SVG] = print_svg};
    const rules *its = &r->game.rules;
    if (r->game.kind == USER_LISTS && !wants_line(r)) {
        print_inputs(r);
        return;
    }
    if (r->size != NOT_GIVEN || r->from != 0)
        misuse(
            "--size and --from are for a game with `position_options`, and not for a line of it");
    if (!its->grid.fill && !its->parts.options)
        misuse("the rules of %s give no table", its->id);
    number usual = r->is_misere ? USUAL_MISERE_LAST : USUAL_LAST;
    number last =
        wants_line(r) ? last_in_line(r, usual)
        : its->grid.fill
            ? last_wanted(r, r->is_misere ? USUAL_MISERE_GRID : its->grid.usual, its->grid.largest)
            : last_wanted(r, usual, its->parts.largest);
    if (r->format == SVG && last > LAST_IN_PICTURE)
        too_large("--to %lld is too large: the limit for a picture is %d", last, LAST_IN_PICTURE);
    adviser *a = &r->adviser;
    start_adviser(a, &r->game, SEARCH);
    if (r->to != NOT_GIVEN)
        a->table.budget = NO_BUDGET;
    sheet s = its->grid.fill && !wants_line(r) ? grid_sheet(a, last) : row_sheet(r, last);
    clear_progress();
    char name[2 * NAME_SIZE];
    char *end = name + sprintf(name, r->is_misere ? "%s, misere" : "%s", r->game.name);
    if (wants_line(r))
        sprintf(end, r->row != NOT_GIVEN ? ", row %lld" : ", column %lld",
                r->row != NOT_GIVEN ? r->row : r->column);
    s.game_name = name;
    if (r->wants_lost)
        keep_lost(&s);
    if (r->wants_lost && r->format == TEXT)
        print_lost(&s);
    else
        printers[r->format](&s);
    free(s.cells);
}
