/* grundy list: every game that has a name. */
#include "verbs.h"

void run_list(request *unused)
{
    const entry *e;
    (void)unused;
    for (int i = 0; (e = entry_at(i)); i++) {
        const char *variants = e->rules->variants;
        bool is_example = e->read_amounts != NULL;
        int length = print("%s", e->id) + (is_example ? print(":%s", variants) : 0);
        print("%*s %s", length < 17 ? 17 - length : 0, "", title_of(e));
        if (variants && !is_example)
            print(" (%s:%s)", e->id, variants);
        print("\n");
    }
}
