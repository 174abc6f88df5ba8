/* The families in which a turn takes an allowed amount from one heap: nim and take:... */
#include <string.h>

#include "study.h"

#define LARGEST_LISTED 100000

/* The list of take:1,3,4, in order. */
static position listed;

static void choose_list(const char *text)
{
    for (const char *item = text;; item++) {
        size_t length = strcspn(item, ",");
        number take;
        if (!parse_number(item, length, &take) || take < 1 || take > LARGEST_LISTED)
            fail(EXIT_USAGE,
                 "expected takes from 1 to %d, as in take:1,3,4, or a name from `grundy list`; "
                 "found %s",
                 LARGEST_LISTED, quoted(text));
        insert_sorted(&listed, 0, take);
        item += length;
        if (*item == '\0')
            break;
    }
    for (int i = listed.size - 1; i > 0; i--)
        if (listed.at[i] == listed.at[i - 1])
            remove_at(&listed, i);
}

static number largest_listed(void)
{
    return listed.at[listed.size - 1];
}

/* A family's takes in rising order, counting from 0. */
typedef number take_sequence(number i);

static number listed_take(number i)
{
    return i < listed.size ? listed.at[i] : LARGEST + 1;
}

static number any_take(number i)
{
    return i + 1;
}

static number odd_take(number i)
{
    return 2 * i + 1;
}

static number power_take(number i)
{
    return 1LL << i;
}

static number square_take(number i)
{
    return (i + 1) * (i + 1);
}

static number fibonacci_take(number i)
{
    number take = 1;
    for (number before = 1; i > 0; i--) {
        take += before;
        before = take - before;
    }
    return take;
}

static take_sequence *takes_of_game(void);

static void moves(const position *p, move_list *list)
{
    take_sequence *nth_take = takes_of_game();
    for (int heap = 0; heap < p->size; heap++)
        for (number i = 0; !repeats_heap(p, heap) && nth_take(i) <= p->at[heap]; i++)
            offer_heaps(list, p, heap, p->at[heap] - nth_take(i), 0);
}

static void options(number heap)
{
    take_sequence *nth_take = takes_of_game();
    for (number i = 0, take; (take = nth_take(i)) <= heap; i++)
        leave_one(heap - take);
}

#define TAKE_GAME(its_id, its_title, amount, largest_heap)                                         \
    .id = (its_id), .title = (its_title),                                                          \
    .summary = "take " amount " from one heap; whoever cannot move loses.", .moves = moves,        \
    .parts.options = options, .parts.largest = (largest_heap), HEAP_FAMILY

const rules nim_rules = {TAKE_GAME("nim", "Nim", "any amount", 30000)};
const rules take_rules = {
    TAKE_GAME("take", "Take an amount from any list", "a listed amount", LONGEST_TABLE),
    .variants = "1,3,4", .choose = choose_list, .parts.largest_take = largest_listed};
const rules take_odd_rules = {TAKE_GAME("take:odd", "Take an odd number", "an odd number", 30000)};
const rules take_powers_rules = {
    TAKE_GAME("take:powers-of-2", "Take a power of 2", "1, 2, 4, 8, ...", LONGEST_TABLE)};
const rules take_squares_rules = {
    TAKE_GAME("take:squares", "Take a square", "1, 4, 9, 16, ...", LONGEST_TABLE)};
const rules take_fibonacci_rules = {
    TAKE_GAME("take:fibonacci", "Take a Fibonacci number", "1, 2, 3, 5, 8, ...", LONGEST_TABLE)};

static take_sequence *takes_of_game(void)
{
    return game == &nim_rules            ? any_take
           : game == &take_rules         ? listed_take
           : game == &take_odd_rules     ? odd_take
           : game == &take_powers_rules  ? power_take
           : game == &take_squares_rules ? square_take
                                         : fibonacci_take;
}
