/*
 * HDU 3980: Paint Chain
 *
 * Game:   a ring of N beads; a turn paints M consecutive unpainted beads; aekdycoin starts;
 *         whoever cannot move loses.
 * Result: the first player wins exactly when N >= M and a strip of N - M has Grundy value 0.
 * Cost:   O(N^2) time to fill a table of O(N) values for each M, then O(1) a case.
 */
#include "../../common/judge_io.h"
#include "../../common/sg.h"

#define LONGEST_STRIP 10000

/* Painting cuts a strip into two, which add by xor. `value` holds all the shorter strips. */
static sg_value mex_of_cuts(size_t strip, size_t brush, const unsigned short *value)
{
    sg_set options;
    size_t left;
    sg_clear(&options);
    /* A cut past the middle is the mirror image of an earlier one. */
    for (left = 0; 2 * left + brush <= strip; left++)
        sg_add(&options, sg_sum(value[left], value[strip - brush - left]));
    return sg_mex(&options);
}

/* Each brush has a table of its own, which is kept between cases and grows when it must. */
static sg_value strip_value(size_t strip, size_t brush)
{
    static unsigned short *table[LONGEST_STRIP + 1];
    static size_t known[LONGEST_STRIP + 1];
    if (strip >= known[brush]) {
        table[brush] = (unsigned short *)realloc(table[brush], (strip + 1) * sizeof **table);
        if (!table[brush])
            judge_refuse("memory for a table", "too little");
    }
    for (; known[brush] <= strip; known[brush]++)
        table[brush][known[brush]] = (unsigned short)mex_of_cuts(known[brush], brush, table[brush]);
    return table[brush][strip];
}

/* Every first move leaves the same strip, and wins if that strip is lost for the opponent. */
static int first_player_wins(judge_uint beads, judge_uint brush)
{
    if (beads < brush)
        return 0;
    /* A strip shorter than the brush has no move, and needs no table. */
    if (beads - brush < brush)
        return 1;
    if (beads - brush > LONGEST_STRIP)
        judge_refuse("N - M up to 10000", "a strip longer than the table");
    return strip_value((size_t)(beads - brush), (size_t)brush) == 0;
}

int main(void)
{
    judge_uint cases = judge_read("the number of cases"), done;
    for (done = 0; done < cases; done++) {
        judge_uint beads = judge_read("the number of beads");
        judge_uint brush = judge_read_in("the beads painted in a turn", 1, JUDGE_MAX);
        int wins = first_player_wins(beads, brush);
        judge_write("Case #");
        judge_write_number(done + 1);
        judge_write_line(wins ? ": aekdycoin" : ": abcdxyzk");
    }
    return judge_finish();
}
