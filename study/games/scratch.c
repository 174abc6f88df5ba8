/* The folder in which a user's file is compiled. Nothing of it is left, however the program ends.
 */
#include "games.h"

#include <signal.h>

static const char *const names[SCRATCH_FOLDER] = {[GAME_HEADER] = "game.h",
                                                  [DECLARATIONS] = "reserved_names.h",
                                                  [OVERLOAD_TEST] = "reserved_names.cpp",
                                                  [OBJECT] = "game.o",
                                                  [LIBRARY] = "game.so"};
static char paths[SCRATCH_FOLDER + 1][PATH_MAX + 32];
static bool is_made;
static sigset_t usual_signals;

/* An interruption waits until the folder is gone. */
static void hold_interruptions(void)
{
    sigset_t held;
    sigemptyset(&held);
    sigaddset(&held, SIGINT);
    sigaddset(&held, SIGTERM);
    sigaddset(&held, SIGHUP);
    sigprocmask(SIG_BLOCK, &held, &usual_signals);
}

void allow_interruptions(void)
{
    sigprocmask(SIG_SETMASK, &usual_signals, NULL);
}

void make_scratch(void)
{
    char folder[PATH_MAX];
    const char *parent = getenv("TMPDIR");
    hold_interruptions();
    snprintf(folder, sizeof folder, "%s/grundy-XXXXXX", parent && *parent ? parent : "/tmp");
    if (!mkdtemp(folder))
        refuse("cannot make the folder %s: %s", folder, strerror(errno));
    for (scratch_file file = 0; file < SCRATCH_FOLDER; file++)
        sprintf(paths[file], "%s/%s", folder, names[file]);
    sprintf(paths[SCRATCH_FOLDER], "%s", folder);
    is_made = true;
}

const char *scratch_path(scratch_file file)
{
    return paths[file];
}

void write_scratch(scratch_file file, const char *text)
{
    FILE *stream = fopen(paths[file], "w");
    if (stream && fputs(text, stream) != EOF && fclose(stream) == 0)
        return;
    remove_scratch();
    refuse("cannot write %s for the compiler", names[file]);
}

void remove_scratch(void)
{
    if (!is_made)
        return;
    for (scratch_file file = 0; file < SCRATCH_FOLDER; file++)
        unlink(paths[file]);
    rmdir(paths[SCRATCH_FOLDER]);
    is_made = false;
    allow_interruptions();
}
