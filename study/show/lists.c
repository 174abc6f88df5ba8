/* Long lists, cut short. */
#include "show.h"

#define LONGEST_WHOLE 12
#define AT_THE_START 3
#define AT_THE_END 2
#define MOST_RUNS_SHOWN 16

bool keep_or_print_gap(number index, number count, number kept)
{
    number resumes = index < kept && kept < count - AT_THE_END ? kept : count - AT_THE_END;
    if (count <= LONGEST_WHOLE || index < AT_THE_START || index == kept ||
        index >= count - AT_THE_END)
        return true;
    if (index == AT_THE_START || index == kept + 1)
        print("... %lld more\n", resumes - index);
    return false;
}

/* The start of each run from `first` on, or its value, as in "4, 16 and 82". */
static void list_runs(const sequence *s, number first, bool wants_values)
{
    number last = count_steps(s->values, s->count);
    for (number n = 0, run = 0; n < s->count && run <= MOST_RUNS_SHOWN; n++) {
        if (n > 0 && s->values[n] == s->values[n - 1])
            continue;
        const char *before = run == first ? " " : run < last ? ", " : " and ";
        if (run++ < first)
            continue;
        if (wants_values && s->measure == BY_OUTCOME)
            print("%s%s", before, outcome_words[s->values[n]]);
        else
            print("%s%lld", before, wants_values ? s->values[n] : n);
    }
    if (last > MOST_RUNS_SHOWN)
        print(" and %lld more", last - MOST_RUNS_SHOWN);
}

void print_runs(const sequence *s)
{
    if (count_steps(s->values, s->count) == 0)
        return;
    print("the value changes only at");
    list_runs(s, 1, false);
    print(", up to %lld\nits runs have the values", s->count - 1);
    list_runs(s, 0, true);
    print("\n");
}
