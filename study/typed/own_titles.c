/* The titles that `grundy table` prints. Only these say what a typed table holds. */
#include "inner.h"

static bool ends_in(const char *line, const char *ending)
{
    size_t length = strlen(line), wanted = strlen(ending);
    while (length > 0 && isspace((unsigned char)line[length - 1]))
        length--;
    return length >= wanted && strncmp(line + length - wanted, ending, wanted) == 0;
}

bool is_own_title(const char *line)
{
    return ends_in(line, ": Grundy values") || ends_in(line, ": outcomes for the mover") ||
           ends_in(line, ": lengths of play");
}

/* A tab that only indents the name heads no second column. */
static bool has_last_column(const char *line, const char *name)
{
    char column[16];
    sprintf(column, "\t%s", name);
    return ends_in(line + strspn(line, " \t"), column);
}

void read_header(typed_table *t, const char *title, number line_number)
{
    if (strstr(title, "lost positions"))
        reject("this lists the lost positions, not each heap's value; drop --lost");
    if (strstr(title, "; across: "))
        reject("line %lld: of a grid just one --row or --column is read", line_number);
    bool heads_lengths = has_last_column(title, "length");
    t->has_lengths |= heads_lengths || ends_in(title, ": lengths of play");
    if (heads_lengths || has_last_column(title, "value") || has_last_column(title, "outcome"))
        t->header = TSV_HEADER;
    else
        t->header = is_own_title(title) ? TEXT_HEADER : NO_HEADER;
}
