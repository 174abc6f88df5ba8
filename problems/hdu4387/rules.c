/* Stone Game. A position is whose turn it is, then what stands on each cell from 1 to N. */
#include "../../study/rules.h"

enum { MOVER };
enum { EMPTY, ALICE, BOB };

/* Moves the stone on `from` to the nearest empty cell ahead. Returns that cell, or 0 if none. */
static int advance(number_list *p, int from)
{
    int step = p->at[MOVER] == ALICE ? 1 : -1, to = from;
    while (to >= 1 && to < p->size && p->at[to] != EMPTY)
        to += step;
    if (to < 1 || to == p->size)
        return 0;
    p->at[to] = p->at[from];
    p->at[from] = EMPTY;
    p->at[MOVER] = p->at[MOVER] == ALICE ? BOB : ALICE;
    return to;
}

static void moves(const number_list *p)
{
    for (int from = 1; from < p->size; from++)
        if (p->at[from] == p->at[MOVER]) {
            number_list *next = draft_from(p);
            int to = advance(next, from);
            if (to > 0)
                offer_move(next, "cell %d to %d", from, to);
        }
}

static number at_the_start(number cell, number cells, number stones)
{
    return cell == MOVER || cell <= stones ? ALICE : cell > cells - stones ? BOB : EMPTY;
}

static void read_case(number_list *p)
{
    number cells = read_number("the number of cells", 3, LARGEST);
    number stones = read_number("the number of stones", 1, (cells - 1) / 2);
    for (number i = 0; i <= cells; i++)
        list_append(p, at_the_start(i, cells, stones));
}

static void answer(const number_list *p, number case_number, outcome (*solve)(const number_list *))
{
    int highest = 0;
    number_list next = {0};
    if (solve(p) != WIN) {
        printf("Case %lld: Bob\n", case_number);
        return;
    }
    for (int stone = 1; p->at[stone] == ALICE; stone++) {
        list_assign(&next, p);
        if (advance(&next, stone) > 0 && solve(&next) == LOSS)
            highest = stone;
    }
    list_free(&next);
    printf("Case %lld: Alice %d\n", case_number, highest);
}

static void draw(const number_list *p)
{
    for (int i = 1; i < p->size; i++)
        printf("%3d", i % 100);
    putchar('\n');
    for (int i = 1; i < p->size; i++)
        printf("  %c", ".AB"[p->at[i]]);
    putchar('\n');
}

static measure cell(number cells, number stones, number_list *p)
{
    if (stones < 1 || 2 * stones >= cells)
        return NO_CELL;
    for (number i = 0; i <= cells; i++)
        list_append(p, at_the_start(i, cells, stones));
    return BY_OUTCOME;
}

const rules hdu4387_rules = {
    .title = "Stone Game",
    .summary = "move a stone forward to the nearest empty cell; whoever cannot move WINS.",
    .framing = UNTIL_END,
    .read_case = read_case,
    .print_answer = answer,
    .offer_moves = moves,
    .is_misere = true,
    .draw_position = draw,
    .deal = "7-9 2-3",
    .grid = {"N", "K", .usual = 12, .largest = 14, .fill = cell},
};
