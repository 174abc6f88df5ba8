/*
 * HDU 3032: Nim or not Nim? (Lasker's Nim)
 *
 * Game:   heaps; a turn takes at least one object from a heap, or splits a heap in two;
 *         Alice starts; the last object wins.
 * Result: the Grundy values run 0, 1, 2, 4, 3, 5, 6, 8, 7, ...: 4k + 3 and 4k + 4 trade places.
 * Cost:   O(1) a heap.
 */
#include "../../common/judge_io.h"
#include "../../common/sg.h"

/* One more, and its value would not fit in 64 bits. */
#define LARGEST_HEAP (JUDGE_MAX - 1)

/*
 * Taking reaches the value of every smaller heap, so a heap gets the least value not yet used,
 * unless a split has it. That happens only at 4k + 3, which splits into 1 and 4k + 2 and so
 * skips to 4k + 4; the next heap takes the value skipped. The last two bits of the parts' values
 * show that no split has the value that a heap gets.
 */
static sg_value heap_value(judge_uint size)
{
    if (size % 4 == 3)
        return size + 1;
    if (size % 4 == 0 && size > 0)
        return size - 1;
    return size;
}

int main(void)
{
    judge_uint cases = judge_read("the number of cases");
    for (; cases > 0; cases--) {
        judge_uint heaps = judge_read("the number of heaps");
        sg_value total = 0;
        for (; heaps > 0; heaps--)
            total = sg_sum(total, heap_value(judge_read_in("the size of a heap", 0, LARGEST_HEAP)));
        judge_write_line(sg_outcome_of(total) == SG_WIN ? "Alice" : "Bob");
    }
    return judge_finish();
}
