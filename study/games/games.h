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

/* deal.c: the text of a random case. A greater `width` allows larger numbers. */
label random_case(const game *, unsigned long long *seed, number width);

/* file.c: returns false if the name is not that of a C or C++ file. */
bool load_game(const char *name, game *);

/* whole_position.c: returns false if the loaded file has no `position_options`. */
bool load_whole_position(game *);
/* Returns false if the input is not legal. */
bool first_position_of(const game *, const number_list *input, number_list *);
/* The input that first_position_of was last given. */
const number_list *latest_input(void);

/* claims.c. Each function may be null. Call them by claim_on, for which a yes is always 1. */
typedef enum { CLAIMS_WIN, CLAIMS_DRAW, CLAIMS_VALUE, CLAIMS } claim;
typedef struct {
    number (*of[CLAIMS])(const number *, number);
} claims;
extern const char *const claim_names[CLAIMS];
claims load_claims(const game *);
number claim_on(const claims *, claim, const number_list *input);

/* library.c. `name` is for messages. */
void load_library(const char *path, const char *name, bool is_cpp);
/* The loaded file's function of this name, or else null. */
void *function_named(const char *name);
bool has_main(void);

/* compile.c: makes the scratch file LIBRARY. Returns false if the compiler refused. */
bool make_library(const char *path, bool is_cpp);

/* scratch.c. Interruptions are held from make_scratch until remove_scratch, which a handler may
 * call. */
typedef enum {
    GAME_HEADER,
    DECLARATIONS,
    OVERLOAD_TEST,
    OBJECT,
    LIBRARY,
    SCRATCH_FOLDER
} scratch_file;
void make_scratch(void);
const char *scratch_path(scratch_file);
void write_scratch(scratch_file, const char *text);
void remove_scratch(void);
void allow_interruptions(void);

/* watch.c */
void start_watching(void);
/* These go round each call of a user's code, and say what it was given. A part needs no noun. */
void begin_call(const char *noun, const number_list *argument);
void end_call(void);
/* Ends the program, and says what the code did, where, and why. */
_Noreturn void stop_call(const char *what, const char *cause);

/* steady_moves.c. These go round a call for moves. The first says if it knows an earlier one. */
bool start_noting_moves(const number_list *argument);
void require_the_same_moves(void);

/* guarded_copy.c: a list for a user's function. One end of it touches memory that traps. */
#define ROOM_TO_APPEND 1000
number *guarded_copy(const number_list *, bool guards_the_room);
/* Returns -1 if the address is just before the copy, 1 if it is past the room, and else 0. */
int side_of_copy(const void *address);
