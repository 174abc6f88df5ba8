/* grundy guess: a formula for the values of one heap, or else for who wins it. */
#include "verbs.h"

/* About a second's work. The limit in time is for a user's function that is slow in itself. */
#define USUAL_BUDGET ((budget){1000000000, 2.5})
#define LEAST_COUNT 48
#define SHORT_COUNT 2000
#define LOST_SHOWN 12
#define TRY_LONGER "this table is short, and a longer one may show a formula"

/* Returns why the table is too short to guess from, or null. */
static const char *shortage(const request *r, const sequence *s)
{
    const game *g = &r->game;
    if (s->count < LEAST_COUNT)
        return "a guess needs 48 values, and does better with a few thousand";
    number n = 0;
    while (n < s->count && s->values[n] == 0)
        n++;
    if (n < s->count)
        return why_too_short(g, s->count, 40);
    if (r->reads_values || wants_line(r))
        return "every one of them is 0";
    return "no heap in the table has a move";
}

/* If no late heap is lost, the list of lost heaps says as much as a formula, and claims less. */
static bool guess_winner(const sequence *s, int *wins, bool *has_draws, formula *f)
{
    bool has_late_loss = false;
    for (number n = 0; n < s->count; n++) {
        wins[n] = outcome_of(s->measure, s->values[n]) == WIN;
        *has_draws |= outcome_of(s->measure, s->values[n]) == DRAW;
        has_late_loss |= !wins[n] && n > s->count / 2;
    }
    return has_late_loss && guess_formula(wins, s->count, f);
}

static void print_lost_heaps(const sequence *s)
{
    int shown = 0;
    /* A proved period may be known from very few values, and goes on for ever. */
    number end = s->proved.period > 0 ? s->count + LOST_SHOWN * s->proved.period : s->count;
    print("lost heaps:");
    for (number n = s->first; n < end; n++) {
        int value = n < s->count ? s->values[n] : (int)periodic_value(s->values, s->proved, n);
        if (outcome_of(s->measure, value) != LOSS)
            continue;
        if (shown++ == LOST_SHOWN) {
            print_line(" ...");
            return;
        }
        print(" %lld", n);
    }
    print(shown > 0 ? ", and no more" : " none");
    print(s->proved.period > 0 ? "\n" : " up to %lld\n", s->count - 1);
}

/* An overflow in a user's function spoils a long table, and looks just like a pattern that ends. */
static void tell_of_a_late_break(const sequence *s)
{
    formula f;
    number n = LAST_REQUIRED + 1;
    if (s->count <= n || !guess_formula(s->values, n, &f))
        return;
    while (n < s->count && !is_exception(&f, n))
        n++;
    if (n < s->count)
        remark("a formula fits up to %lld, and then fails; if an array or an int of yours "
               "gives out there, use --to %lld\n",
               n - 1, n - 1);
}

void run_guess(request *r)
{
    sequence s = sequence_for(r, USUAL_BUDGET);
    bool has_outcomes = s.measure == BY_OUTCOME, has_draws = false;
    formula f = {.values = s.values, .pattern = s.proved, .fitted = s.proved.preperiod};
    char evidence[NAME_SIZE];
    bool is_proved = s.proved.period > 0;
    /* The last heap keeps only its first digit. Where time cuts a table, that seldom varies. */
    bool is_rounded = !is_proved && r->to == NOT_GIVEN && !r->reads_values;
    for (number unit = 10; is_rounded && s.count > LEAST_COUNT + 2 && unit < s.count; unit *= 10)
        s.count -= (s.count - 1) % unit;
    if (!is_proved && shortage(r, &s))
        refuse("too few values: there are %lld, and %s%s", s.count, shortage(r, &s),
               has_seen_a_move(r) ? "" : hint_on_main());

    int *wins = allocate_zeros((size_t)s.count * sizeof *wins);
    bool has_values = is_proved || (!has_outcomes && guess_formula(s.values, s.count, &f));
    bool has_winner = !has_values && guess_winner(&s, wins, &has_draws, &f);
    bool lacks_formula = !has_values && !(has_outcomes && has_winner);
    bool may_need_more = lacks_formula && s.count < SHORT_COUNT;
    if (is_proved)
        sprintf(evidence, "proved by %s", proof_name(&r->game));
    else
        sprintf(evidence, "guessed from heaps up to %lld, and checked up to %lld; not proved",
                f.fitted, s.count - 1);

    if (!has_values && r->game.kind <= USER_COINS && is_users(&r->game) && r->to == NOT_GIVEN)
        tell_of_a_late_break(&s);
    if (r->format == C_CODE) {
        const char *function = s.measure == BY_LENGTH ? "game_length" : "grundy_value";
        if (has_values || has_winner)
            print_code(&f, has_values ? function : "mover_wins", evidence);
        if (!has_values)
            refuse("found no formula for the values up to %lld%s%s", s.count - 1,
                   has_winner ? ", only one for who wins a single heap" : "",
                   may_need_more ? "; " TRY_LONGER : "");
        return;
    }
    if (lacks_formula && has_outcomes)
        print("no formula found for who wins, up to %lld\n", s.count - 1);
    else if (lacks_formula)
        print("no formula found for the values%s, up to %lld\n",
              has_winner ? "" : " or for who wins", s.count - 1);
    if (may_need_more)
        print_line(TRY_LONGER);
    if (has_winner)
        print("who wins has %s, where w(n) is 1 if the mover wins and 0 if he loses%s:\n",
              has_outcomes ? "a formula" : "one", has_draws ? " or draws" : "");
    if (has_values || has_winner)
        print_formula(&f, has_values ? "g" : "w", evidence);
    if (!has_values)
        print_runs(&s);
    print_lost_heaps(&s);
}
