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

/* defaults.c: sets the kind, and gives a default to each field that lacks one or fails. */
void complete_rules(game *);
void make_misere(game *);
void draw_each_heap(const number_list *);

/* released.c: fills each field whose released form was given instead. */
void adapt_released(game *);

/* deal.c: the text of a random case. A greater `width` allows larger numbers. */
label random_case(const game *, unsigned long long *seed, number width);

/* typed_cells.c. A cell is a number, or ~outcome. gaps[i] says what stands before cell i. */
enum { NEW_LINE = 1, TAB = 2, COMMA = 4, COMMAS = 8, EMPTY = 16, BRACKET = 32, MARK = 64 };
/* A LABEL is a WORD on the cell's own line. */
enum { WORD = 128, LABEL = 256 };
typedef struct {
    int first, count, place;
} typed_line;
typedef struct {
    ARRAY(int) cells, gaps;
    /* Only the lines that have cells. */
    ARRAY(typed_line) lines;
    /* The first word or mark among the cells, or in the titles if there is no cell. */
    label first_stray;
    /* These two are known from a header of `grundy table`. */
    bool has_heaps, has_lengths;
} typed_cells;
void read_typed_cells(typed_cells *, number most_lines);

/* typed_table.c: the game "-". */
sequence read_sequence(number most);

/* file.c: returns false if the name is not that of a C or C++ file. */
bool load_game(const char *name, game *);

/* whole_position.c: takes `position_options`, `first_position` and the claims from the file. */
bool load_whole_position(void *library, game *);
void load_claims(void *library, game *);
/* For any user's game. Returns false if the input is not legal. */
bool position_of_input(const game *, const number_list *input, number_list *);

/* compile.c: returns a handle for dlsym. `name` is for messages. */
void *compile_and_load(const char *path, const char *name, bool is_cpp);
void remove_scratch(void);

/* watch.c */
void watch_over(const char *name, void (*clean_up)(void));
/* These go round each call of a user's code, and say what it was given. A part needs no noun. */
void begin_call(const char *noun, const number_list *argument);
void end_call(void);
/* From now on a crash is reported, and is then too_large. The code must not be called again. */
void survive_crashes(void);
/* Fails if an earlier call with this argument gave another number of moves. */
void end_call_for_moves(void);
