/*
 * Octal games. Digit k of the code says what may be left after taking k from a heap, as a sum:
 * 1 for nothing, 2 for one heap, 4 for two. A 4 before the point allows a split with no take.
 */
#include <string.h>

#include "study.h"

#define MOST_DIGITS 32

enum { MAY_EMPTY = 1, MAY_SHRINK = 2, MAY_SPLIT = 4 };

static int digits[MOST_DIGITS + 1], last_digit;

static void choose_code(const char *text)
{
    const char *point = text + (*text == '0' || *text == '4');
    size_t count = *point == '.' ? strlen(point + 1) : 0;
    if (count < 1 || count > MOST_DIGITS || strspn(point + 1, "01234567") != count)
        fail(EXIT_USAGE, "expected \"0.\" or \"4.\" and 1 to %d digits from 0 to 7, found %s",
             MOST_DIGITS, quoted(text));
    digits[0] = *text == '4' ? MAY_SPLIT : 0;
    for (int take = 1; take <= (int)count; take++) {
        digits[take] = point[take] - '0';
        last_digit = digits[take] ? take : last_digit;
    }
}

static number largest_take(void)
{
    return last_digit;
}

static bool may_leave_whole(int take, number rest)
{
    return digits[take] & (rest == 0 ? MAY_EMPTY : MAY_SHRINK);
}

static void moves(const position *p, move_list *list)
{
    for (int i = 0; i < p->size; i++)
        for (int take = 0; !repeats_heap(p, i) && take <= last_digit && take <= p->at[i]; take++) {
            number rest = p->at[i] - take;
            if (may_leave_whole(take, rest))
                offer_heaps(list, p, i, rest, 0);
            for (number left = 1; digits[take] & MAY_SPLIT && left <= rest / 2; left++)
                offer_heaps(list, p, i, left, rest - left);
        }
}

static void options(number heap)
{
    for (int take = 0; take <= last_digit && take <= heap; take++) {
        if (may_leave_whole(take, heap - take))
            leave_one(heap - take);
        if (digits[take] & MAY_SPLIT)
            leave_any_split(heap - take);
    }
}

const rules octal_rules = {
    .id = "octal",
    .title = "Any octal game, such as Kayles (octal:0.77)",
    .summary = "take and split as the code allows; whoever cannot move loses.",
    .variants = "0.137",
    .choose = choose_code,
    .moves = moves,
    HEAP_FAMILY,
    .parts.largest = 100000,
    .parts.options = options,
    .parts.largest_take = largest_take,
    .parts.is_octal = true,
};
