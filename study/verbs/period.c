/* grundy period: the least period of a table, and whether it is proved. */
#include "verbs.h"

/* A few seconds' work. */
#define USUAL_BUDGET ((budget){3000000000, 4})

void run_period(request *r)
{
    sequence s = sequence_for(r, USUAL_BUDGET);
    if (s.proved.period > 0) {
        print("period %lld, preperiod %lld, proved\nby %s\n", s.proved.period, s.proved.preperiod,
              proof_name(&r->game));
        return;
    }
    if (why_too_short(&r->game, s.count, 4)) {
        print("no period up to %lld\n%s\n", s.count - 1, why_too_short(&r->game, s.count, 4));
        return;
    }
    pattern found = least_period(s.values, s.count, OBSERVED, 0);
    if (found.period > 0) {
        print("period %lld, preperiod %lld, observed up to %lld\n", found.period, found.preperiod,
              s.count - 1);
        if (found.period == 1 && count_steps(s.values, found.preperiod + 1) > 0) {
            print_line(
                "that is only the last of several long runs, and the value may change again");
            print_runs(&s);
        }
        return;
    }
    print("no period up to %lld\n", s.count - 1);
    found = least_climb(s.values, s.count, OBSERVED);
    if (found.period > 0)
        print("g(n + %lld) = g(n) + %lld for n >= %lld, observed up to %lld\n", found.period,
              found.step, found.preperiod, s.count - 1);
    else
        print_runs(&s);
}
