/*
 * HDU 3980: Paint Chain
 *
 * Game:   a ring of N beads; a turn paints M consecutive unpainted beads; aekdycoin starts;
 *         whoever cannot move loses.
 * Result: the first player wins exactly when N >= M and a strip of N - M has Grundy value 0.
 * Cost:   at most two tables of O(N^2) for each M, then O(1) a case.
 */

/* No strip in the table has a value above 360, and a smaller set is quicker to clear. */
#define SG_MEX_LIMIT 512

#include "../../common/judge_io.h"
#include "../../common/sg.h"

#define LONGEST_STRIP 10000
/* The statement's bound. Outcomes are kept up to here; a larger ring gets a table of its own. */
#define KEPT_RING 1000

/* The brush, and the strip lengths at which a run of equal values begins or ends. */
typedef struct {
    size_t brush, edge_count;
    size_t edges[LONGEST_STRIP + 1];
} painter;

/*
 * Painting cuts a strip in two, with the value g(left) xor g(right). As the cut slides along,
 * that changes only where one side passes the edge of a run of equal values. The sides are
 * alike, so the cuts whose left side is such an edge show every option.
 */
static void list_cuts(sg_set *options, size_t strip, const sg_value *value, void *context)
{
    painter *p = (painter *)context;
    size_t rest, i;
    if (strip < p->brush)
        return;
    rest = strip - p->brush;
    /* With a brush of 1 the value after `rest` is not known yet, and a spare edge is harmless. */
    if (rest == 0 || p->brush == 1 || value[rest] != value[rest - 1] ||
        value[rest] != value[rest + 1])
        p->edges[p->edge_count++] = rest;
    /* Where runs are short, it is quicker to try each cut up to the middle. */
    if (p->edge_count > rest / 2)
        for (i = 0; i <= rest / 2; i++)
            sg_add(options, sg_sum(value[i], value[rest - i]));
    else
        for (i = 0; i < p->edge_count; i++)
            sg_add(options, sg_sum(value[p->edges[i]], value[rest - p->edges[i]]));
}

/* The values of strips 0..longest, good until the next call. */
static const sg_value *strip_values(size_t brush, size_t longest)
{
    static sg_value value[LONGEST_STRIP + 1];
    static painter p;
    p.brush = brush;
    p.edge_count = 0;
    sg_table(value, longest, list_cuts, &p);
    return value;
}

static int strip_is_lost(size_t brush, size_t strip)
{
    static char is_lost[KEPT_RING / 2 + 1][KEPT_RING];
    static size_t longest_kept[KEPT_RING / 2 + 1];
    if (strip + brush > KEPT_RING)
        return strip_values(brush, strip)[strip] == 0;
    if (strip > longest_kept[brush]) {
        /* Most brushes come only once. One that comes again gets its whole table. */
        size_t longest = longest_kept[brush] ? KEPT_RING - brush : strip, length;
        const sg_value *value = strip_values(brush, longest);
        for (length = 0; length <= longest; length++)
            is_lost[brush][length] = (char)(value[length] == 0);
        longest_kept[brush] = longest;
    }
    return is_lost[brush][strip];
}

/* Every first move leaves the same strip, and wins if that strip is lost for the opponent. */
static sg_outcome ring_outcome(judge_uint beads, judge_uint brush)
{
    if (beads < brush)
        return SG_LOSS;
    if (beads - brush < brush)
        return SG_WIN;
    if (beads - brush > LONGEST_STRIP)
        judge_refuse("N - M up to 10000", "a strip longer than the table");
    return sg_win_if(strip_is_lost((size_t)brush, (size_t)(beads - brush)));
}

int main(void)
{
    judge_uint cases = judge_read("the number of cases"), done;
    for (done = 0; done < cases; done++) {
        judge_uint beads = judge_read("the number of beads");
        judge_uint brush = judge_read_in("the beads painted in a turn", 1, JUDGE_MAX);
        sg_outcome outcome = ring_outcome(beads, brush);
        judge_write("Case #");
        judge_write_number(done + 1);
        judge_write_line(outcome == SG_WIN ? ": aekdycoin" : ": abcdxyzk");
    }
    return judge_finish();
}
