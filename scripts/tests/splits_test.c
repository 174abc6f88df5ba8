/* splits-test LAST: compares the table of each three-digit octal game with the plain recurrence. */
#include <stdlib.h>
#include <string.h>

#include "../../study/verbs/verbs.h"

static int plain_value(const game *g, const int *values, int heap, number *splits_tried)
{
    static bool is_reached[1 << 13];
    int mex = 0;
    memset(is_reached, false, sizeof is_reached);
    for (int take = 0; take < g->amount_count && take <= heap; take++) {
        int digit = g->amounts[take], rest = heap - take;
        if (digit & (rest == 0 ? 1 : 2))
            is_reached[values[rest]] = true;
        for (int left = 1; digit & 4 && left <= rest / 2; left++)
            is_reached[values[left] ^ values[rest - left]] = true;
        *splits_tried += digit & 4 ? rest / 2 : 0;
    }
    while (is_reached[mex])
        mex++;
    return mex;
}

int main(int count, char **words)
{
    int last = count == 2 ? atoi(words[1]) : 0, sparse_games = 0;
    for (int code = 0; code < 1024; code++) {
        char name[NAME_SIZE];
        number splits_tried = 0;
        sprintf(name, "octal:%d.%03o", code / 512 * 4, (unsigned)code % 512);
        game g = game_named(name);
        static recurrence table;
        start_table(&table, &g, NO_BUDGET);
        const int *values = values_up_to(&table, last);
        for (int heap = 0; heap <= last; heap++)
            if (values[heap] != plain_value(&g, values, heap, &splits_tried))
                fail(EXIT_FAILURE, "%s is wrong at heap %d", name, heap);
        sparse_games += table.spent.work < splits_tried / 10;
    }
    if (sparse_games == 0)
        fail(EXIT_FAILURE, "no game had a sparse space, so the method was not tested");
    return 0;
}
