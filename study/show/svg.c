/*
 * A sheet as a picture. It brings its own white ground, so it reads the same on light and dark
 * pages. Lost, won and drawn cells differ in lightness as well as in hue, for colour-blind eyes.
 */
#include "show.h"

enum { LEFT = 64, TOP = 104, MARGIN = 16, LEAST_WIDTH = 460, ROOM = 760, SMALLEST_LEGIBLE = 16 };

/* From the palette of Okabe and Ito. Won cells are tints of its sky blue, darker as values grow. */
#define LOST_COLOUR "#d55e00"
#define WON_COLOUR "#56b4e9"
#define DRAWN_COLOUR "#f4f4f4"
#define NUMBER_AT "<text x=\"%lld\" y=\"%lld\">%lld</text>\n"

static void print_escaped(const char *text)
{
    for (; *text; text++)
        print(*text == '<' || *text == '>' || *text == '&' ? "&#%d;" : "%c", *text);
}

static void print_label(number x, number y, const char *attributes, const char *text)
{
    print("<text x=\"%lld\" y=\"%lld\"%s>", x, y, attributes);
    print_escaped(text);
    print_line("</text>");
}

static void print_legend(const sheet *s)
{
    static const char *const entries[][3] = {
        [BY_VALUE] = {"0: the mover loses", "the mover wins; darker is larger"},
        [BY_OUTCOME] = {"L: the mover loses", "W: the mover wins", "D: a draw"},
        [BY_LENGTH] = {"even: the mover loses", "odd: the mover wins"}};
    static const char *const colours[] = {LOST_COLOUR, WON_COLOUR, DRAWN_COLOUR};
    for (int i = 0; i < 3 && entries[s->measure][i]; i++) {
        int x = MARGIN + 170 * i;
        print("<rect x=\"%d\" y=\"38\" width=\"12\" height=\"12\" fill=\"%s\" stroke=\"#888\"/>\n",
              x, colours[i]);
        print_label(x + 17, 48, "", entries[s->measure][i]);
    }
}

static void print_axes(const sheet *s, number size)
{
    number every = size >= 20 ? 1 : size >= 8 ? 5 : size >= 4 ? 10 : 25;
    print_label(LEFT, TOP - 26, "", s->column_name ? s->column_name : "plus");
    print_label(-TOP, 24, " transform=\"rotate(-90)\" text-anchor=\"end\"", s->row_name);
    print_line("<g font-size=\"10\" fill=\"#555\" text-anchor=\"middle\">");
    for (number c = 0; c < s->columns; c++)
        if ((s->first_column + c) % every == 0)
            print(NUMBER_AT, LEFT + c * size + size / 2, (number)TOP - 6, s->first_column + c);
    print_line("</g>\n<g font-size=\"10\" fill=\"#555\" text-anchor=\"end\">");
    for (number r = 0; r < s->rows; r++)
        if ((s->first_row + r) % every == 0)
            print(NUMBER_AT, (number)LEFT - 5, TOP + r * size + size / 2 + 4,
                  s->first_row + r * s->row_step);
    print_line("</g>");
}

enum { TINTS = 6, LOST_SHADE = TINTS, DRAWN_SHADE, SHADES };

static int shade_of(const sheet *s, int cell, int largest)
{
    outcome result = outcome_of(s->measure, cell);
    if (result != WIN)
        return result == LOSS ? LOST_SHADE : DRAWN_SHADE;
    return s->measure == BY_OUTCOME ? TINTS - 1 : (cell - 1) * TINTS / largest;
}

/* One path for each shade, with a run of like cells as one box, keeps the file small. */
static void print_cells(const sheet *s, number size)
{
    int largest = largest_cell(s);
    print("<g transform=\"translate(%d %d) scale(%lld)\">\n", LEFT, TOP, size);
    for (int shade = 0; shade < SHADES; shade++) {
        if (shade < TINTS)
            print("<path fill=\"%s\" opacity=\"%.2f\" d=\"", WON_COLOUR, 0.25 + 0.15 * shade);
        else
            print("<path fill=\"%s\" d=\"", shade == LOST_SHADE ? LOST_COLOUR : DRAWN_COLOUR);
        for (number r = 0; r < s->rows; r++)
            for (number c = 0, run = 0; c <= s->columns; c++) {
                int cell = c < s->columns ? s->cells[r * s->columns + c] : EMPTY_CELL;
                if (cell != EMPTY_CELL && shade_of(s, cell, largest) == shade) {
                    run++;
                } else if (run > 0) {
                    print("M%lld %lldh%lldv1h-%lldz", c - run, r, run, run);
                    run = 0;
                }
            }
        print_line("\"/>");
    }
    print_line("</g>");
}

static void print_cell_texts(const sheet *s, number size)
{
    int digits = digit_count(largest_cell(s));
    print("<g font-size=\"%d\" text-anchor=\"middle\">\n", digits < 3 ? 11 : digits < 4 ? 8 : 6);
    for (number i = 0; i < s->rows * s->columns; i++)
        if (s->cells[i] != EMPTY_CELL)
            print_label(LEFT + i % s->columns * size + size / 2,
                        TOP + i / s->columns * size + size / 2 + 4, "", cell_text(s, s->cells[i]));
    print_line("</g>");
}

void print_svg(const sheet *s)
{
    char title[3 * NAME_SIZE];
    number room = ROOM / GREATER(s->rows, s->columns), size = GREATER(LESSER(room, 26), 3);
    number width = GREATER(LEFT + s->columns * size + MARGIN, LEAST_WIDTH);
    number height = TOP + GREATER(s->rows * size + MARGIN, TOP);
    snprintf(title, sizeof title, "%s: %s", s->game_name, measure_names[s->measure]);

    print("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%lld\" height=\"%lld\" "
          "viewBox=\"0 0 %lld %lld\" font-family=\"sans-serif\" font-size=\"12\">\n<title>",
          width, height, width, height);
    print_escaped(title);
    print_line("</title>\n<rect width=\"100%\" height=\"100%\" rx=\"6\" fill=\"#fff\"/>");
    print_label(MARGIN, 25, " font-size=\"15\" font-weight=\"bold\"", title);
    print_legend(s);
    print_axes(s, size);
    print_cells(s, size);
    if (size >= SMALLEST_LEGIBLE)
        print_cell_texts(s, size);
    print_line("</svg>");
}
