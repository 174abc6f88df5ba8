/* Prints a title, then each case with a tab and its answer. It labels boards from the corner. */
#include <stdio.h>

#define SIDE 1000

enum { KING = 1, ROOK, KNIGHT, QUEEN };
/* A score is for the player to move. NONE is above them all, so that the least ignores it. */
enum { LOSS = -1, DRAW, WIN, NONE };

static const int steps[QUEEN + 1][3][2] = {[KING] = {{1, 0}, {0, 1}, {1, 1}},
                                           [ROOK] = {{1, 0}, {0, 1}},
                                           [KNIGHT] = {{2, 1}, {1, 2}},
                                           [QUEEN] = {{1, 0}, {0, 1}, {1, 1}}};

/* The least score of a square and, for a piece that slides, of those beyond it on each line. */
static int least_on_line[SIDE][SIDE][3];

static int label(int piece, int x, int y)
{
    int ahead[3], least = NONE, slides = piece == ROOK || piece == QUEEN;
    for (int line = 0; line < 3; line++) {
        int dx = steps[piece][line][0], dy = steps[piece][line][1];
        ahead[line] =
            dx + dy > 0 && dx <= x && dy <= y ? least_on_line[x - dx][y - dy][line] : NONE;
        least = ahead[line] < least ? ahead[line] : least;
    }
    int score = least != NONE ? -least : x + y == 0 ? LOSS : DRAW;
    for (int line = 0; line < 3; line++)
        least_on_line[x][y][line] = slides && ahead[line] < score ? ahead[line] : score;
    return score;
}

int main(void)
{
    puts("all boards");
    for (int piece = KING; piece <= QUEEN; piece++)
        for (int x = 0; x < SIDE; x++)
            for (int y = 0; y < SIDE; y++) {
                int score = label(piece, x, y);
                if (x > 0 && y > 0)
                    printf("%d %d %d\t%c\n", piece, x + 1, y + 1, "GDB"[score - LOSS]);
            }
    return 0;
}
