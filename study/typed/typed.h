/* typed.h: the game "-", which is a table that the user's own program printed. */
#pragma once
#include "../moves/moves.h"

/*
 * Reads the table on stdin, or refuses it, and keeps the values of the first `most` heaps.
 * `first_heap` is what --from said: 0, 1, or negative if it was not given.
 */
sequence read_sequence(number first_heap, number most);
