/*
 * grundy check: holds a user's claims against the rules. The inputs of each size form a range,
 * which grows by one number at a time until it reaches --to or has used its share of the work.
 */
#include "verbs.h"

#define USUAL_SIZE 8
#define USUAL_RANGE 1000
/* In the units of collect.c, which make the ranges the same on every machine. */
#define USUAL_WORK 240000000
#define WORK_FOR_AN_INPUT 20

typedef struct {
    /* The range is complete from --from up to `last`. */
    number last, legal, illegal, work;
    bool has_ended;
    label too_large;
} range;

typedef struct {
    request *request;
    number_list input, position;
    number truth[BY_OUTCOME + 1], tried;
    range ranges[MOST_IN_AN_INPUT + 1];
} checker;

static void ask_the_rules(void *context)
{
    checker *c = context;
    adviser *a = &c->request->adviser;
    if (a->game->claims[BY_OUTCOME])
        c->truth[BY_OUTCOME] = evaluate_quickly(a, &c->position);
    if (a->game->claims[BY_VALUE])
        c->truth[BY_VALUE] = value_of(a, &c->position);
}

/* Returns whether the claim holds, and else says what each side says. */
static bool holds(const checker *c, measure claim)
{
    static const char *const verbs[] = {[LOSS] = "loses", [WIN] = "wins", [DRAW] = "draws"};
    const game *g = &c->request->game;
    number truth = c->truth[claim], claimed = g->claims[claim] ? g->claims[claim](&c->input) : 0;
    if (!g->claims[claim] ||
        (claim == BY_OUTCOME ? claimed == (truth == WIN) : claimed == truth && truth != NO_MEASURE))
        return true;
    clear_progress();
    printf("the claim fails at %s\n", numbers_text(&c->input).text);
    if (claim == BY_OUTCOME)
        printf("claims_win says that the first player %s, but by the rules he %s\n",
               claimed ? "wins" : "does not win", verbs[truth]);
    else if (truth == NO_MEASURE)
        printf("claims_value says %lld, but by the rules there is no Grundy value: play can be "
               "drawn, or go round in a cycle\n",
               claimed);
    else
        printf("claims_value says %lld, but by the rules the Grundy value is %lld\n", claimed,
               truth);
    return false;
}

/* Returns the work that the inputs of one size may take, up to this largest number. */
static number share_of_work(const request *r, number size, number largest)
{
    if (r->size != NOT_GIVEN && r->to != NOT_GIVEN)
        return LARGEST;
    /* False claims hide in long lists of small numbers, and in pairs of larger ones. */
    bool is_favoured = largest - r->from <= 2 || (size <= 2 && largest <= 100);
    return USUAL_WORK / (r->size != NOT_GIVEN ? r->size : USUAL_SIZE) * (is_favoured ? 3 : 1);
}

static number all_work(const checker *c)
{
    return work_done + c->request->adviser.table.spent.work + c->tried * WORK_FOR_AN_INPUT;
}

/* Tries the inputs of this size whose largest number is new. Returns false if a claim fails. */
static bool widen(checker *c, number size)
{
    request *r = c->request;
    range *its = &c->ranges[size], wider = *its;
    number share = share_of_work(r, size, ++wider.last), start = all_work(c) - its->work;
    r->adviser.search_work = share < MOST_WORK ? share : MOST_WORK;
    first_input(r, &c->input, size);
    do {
        number i = 0;
        while (i < size - 1 && c->input.at[i] < wider.last)
            i++;
        c->input.at[i] = wider.last;
        if (++c->tried % 1024 == 0)
            show_progress(c->tried);
        wider.work = all_work(c) - start;
        bool is_legal = position_of_input(&r->game, &c->input, &c->position);
        its->has_ended = wider.work > share;
        if (!its->has_ended && is_legal && attempt_afresh(&r->adviser, ask_the_rules, c)) {
            its->has_ended = true;
            its->too_large = numbers_text(&c->input);
        }
        if (its->has_ended)
            return true;
        if (is_legal && !(holds(c, BY_OUTCOME) && holds(c, BY_VALUE)))
            return false;
        ++*(is_legal ? &wider.legal : &wider.illegal);
    } while (next_input(r, &c->input, wider.last));
    wider.work = all_work(c) - start;
    *its = wider;
    return true;
}

static void report(const checker *c, number most_size)
{
    const range *first = c->ranges + 1, *end = first + most_size, *stopped = NULL;
    number legal = 0;
    for (const range *its = end - 1; its >= first; its--) {
        legal += its->legal;
        stopped = *its->too_large.text ? its : stopped;
    }
    if (legal == 0 && stopped)
        too_large("nothing was tested: the input %s is too large to search",
                  stopped->too_large.text);
    if (legal == 0)
        fail(EXIT_REFUSED, "nothing was tested: no input in reach is legal; see --size and --from");
    printf("the claim holds on %lld input%s\n", legal, legal > 1 ? "s" : "");
    for (const range *its = first; its < end; its++) {
        if (its->legal == 0 && !*its->too_large.text)
            continue;
        printf("  %td number%s", its - c->ranges, its > first ? "s" : "");
        printf(its->legal > 0 ? " from %lld to %lld" : ": none", c->request->from, its->last);
        if (its->legal > 0 && its->illegal > 0)
            printf(", with %lld legal", its->legal);
        printf(*its->too_large.text ? "; %s is too large to search\n" : "\n", its->too_large.text);
    }
    puts("not proved");
}

void run_check(request *r)
{
    static checker c;
    const game *g = &r->game;
    number most_size = r->size != NOT_GIVEN ? r->size : USUAL_SIZE;
    number last = r->to != NOT_GIVEN ? r->to : r->from + USUAL_RANGE;
    if (!g->claims[BY_OUTCOME] && !g->claims[BY_VALUE])
        fail(
            is_users(g) ? EXIT_REFUSED : EXIT_USAGE,
            "%s has no claim; check takes a file that defines `number claims_win(const number *at, "
            "number size)`, or claims_value with the same arguments",
            g->name);
    if (g->kind != USER_LISTS && (r->from < 0 || (g->kind == USER_PAIRS && last > LARGEST_IN_PAIR)))
        fail(EXIT_USAGE, "a %s cannot hold %lld", g->rules.parts.name,
             r->from < 0 ? r->from : last);
    c.request = r;
    first_input(r, &c.input, 0);
    start_adviser(&r->adviser, g, values_add(g) ? TABLE : SEARCH);
    r->adviser.table.budget = NO_BUDGET;
    for (number size = 1; size <= most_size; size++)
        c.ranges[size] = (range){r->from - 1, .has_ended = g->kind == USER_PAIRS && size % 2 == 1};
    /* Each round lets in one more size, and widens the others. So small inputs come first. */
    for (number round = 1, open = 1; open > 0; round++) {
        open = round < most_size;
        for (number size = 1; size <= most_size && size <= round; size++) {
            if (c.ranges[size].has_ended || c.ranges[size].last == last)
                continue;
            open++;
            if (widen(&c, size))
                continue;
            r->exit_status = EXIT_REFUSED;
            r->adviser.search_work = MOST_WORK;
            putchar('\n');
            explain(&r->adviser, &c.position, 0, false);
            return;
        }
    }
    clear_progress();
    report(&c, most_size);
}
