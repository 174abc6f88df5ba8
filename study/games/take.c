/* The families in which a turn takes an allowed amount from one heap: nim and take:... */
#include "games.h"

#define LARGEST_LISTED 100000
/* What a table can examine in a few seconds. */
#define MOST_OPTIONS 1000000000

/* Reads "4" or "5-9". */
static bool parse_range(const char *item, number *least, number *most)
{
    size_t length = strcspn(item, ","), first = strcspn(item, ",-");
    size_t second = first < length ? first + 1 : 0;
    return parse_number(item, first, least) && parse_number(item + second, length - second, most) &&
           *least >= 1 && *least <= *most && *most <= LARGEST_LISTED;
}

static void read_list(game *g, const char *text)
{
    bool is_listed[LARGEST_LISTED + 1] = {false};
    for (const char *item = text; item; item = strchr(item, ',') ? strchr(item, ',') + 1 : NULL) {
        number least, most;
        if (!parse_range(item, &least, &most))
            misuse("expected takes from 1 to %d, as in take:1,3,4 or take:1,5-9, or a name from "
                   "`grundy list`; found %s",
                   LARGEST_LISTED, quoted(text));
        memset(is_listed + least, true, (size_t)(most - least + 1));
    }
    for (int take = 1; take <= LARGEST_LISTED; take++) {
        if (is_listed[take] && g->amount_count == MOST_AMOUNTS)
            too_large("a list may have up to %d takes", MOST_AMOUNTS);
        if (is_listed[take])
            g->amounts[g->amount_count++] = take;
    }
    g->rules.parts.largest = LESSER(g->rules.parts.largest, MOST_OPTIONS / g->amount_count);
}

static number largest_listed(void)
{
    return game_in_play->amounts[game_in_play->amount_count - 1];
}

static void take_listed(number heap)
{
    const game *g = game_in_play;
    for (int i = 0; i < g->amount_count && g->amounts[i] <= heap; i++)
        leave_one(heap - g->amounts[i]);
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

static number own_size(number heap)
{
    return heap;
}

static void cut_to(number heap, number wanted, number_list *left)
{
    (void)heap;
    list_append(left, wanted);
}

static const strategy bouton = {.value = own_size, .lower_value = cut_to};

const entry take_families[] = {{"nim", &nim, &bouton, NULL},
                               {"take", &listed, NULL, read_list},
                               {"take:odd", &odd, NULL, NULL},
                               {"take:powers-of-2", &powers, NULL, NULL},
                               {"take:squares", &squares, NULL, NULL},
                               {"take:fibonacci", &fibonacci, NULL, NULL},
                               {0}};
