/* grundy table: lays out the values of one part, or a grid, in the format asked for. */
#include <stdlib.h>

#include "study.h"

#define USUAL_LAST 59
#define LAST_IN_PICTURE 10000
/* A short table still wraps at a period that takes this many values to see. */
#define PERIOD_HORIZON 400
#define COMFORTABLE_ROWS 24

static number period_of(number last)
{
    number count = 1 + (last > PERIOD_HORIZON ? last : PERIOD_HORIZON);
    const int *values = part_values(count - 1);
    pattern found = observed_period(values, count);
    return found.period > 0 ? found.period : observed_climb(values, count).period;
}

/* One period to a row, so that the pattern shows as columns. A long table gets several. */
static number row_length(number count, number most_that_fit)
{
    number period = period_of(count - 1);
    number step = period > 0 ? period : most_that_fit < 10 ? most_that_fit : 10, length = step;
    while (length * COMFORTABLE_ROWS < count && length + step <= most_that_fit)
        length += step;
    return length < count ? length : count;
}

static sheet part_sheet(number last, format f)
{
    const int *values = part_values(last);
    sheet s = {game->parts.name, NULL, BY_VALUE, .rows = 1, .columns = last + 1};
    int largest = 0;
    for (number n = 0; n <= last; n++)
        largest = values[n] > largest ? values[n] : largest;
    number room = (terminal_width() - digit_count(last) - 2) / (digit_count(largest) + 1);
    if (f != TSV)
        s.columns = row_length(last + 1, f == SVG ? 100 : room > 1 ? room : 1);
    s.rows = last / s.columns + 1;
    s.row_step = s.columns;
    s.cells = reallocate(NULL, (size_t)(s.rows * s.columns) * sizeof *s.cells);
    for (number n = 0; n < s.rows * s.columns; n++)
        s.cells[n] = n <= last ? values[n] : EMPTY_CELL;
    clear_progress();
    return s;
}

static void print_tsv(const sheet *s)
{
    static const char *const words[] = {[LOSS] = "loss", [WIN] = "win", [DRAW] = "draw"};
    static const char *const headers[] = {
        [BY_VALUE] = "value", [BY_OUTCOME] = "outcome", [BY_LENGTH] = "length"};
    printf("%s\t", s->row_name);
    if (s->column_name)
        printf("%s\t", s->column_name);
    puts(headers[s->measure]);
    for (number i = 0; i < s->rows * s->columns; i++) {
        if (s->cells[i] == EMPTY_CELL)
            continue;
        if (s->column_name)
            printf("%lld\t", s->first_row + i / s->columns);
        printf("%lld\t%s\n", s->first_column + i % s->columns,
               s->measure == BY_OUTCOME ? words[s->cells[i]] : cell_text(s, s->cells[i]));
    }
}

void run_table(const request *r)
{
    bool is_grid = game->grid.cell != NULL;
    number limit = is_grid ? game->grid.largest : game->parts.largest;
    number last = r->to != NOT_GIVEN ? r->to : is_grid ? game->grid.usual : USUAL_LAST;
    if (!is_grid && !game->parts.options)
        fail(EXIT_USAGE, "the rules of %s give no table", game->id);
    if (last > limit)
        fail(EXIT_REFUSED, "--to %lld is too large: the limit for %s is %lld", last, game->id,
             limit);
    if (r->format == SVG && last > LAST_IN_PICTURE)
        fail(EXIT_REFUSED, "--to %lld is too large: the limit for a picture is %d", last,
             LAST_IN_PICTURE);
    sheet s = is_grid ? grid_sheet(last) : part_sheet(last, r->format);
    if (r->format == TSV)
        print_tsv(&s);
    else if (r->format == SVG)
        print_svg(&s);
    else
        print_text(&s);
    free(s.cells);
}
