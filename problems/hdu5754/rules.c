/* Life Winner Bo. The variant is the piece. A position is the rows and columns left to go. */
#include "../../study/rules.h"

enum { ROWS, COLUMNS };
enum { KING = 1, ROOK, KNIGHT, QUEEN };

#define WIDEST_DRAWN 30

/* Offers the move if it stays on the board. */
static bool step(const number_list *p, number down, number right)
{
    number_list *next = draft_from(p);
    next->at[ROWS] -= down;
    next->at[COLUMNS] -= right;
    if (next->at[ROWS] < 0 || next->at[COLUMNS] < 0)
        return false;
    offer_move(next, "down %lld, right %lld", down, right);
    return true;
}

static void slide(const number_list *p, number down, number right)
{
    for (number far = 1; step(p, far * down, far * right) && variant != KING;)
        far++;
}

static void moves(const number_list *p)
{
    if (variant == KNIGHT) {
        step(p, 2, 1);
        step(p, 1, 2);
        return;
    }
    slide(p, 1, 0);
    slide(p, 0, 1);
    if (variant != ROOK)
        slide(p, 1, 1);
}

static outcome stuck(const number_list *p)
{
    return p->at[ROWS] == 0 && p->at[COLUMNS] == 0 ? LOSS : DRAW;
}

static void read_case(number_list *p)
{
    read_variant("the type of piece", KING, QUEEN);
    list_append(p, read_number("the number of rows", 1, LARGEST) - 1);
    list_append(p, read_number("the number of columns", 1, LARGEST) - 1);
}

static void draw(const number_list *p)
{
    static const char *const names[] = {"", "king", "rook", "knight", "queen"};
    number rows = p->at[ROWS], columns = p->at[COLUMNS];
    printf("  a %s with %lld down and %lld right to go\n", names[variant], rows, columns);
    for (number r = 0; r <= rows && rows < WIDEST_DRAWN && columns < WIDEST_DRAWN; r++) {
        putchar(' ');
        for (number c = 0; c <= columns; c++)
            printf(" %c", r + c == 0 ? " KRNQ"[variant] : r + c == rows + columns ? '*' : '.');
        putchar('\n');
    }
}

static measure cell(number rows, number columns, number_list *p)
{
    list_append(p, rows);
    list_append(p, columns);
    return variant == KNIGHT ? BY_OUTCOME : BY_VALUE;
}

const rules hdu5754_rules = {
    .title = "Life Winner Bo, with Wythoff's game",
    .summary = "move the piece down or right; reaching * wins, and being stuck is a draw.",
    .players = {"Bo", "Bo's opponent"},
    .variants = "king|rook|knight|queen",
    .framing = COUNTED,
    .read_case = read_case,
    .answers = {[WIN] = "B", [LOSS] = "G", [DRAW] = "D"},
    .offer_moves = moves,
    .when_stuck = stuck,
    .draw_position = draw,
    .deal = "v1-4 5-9 5-9",
    .grid = {"rows to go", "columns to go", .usual = 20, .largest = 200, .fill = cell},
};
