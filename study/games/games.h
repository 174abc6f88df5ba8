/* games.h: the games that can be named on the command line. */
#pragma once
#include "../moves/moves.h"

typedef struct {
    const char *id;
    const rules *rules;
    /* For a family: reads what follows "id:" into the game's `amounts`, or refuses it. */
    void (*read_amounts)(game *, const char *text);
} entry;

/* Each ends with a null id. The build writes `problems` from the folders in problems/. */
extern const entry problems[], take_families[], octal_families[];

/* catalogue.c: the problems, then the families, then null. */
const entry *entry_at(int index);
const char *title_of(const entry *);
game game_named(const char *name);
