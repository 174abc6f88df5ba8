// The throwaway program that `grundy check` replaces: a memoised search of staircase Nim.
#include <cstdio>
#include <map>
#include <vector>

static std::map<std::vector<int>, bool> known;

static bool wins(std::vector<int> &at)
{
    auto found = known.find(at);
    if (found != known.end())
        return found->second;
    bool result = false;
    for (size_t i = 1; i < at.size() && !result; i++)
        for (int moved = 1; moved <= at[i] && !result; moved++) {
            at[i] -= moved, at[i - 1] += moved;
            result = !wins(at);
            at[i] += moved, at[i - 1] -= moved;
        }
    return known[at] = result;
}

int main()
{
    int agreed = 0;
    for (int size = 1, count = 10; size <= 5; size++, count *= 10)
        for (int digits = 0; digits < count; digits++) {
            std::vector<int> at(size);
            int total = 0;
            for (int i = size - 1, rest = digits; i >= 0; i--, rest /= 10) {
                at[i] = rest % 10;
                total ^= i % 2 == 1 ? at[i] : 0;
            }
            agreed += wins(at) == (total != 0);
        }
    std::printf("%d\n", agreed);
}
