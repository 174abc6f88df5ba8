/* The copy of a list that a user's function gets. It lies between pages that trap. */
#include "games.h"

#include <sys/mman.h>

/* Code that expects a few more numbers than it is given then finds the same ones each time. */
#define ZEROS_AFTER 8
#define GUARD (1 << 17)
#define RESERVED (GUARD + MOST_NUMBERS + GUARD)

/* Only start[0] to start[opened - 1] can be used. */
static number *start, opened;

number *guarded_copy(const number_list *list, bool guards_the_room)
{
    number needed = list->size + ROOM_TO_APPEND;
    if (!start) {
        number *all = mmap(NULL, RESERVED * sizeof *all, PROT_NONE, MAP_PRIVATE | MAP_ANON, -1, 0);
        start = all + GUARD;
    }
    while (opened < needed) {
        opened += getpagesize() / (number)sizeof *start;
        if (mprotect(start, opened * sizeof *start, PROT_READ | PROT_WRITE) != 0)
            refuse("out of memory");
    }
    number *copy = guards_the_room ? start + opened - needed : start;
    memcpy(copy, list->at, list->size * sizeof *copy);
    memset(copy + list->size, 0, ZEROS_AFTER * sizeof *copy);
    return copy;
}

int side_of_copy(const void *address)
{
    number place = ((intptr_t)address - (intptr_t)start) / (number)sizeof *start;
    if (!start || place < -GUARD || place >= RESERVED - GUARD)
        return 0;
    return place < opened ? -1 : 1;
}
