/* Paint Chain. The variant is M. A position is N, then where each painted arc starts, in order. */
#include "../../study/rules.h"

enum { BEADS, FIRST_ARC };

#define WIDEST_DRAWN 26

/* How many unpainted beads follow an arc. */
static number gap_after(const position *p, int arc)
{
    number next_start = arc + 1 < p->size ? p->at[arc + 1] : p->at[FIRST_ARC] + p->at[BEADS];
    return next_start - p->at[arc] - variant;
}

static void paint(const position *p, number start, move_list *list)
{
    position next = *p;
    number first = start % p->at[BEADS], last = (first + variant - 1) % p->at[BEADS];
    insert_sorted(&next, FIRST_ARC, first);
    offer(list, &next, first == last ? "paint %lld" : "paint %lld to %lld", first + 1, last + 1);
}

static void moves(const position *p, move_list *list)
{
    if (p->size == FIRST_ARC && variant <= p->at[BEADS])
        for (number start = 0; start < p->at[BEADS]; start++)
            paint(p, start, list);
    for (int arc = FIRST_ARC; arc < p->size; arc++)
        for (number skipped = 0; skipped + variant <= gap_after(p, arc); skipped++)
            paint(p, (p->at[arc] + variant) % p->at[BEADS] + skipped, list);
}

/* This assumes that strips add, so `moves` tells the game again, as a check. */
static void options(number strip)
{
    if (strip >= variant) {
        leave_one(strip - variant);
        leave_any_split(strip - variant);
    }
}

static bool list_strips(const position *p, position *strips)
{
    for (int arc = FIRST_ARC; arc < p->size; arc++)
        append(strips, gap_after(p, arc));
    return p->size > FIRST_ARC;
}

static number brush(void)
{
    return variant;
}

static void read_case(position *p)
{
    append(p, read_number("the number of beads", 0, LARGEST));
    read_variant("the beads painted in a turn", 1, LARGEST);
}

static void answer(const position *p, number case_number, solver *solve)
{
    printf("Case #%lld: %s\n", case_number, solve(p) == WIN ? "aekdycoin" : "abcdxyzk");
}

static void draw(const position *p)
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
    .read = read_case,
    .answer = answer,
    .moves = moves,
    .draw = draw,
    .deal = "9-20+ v2-3",
    .parts = {.name = "strip",
              .largest = 100000,
              .list = list_strips,
              .options = options,
              .largest_take = brush,
              .is_octal = true},
};
