/* Daizhenyang's Coin. A position is the places of the heads, in order. */
#include "../../study/rules.h"

#define WIDEST_DRAWN 26

static int find_head(const position *p, number coin)
{
    for (int i = 0; i < p->size; i++)
        if (p->at[i] == coin)
            return i;
    return -1;
}

static position flipped(const position *p, number coin)
{
    position next = *p;
    int head = find_head(p, coin);
    if (head >= 0)
        remove_at(&next, head);
    else
        insert_sorted(&next, 0, coin);
    return next;
}

static void moves(const position *p, move_list *list)
{
    for (int i = 0; i < p->size; i++) {
        number right = p->at[i];
        position one = flipped(p, right);
        offer(list, &one, "flip %lld", right);
        for (number middle = 0; middle < right; middle++) {
            position two = flipped(&one, middle);
            offer(list, &two, "flip %lld, %lld", middle, right);
            for (number left = 0; left < middle; left++) {
                position three = flipped(&two, left);
                offer(list, &three, "flip %lld, %lld, %lld", left, middle, right);
            }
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

static void read_case(position *p)
{
    for (number heads = read_number("the number of heads", 0, LARGEST); heads > 0; heads--) {
        number coin = read_number("the position of a head", 0, LARGEST);
        if (find_head(p, coin) < 0)
            insert_sorted(p, 0, coin);
    }
}

static void draw(const position *p)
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
    .read = read_case,
    .answers = {[WIN] = "No", [LOSS] = "Yes"},
    .moves = moves,
    .draw = draw,
    .deal = "5 0-1 2 3 4 5-6",
    .parts = {.name = "head", .largest = 1000, .list = each_number_is_a_part, .options = options},
};
