/* The families in which a turn takes an allowed amount from one heap: nim and take:... */
#include <string.h>

#include "games.h"

#define LARGEST_LISTED 100000

static void read_list(game *g, const char *text)
{
    position *takes = &g->amounts;
    for (const char *item = text;; item++) {
        size_t length = strcspn(item, ",");
        number take;
        if (!parse_number(item, length, &take) || take < 1 || take > LARGEST_LISTED)
            fail(EXIT_USAGE,
                 "expected takes from 1 to %d, as in take:1,3,4, or a name from `grundy list`; "
                 "found %s",
                 LARGEST_LISTED, quoted(text));
        insert_sorted(takes, 0, take);
        item += length;
        if (*item == '\0')
            break;
    }
    for (int i = takes->size - 1; i > 0; i--)
        if (repeats_heap(takes, i))
            remove_at(takes, i);
}

static number largest_listed(void)
{
    const position *takes = &game_in_play()->amounts;
    return takes->at[takes->size - 1];
}

static void take_listed(number heap)
{
    const position *takes = &game_in_play()->amounts;
    for (int i = 0; i < takes->size && takes->at[i] <= heap; i++)
        leave_one(heap - takes->at[i]);
}

static void take_any(number heap)
{
    for (number take = 1; take <= heap; take++)
        leave_one(heap - take);
}

static void take_odd(number heap)
{
    for (number take = 1; take <= heap; take += 2)
        leave_one(heap - take);
}

static void take_power(number heap)
{
    for (number take = 1; take <= heap; take *= 2)
        leave_one(heap - take);
}

static void take_square(number heap)
{
    for (number root = 1; root * root <= heap; root++)
        leave_one(heap - root * root);
}

static void take_fibonacci(number heap)
{
    for (number take = 1, before = 1; take <= heap; take += before, before = take - before)
        leave_one(heap - take);
}

#define TAKE(its_title, amount, its_options, largest_heap)                                         \
    .title = (its_title), .summary = "take " amount " from one heap; whoever cannot move loses.",  \
    .parts.options = (its_options), .parts.largest = (largest_heap)

static const rules nim = {TAKE("Nim", "any amount", take_any, 30000)},
                   listed = {TAKE("Take an amount from any list", "a listed amount", take_listed,
                                  1000000),
                             .variants = "1,3,4", .parts.largest_take = largest_listed},
                   odd = {TAKE("Take an odd number", "an odd number", take_odd, 30000)},
                   powers = {TAKE("Take a power of 2", "1, 2, 4, 8, ...", take_power, 1000000)},
                   squares = {TAKE("Take a square", "1, 4, 9, 16, ...", take_square, 1000000)},
                   fibonacci = {TAKE("Take a Fibonacci number", "1, 2, 3, 5, 8, ...",
                                     take_fibonacci, 1000000)};

const entry take_families[] = {{"nim", &nim, NULL},
                               {"take", &listed, read_list},
                               {"take:odd", &odd, NULL},
                               {"take:powers-of-2", &powers, NULL},
                               {"take:squares", &squares, NULL},
                               {"take:fibonacci", &fibonacci, NULL},
                               {0}};
