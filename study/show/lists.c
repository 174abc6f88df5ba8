/* Long lists, cut short. */
#include "show.h"

#define LONGEST_WHOLE 12
#define AT_THE_START 3
#define AT_THE_END 2

bool is_listed(number index, number count, number kept)
{
    number resumes = index < kept && kept < count - AT_THE_END ? kept : count - AT_THE_END;
    if (count <= LONGEST_WHOLE || index < AT_THE_START || index == kept ||
        index >= count - AT_THE_END)
        return true;
    if (index == AT_THE_START || index == kept + 1)
        printf("... %lld more\n", resumes - index);
    return false;
}
