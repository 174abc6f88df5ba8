/*
 * referee.h: the moves of a game at full size, where rules.c has too many to list. A
 * testdata/<id>/referee.c defines the first two functions from the statement, with no theory.
 */
#ifndef GRUNDY_REFEREE_H
#define GRUNDY_REFEREE_H

#include "../../../study/rules.h"

/* A few numbers of a position. */
#define POSITION_SIZE 128
typedef struct {
    int size;
    number at[POSITION_SIZE];
} position;

bool is_move(const number_list *before, const number_list *after);
/* Returns false if this try found no move. */
bool make_random_move(number_list *);

/* A number in least..most, often near one end. */
number pick(number least, number most);
/* For sorted positions: the numbers that only the first has, and those that only the second has. */
void compare_sorted(const number_list *, const number_list *, position *gone, position *come);

#endif
