// Take from exactly half of the heaps. This is the game behind Codeforces 1147C.
#include "../../../study/game.h"
#include <algorithm>
#include <vector>

static void take(std::vector<int> heaps, size_t first, number how_many)
{
    if (how_many == 0)
        return leave_position(heaps);
    for (size_t i = first; i < heaps.size(); i++)
        for (std::vector<int> next = heaps; next[i]-- > 0;)
            take(next, i + 1, how_many - 1);
}

void first_position(number *at, number size)
{
    if (size % 2 == 0)
        leave_position(at, size);
}

void position_options(number *at, number size)
{
    take(std::vector<int>(at, at + size), 0, size / 2);
}

number claims_win(const number *at, number size)
{
    return 2 * std::count(at, at + size, *std::min_element(at, at + size)) <= size;
}
