/* The main loop: reads a typed table from stdin, line by line. */
#include "inner.h"

void read_typed_table(typed_table *t)
{
    reading r = {.table = t, .line_number = 1};
    numbered_title title = {0};
    text_line line = {0};
    number lines_with_cells = 0;
    while (!t->is_cut_short && read_text_line(&line, r.line_number)) {
        number cells_before = t->cells.size;
        if (cells_before == 0)
            read_line_at_the_top(&r, line.at, &title);
        else
            read_cells(&r, line.at);
        end_line(&r);
        lines_with_cells += t->cells.size > cells_before;
        /* By then a table of outcomes has shown one, even below a title and a line of heaps. */
        if (lines_with_cells > 3 && !r.has_outcome)
            stop_keeping_input();
        /* No form has fewer values than lines, or than half its cells. */
        t->is_cut_short = GREATER(lines_with_cells, t->cells.size / 2) > LONGEST_TABLE + 1;
    }
    end_gap(&r);
    free(line.at);
    free(title.text);
    list_free(&r.signs);
    empty_store(&r.gaps);
}
