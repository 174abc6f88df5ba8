/*
 * HDU 1847: Good Luck in CET-4 Everybody!
 *
 * Game:   n cards; a turn takes 1, 2, 4, 8, ... of them; Kiki starts; the last card wins.
 * Result: n cards have Grundy value n mod 3.
 * Cost:   O(1) a case.
 */
#include "../../common/judge_io.h"
#include "../../common/sg.h"

/*
 * No power of two is a multiple of 3, so every move changes the remainder, and taking 1 or 2
 * reaches each smaller remainder. The least one out of reach is n's own.
 */
static sg_value pile_value(judge_uint cards)
{
    return cards % 3;
}

int main(void)
{
    while (judge_has_more()) {
        judge_uint cards = judge_read("the number of cards");
        judge_write_line(sg_outcome_of(pile_value(cards)) == SG_WIN ? "Kiki" : "Cici");
    }
    return judge_finish();
}
