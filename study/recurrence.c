/* Long tables of Grundy values, by mex and xor from the options of one part. */
#include "study.h"

/* A power of two, so that a xor of values below it stays below it. */
#define VALUE_LIMIT (1 << 20)
#define PROGRESS_STEP 50000000

number options_examined;

static int values[LONGEST_TABLE + 1];
/* reached_by[v] is n + 1 if an option of part n has the value v, which saves clearing it. */
static int reached_by[VALUE_LIMIT];
static int known;
static number tabled_variant;

void leave_nothing(void)
{
    reached_by[0] = known + 1;
    options_examined++;
}

void leave_one(number part)
{
    reached_by[values[part]] = known + 1;
    options_examined++;
}

void leave_two(number left, number right)
{
    reached_by[values[left] ^ values[right]] = known + 1;
    options_examined++;
}

void leave_any_split(number total)
{
    int mark = known + 1;
    for (number left = 1; left <= total / 2; left++)
        reached_by[values[left] ^ values[total - left]] = mark;
    options_examined += total / 2;
}

const int *part_values(number last)
{
    static number next_report;
    if (variant != tabled_variant) {
        for (int value = 0; known > 0 && value < VALUE_LIMIT; value++)
            reached_by[value] = 0;
        known = 0;
        tabled_variant = variant;
    }
    for (; known <= last; known++) {
        int mex = 0;
        game->parts.options(known);
        while (reached_by[mex] == known + 1)
            if (++mex == VALUE_LIMIT)
                fail(EXIT_REFUSED, "a Grundy value reached the limit of %d", VALUE_LIMIT);
        values[known] = mex;
        if (options_examined > next_report) {
            next_report = options_examined + PROGRESS_STEP;
            show_progress(known);
        }
    }
    return values;
}
