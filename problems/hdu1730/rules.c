/* Northcott Game. A position is whose turn it is, the width, then each row's two columns. */
#include "../../study/rules.h"

enum { MOVER, WIDTH, FIRST_ROW };
enum { BLACK, WHITE };

static void moves(const number_list *p)
{
    int mover = (int)p->at[MOVER];
    for (int row = FIRST_ROW; row < p->size; row += 2)
        for (int step = -1; step <= 1; step += 2) {
            number column = p->at[row + mover] + step, other = p->at[row + !mover];
            for (; column >= 1 && column <= p->at[WIDTH] && column != other; column += step) {
                number_list *next = draft_from(p);
                next->at[MOVER] = !mover;
                next->at[row + mover] = column;
                offer_move(next, "row %d to column %lld", row / 2, column);
            }
        }
}

static void read_case(number_list *p)
{
    number rows = read_count("the number of rows", 0);
    list_append(p, BLACK);
    list_append(p, read_number("the number of columns", 0, LARGEST));
    for (; rows > 0; rows--) {
        list_append(p, read_number("the black piece's column", 1, p->at[WIDTH]));
        list_append(p, read_number("the white piece's column", 1, p->at[WIDTH]));
        if (p->at[p->size - 1] == p->at[p->size - 2])
            refuse_case("two different columns", "two pieces on one cell");
    }
}

static void draw(const number_list *p)
{
    if (p->size == FIRST_ROW)
        return;
    printf("    ");
    for (number column = 1; column <= p->at[WIDTH]; column++)
        printf(" %lld", column % 10);
    for (int row = FIRST_ROW; row < p->size; row += 2) {
        printf("\n%3d ", row / 2);
        for (number column = 1; column <= p->at[WIDTH]; column++)
            printf(column == p->at[row + BLACK]   ? " B"
                   : column == p->at[row + WHITE] ? " W"
                                                  : " .");
    }
    putchar('\n');
}

/* Two rows, on a board with a cell to spare for retreats. */
static measure cell(number first_gap, number second_gap, number_list *p)
{
    number width = (first_gap > second_gap ? first_gap : second_gap) + 3;
    number board[] = {BLACK, width, 1, first_gap + 2, 1, second_gap + 2};
    list_assign(p, &(number_list){6, 0, board});
    return BY_OUTCOME;
}

const rules hdu1730_rules = {
    .title = "Northcott Game",
    .summary = "slide one of your pieces, never past the other; whoever cannot move loses.",
    .players = {"Black", "White"},
    .framing = UNTIL_END,
    .read_case = read_case,
    .answers = {[WIN] = "I WIN!", [LOSS] = "BAD LUCK!"},
    .offer_moves = moves,
    .draw_position = draw,
    .deal = "3 7 1-2 3-7 1-3 5-7 5-7 1-4",
    .grid = {"gap in row 1", "gap in row 2", .usual = 7, .largest = 12, .fill = cell},
};
