/* Daizhenyang's Coin. A position is the places of the heads, in order. */
#include "../../study/rules.h"

#define WIDEST_DRAWN 26

static int find_head(const number_list *p, number coin)
{
    for (int i = 0; i < p->size; i++)
        if (p->at[i] == coin)
            return i;
    return -1;
}

static number_list *flip(number_list *p, number coin)
{
    int head = find_head(p, coin);
    if (head >= 0)
        list_remove(p, head);
    else
        list_insert_sorted(p, 0, coin);
    return p;
}

static void moves(const number_list *p)
{
    for (int i = 0; i < p->size; i++) {
        number right = p->at[i];
        offer_move(flip(draft_from(p), right), "flip %lld", right);
        for (number middle = 0; middle < right; middle++) {
            offer_move(flip(flip(draft_from(p), right), middle), "flip %lld, %lld", middle, right);
            for (number left = 0; left < middle; left++)
                offer_move(flip(flip(flip(draft_from(p), right), middle), left),
                           "flip %lld, %lld, %lld", left, middle, right);
        }
    }
}

/* This assumes that heads add, so `moves` tells the game again, as a check. */
static void options(number head)
{
    leave_nothing();
    for (number middle = 0; middle < head; middle++) {
        leave_one(middle);
        for (number left = 0; left < middle; left++)
            leave_two(left, middle);
    }
}

static bool list_heads(const number_list *p, number_list *heads)
{
    list_assign(heads, p);
    return true;
}

/* A head that is listed twice counts once. */
static void read_case(number_list *p)
{
    number kept = 0;
    for (number heads = read_count("the number of heads", 0); heads > 0; heads--)
        list_append(p, read_number("the position of a head", 0, LARGEST));
    list_sort(p);
    for (number i = 0; i < p->size; i++)
        if (i == 0 || p->at[i] != p->at[i - 1])
            p->at[kept++] = p->at[i];
    p->size = kept;
}

static void draw(const number_list *p)
{
    number last = p->size > 0 ? p->at[p->size - 1] : 0;
    if (last >= WIDEST_DRAWN) {
        printf("  heads at");
        for (int i = 0; i < p->size; i++)
            printf(" %lld", p->at[i]);
    } else {
        for (number coin = 0; coin <= last; coin++)
            printf("%3lld", coin);
        putchar('\n');
        for (number coin = 0; coin <= last; coin++)
            printf("  %c", find_head(p, coin) >= 0 ? 'H' : 't');
    }
    putchar('\n');
}

const rules hdu3537_rules = {
    .title = "Daizhenyang's Coin (Mock Turtles)",
    .summary = "flip up to three coins, the rightmost from heads; whoever cannot move loses.",
    .framing = UNTIL_END,
    .read_case = read_case,
    .answers = {[WIN] = "No", [LOSS] = "Yes"},
    .offer_moves = moves,
    .draw_position = draw,
    .deal = "5 0-1 2 3 4 5-6",
    .parts = {.name = "head", .largest = 1000, .find = list_heads, .options = options},
};
