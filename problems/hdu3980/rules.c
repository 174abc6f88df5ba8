/* Paint Chain. The variant is M. A position is N, then where each painted arc starts, in order. */
#include "../../study/rules.h"

enum { BEADS, FIRST_ARC };

#define WIDEST_DRAWN 26

/* How many unpainted beads follow an arc. */
static number gap_after(const number_list *p, int arc)
{
    number next_start = arc + 1 < p->size ? p->at[arc + 1] : p->at[FIRST_ARC] + p->at[BEADS];
    return next_start - p->at[arc] - variant;
}

static void paint(const number_list *p, number start)
{
    number_list *next = draft_from(p);
    number first = start % p->at[BEADS], last = (first + variant - 1) % p->at[BEADS];
    list_insert_sorted(next, FIRST_ARC, first);
    offer_move(next, first == last ? "paint %lld" : "paint %lld to %lld", first + 1, last + 1);
}

static void moves(const number_list *p)
{
    if (p->size == FIRST_ARC && variant <= p->at[BEADS])
        for (number start = 0; start < p->at[BEADS]; start++)
            paint(p, start);
    for (int arc = FIRST_ARC; arc < p->size; arc++)
        for (number skipped = 0; skipped + variant <= gap_after(p, arc); skipped++)
            paint(p, (p->at[arc] + variant) % p->at[BEADS] + skipped);
}

/* This assumes that strips add, so `moves` tells the game again, as a check. */
static void options(number strip)
{
    if (strip >= variant) {
        leave_one(strip - variant);
        leave_any_split(strip - variant);
    }
}

static bool list_strips(const number_list *p, number_list *strips)
{
    for (int arc = FIRST_ARC; arc < p->size; arc++)
        list_append(strips, gap_after(p, arc));
    return p->size > FIRST_ARC;
}

static number brush(void)
{
    return variant;
}

static void read_case(number_list *p)
{
    list_append(p, read_number("the number of beads", 0, LARGEST));
    read_variant("the beads painted in a turn", 1, LARGEST);
}

static void answer(const number_list *p, number case_number, outcome (*solve)(const number_list *))
{
    printf("Case #%lld: %s\n", case_number, solve(p) == WIN ? "aekdycoin" : "abcdxyzk");
}

static void draw(const number_list *p)
{
    printf("  a ring of %lld; a turn paints %lld\n", p->at[BEADS], variant);
    if (p->at[BEADS] > WIDEST_DRAWN) {
        for (int arc = FIRST_ARC; arc < p->size; arc++)
            printf("  painted from bead %lld, then %lld free\n", p->at[arc] + 1, gap_after(p, arc));
        return;
    }
    for (number bead = 0; bead < p->at[BEADS]; bead++)
        printf("%3lld", bead + 1);
    putchar('\n');
    for (number bead = 0; bead < p->at[BEADS]; bead++) {
        bool is_painted = false;
        for (int arc = FIRST_ARC; arc < p->size; arc++)
            is_painted |= (bead - p->at[arc] + p->at[BEADS]) % p->at[BEADS] < variant;
        printf("  %c", is_painted ? '#' : 'o');
    }
    putchar('\n');
}

const rules hdu3980_rules = {
    .title = "Paint Chain",
    .summary = "paint M unpainted beads in a row; whoever cannot move loses.",
    .players = {"aekdycoin", "abcdxyzk"},
    .variants = "M",
    .framing = COUNTED,
    .read_case = read_case,
    .print_answer = answer,
    .offer_moves = moves,
    .draw_position = draw,
    .deal = "9-20+ v2-3",
    .parts = {.name = "strip",
              .largest = 100000,
              .find = list_strips,
              .options = options,
              .largest_take = brush,
              .is_octal = true},
};
