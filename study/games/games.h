/* games.h: the games that can be named on the command line. */
#pragma once
#include "../moves/moves.h"

typedef struct {
    const char *id;
    const rules *rules;
    const strategy *strategy;
    /* For a family: reads what follows "id:" into the game's `amounts`, or refuses it. */
    void (*read_amounts)(game *, const char *text);
} entry;

/* Each ends with a null id. The build writes `problems` from the folders in problems/. */
extern const entry problems[], take_families[], octal_families[];

/* catalogue.c: the problems, then the families, then null. */
const entry *entry_at(int index);
const char *title_of(const entry *);
game game_named(const char *name);

/* file.c: returns false if the name is not that of a C or C++ file. */
bool load_game(const char *name, game *);

/* compile.c: returns a handle for dlsym. `name` is for messages. */
void *compile_and_load(const char *path, const char *name, bool is_cpp);
void remove_scratch(void);

/* watch.c. `part` is the one that a user's function is working on, or -1. */
typedef struct {
    number part;
    unsigned calls;
} watch;
extern volatile watch watched;
void watch_over(const char *name);
