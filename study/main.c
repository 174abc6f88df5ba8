/* The command line of the grundy program. */
#include "verbs/verbs.h"

#include <signal.h>

#define EXAMPLE "\n    grundy "

/* What a verb takes. TO is also for a verb that needs the variant in the game's name. */
enum { GAME = 1, NUMBERS = 2, VALUES = 4, TO = 8, INPUTS = 16, LINE = 32, FORMAT = 64 };
enum { MISERE = 128, LOST = 256, PLAY = 512 };

typedef struct {
    const char *name, *arguments;
    int takes;
    verb_runner *run;
    const char *help;
} verb;

static const verb verbs[] = {
    {"list", "", 0, run_list, "Lists every game." EXAMPLE "list"},
    {"why", " <game> [numbers] [--misere]", GAME | NUMBERS | MISERE, run_why,
     "Shows who wins a position, and how. Give one case as the judge would, without\n"
     "  the leading T; for a family, give the heaps. With no numbers it reads stdin." EXAMPLE
     "why hdu3032 3 2 2 3" EXAMPLE "why take:1,2,3 1 5" EXAMPLE "why hdu5754:queen 3 5"},
    {"play", " <game> [numbers] [--second] [--seed N] [--misere]", GAME | NUMBERS | PLAY | MISERE,
     run_play,
     "Plays against you, perfectly. With no numbers it picks a position you can win.\n"
     "  You move first, unless you give --second." EXAMPLE "play hdu1730" EXAMPLE "play nim 3 4 5"},
    {"table",
     " <game> [--to N] [--format text|tsv|svg] [--lost] [--misere]\n        [--row K|--column K] "
     "[--size N] [--from A]",
     GAME | TO | LINE | INPUTS | FORMAT | LOST | MISERE, run_table,
     "Prints the Grundy values or outcomes of 0..N, or a grid for a game of two numbers.\n"
     "  For a game on a whole position, it lists the inputs of --size numbers." EXAMPLE
     "table hdu3980:2 --to 169" EXAMPLE "table hdu5754:queen --to 60 --format svg > wythoff.svg"},
    {"period", " <game>|- [--from 0|1] [--to N] [--row K|--column K]", GAME | VALUES | TO | LINE,
     run_period,
     "Finds the least period of the Grundy values, and proves it where a theorem can.\n"
     "  With -, it reads your own table, as guess does." EXAMPLE "period octal:0.77" EXAMPLE
     "period hdu3032 --to 1000"},
    {"guess", " <game>|- [--from 0|1] [--to N] [--row K|--column K] [--format text|c]",
     GAME | VALUES | TO | LINE | FORMAT, run_guess,
     "Looks for a formula for the values of one heap. With -, it reads your own table\n"
     "  from stdin. If that has no heaps in it, --from says which heap comes first." EXAMPLE
     "guess hdu3032" EXAMPLE "guess mine.c --format c" EXAMPLE "guess - --from 0 < values.txt"},
    {"check", " <file> [--size N] [--from A] [--to B] [--misere]", GAME | TO | INPUTS | MISERE,
     run_check,
     "Holds a file's claims_win, claims_draw or claims_value against its rules, on every\n"
     "  input of up to N numbers from A to B. It shows the first on which they differ." EXAMPLE
     "check mine.c" EXAMPLE "check mine.c --size 5 --from 1 --to 9"},
    {"oracle", " <id>", GAME, run_oracle,
     "Answers a judge's input on stdin by searching the bare rules." EXAMPLE
     "oracle hdu1847 < testdata/hdu1847/sample-1.in"},
};

static void print_help(const verb *only)
{
    if (!only)
        print_line(
            "Usage: grundy <verb> ..., grundy <verb> --help, or grundy --version\n\n"
            "A game is a problem id (hdu3032), an id with its variant (hdu5754:queen, hdu3980:3)\n"
            "or a family (nim, take:1,3,4, take:odd, octal:0.137).\n"
            "It can also be your own file (mine.c, mine.cpp:3), which holds no more than this:\n"
            "  #include \"game.h\"\n"
            "  void options(number heap) { if (heap >= 2) leave_one(heap - 2); }");
    for (const verb *v = verbs; v < verbs + COUNT(verbs); v++)
        if (!only || v == only)
            print("%sgrundy %s%s\n  %s\n", only ? "Usage: " : "\n", v->name, v->arguments, v->help);
}

static const verb *find_verb(const char *name)
{
    for (const verb *v = verbs; v < verbs + COUNT(verbs); v++)
        if (strcmp(name, v->name) == 0)
            return v;
    misuse("there is no verb %s; try list, why, play, table, period, guess, check or oracle",
           quoted(name));
}

static format format_option(const verb *v, const char *text)
{
    static const char *const names[] = {
        [TEXT] = "text", [TSV] = "tsv", [SVG] = "svg", [C_CODE] = "c"};
    bool is_guess = v->run == run_guess;
    for (size_t i = 0; i < COUNT(names); i++)
        if (strcmp(text, names[i]) == 0 && (i == TEXT || (i == C_CODE) == is_guess))
            return (format)i;
    misuse("expected %s after --format, found %s", is_guess ? "text or c" : "text, tsv or svg",
           quoted(text));
}

static request asked = {.from = NOT_GIVEN,
                        .to = NOT_GIVEN,
                        .size = NOT_GIVEN,
                        .seed = NOT_GIVEN,
                        .row = NOT_GIVEN,
                        .column = NOT_GIVEN};

static const struct option {
    const char *name;
    int kind;
    bool *is_on;
    number *value;
} options[] = {{"--misere", MISERE, &asked.is_misere, NULL},
               {"--lost", LOST, &asked.wants_lost, NULL},
               {"--second", PLAY, &asked.goes_second, NULL},
               {"--seed", PLAY, NULL, &asked.seed},
               {"--size", INPUTS, NULL, &asked.size},
               {"--from", INPUTS | VALUES, NULL, &asked.from},
               {"--to", TO, NULL, &asked.to},
               {"--row", LINE, NULL, &asked.row},
               {"--column", LINE, NULL, &asked.column},
               {"--format", FORMAT, NULL, NULL}};

/* Takes "--name", "--name value" or "--name=value", and returns the last word it used. */
static char **take_option(const verb *v, char **word, request *r)
{
    const struct option *o = options;
    char *value = strchr(*word, '=');
    if (value)
        *value++ = '\0';
    while (o < options + COUNT(options) && !(v->takes & o->kind && strcmp(*word, o->name) == 0))
        o++;
    if (o == options + COUNT(options) || (o->is_on && value))
        misuse("unknown option %s; usage: grundy %s%s", quoted(*word), v->name, v->arguments);
    if (!o->is_on && !value)
        value = word[1] ? *++word : "";
    if (o->is_on)
        *o->is_on = true;
    else if (!o->value)
        r->format = format_option(v, value);
    else if (!parse_signed(value, strlen(value), o->value) ||
             (*value == '-' && o->value != &r->from && o->value != &r->to))
        misuse("expected a whole number after %s, found %s", o->name, quoted(value));
    return word;
}

/* For a table on stdin, --from has no usual value. */
static void settle_from(const verb *v, request *r)
{
    bool is_first_heap = v->takes & VALUES && r->from != NOT_GIVEN;
    if (is_first_heap && !r->reads_values)
        misuse("in %s, --from is only for the game -, a table on stdin", v->name);
    if (is_first_heap && r->from != 0 && r->from != 1)
        misuse("expected 0 or 1 after --from, found \"%lld\"", r->from);
    if (r->from == NOT_GIVEN && !r->reads_values)
        r->from = 0;
}

static void remark_on_no_moves(const verb *v, const rules *chosen)
{
    /* One position may simply be over. */
    if (v->takes & NUMBERS && !has_main())
        return;
    fflush(output());
    remark("no %s that was tried has a move%s\n", chosen->parts.name, hint_on_main());
}

static void run(void *command)
{
    char **words = command;
    const verb *v = find_verb(*words++);
    request *r = &asked;
    const rules *chosen = &r->game.rules;
    static ARRAY(char) numbers;
    for (; *words; words++) {
        if (strncmp(*words, "--", 2) == 0) {
            words = take_option(v, words, r);
        } else if (v->takes & VALUES && !chosen->id && strcmp(*words, "-") == 0) {
            r->reads_values = true;
            r->game.rules.id = "stdin";
        } else if (v->takes & GAME && !chosen->id) {
            r->game = game_named(*words);
        } else if (v->takes & NUMBERS) {
            r->numbers = RESERVE(numbers, numbers.size + (number)strlen(*words) + 2);
            numbers.size += sprintf(numbers.at + numbers.size, " %s", *words);
        } else {
            misuse("did not expect %s; usage: grundy %s%s", quoted(*words), v->name, v->arguments);
        }
    }
    if (v->takes & GAME && !chosen->id)
        misuse("which game? usage: grundy %s%s", v->name, v->arguments);
    /* A table has no case to read the variant from, unless the variant is only which question. */
    if (v->takes & TO && chosen->variants && !r->game.variant_is_chosen && !chosen->ask_second)
        misuse("%s needs a variant here: %s:%s", chosen->id, chosen->id, chosen->variants);
    if (r->to != NOT_GIVEN && r->to < 0 && (r->game.kind != USER_LISTS || wants_line(r)))
        misuse("expected a whole number after --to, found \"%lld\"", r->to);
    settle_from(v, r);
    if (r->is_misere)
        make_misere(&r->game);
    v->run(r);
    if (is_users(&r->game) && !has_seen_a_move(r) && r->exit_status == 0)
        remark_on_no_moves(v, chosen);
}

int main(int count, char **words)
{
    /* Some parents ignore this signal, and a closed pipe would then be a noisy error. */
    signal(SIGPIPE, SIG_DFL);
    start_showing_progress();
    const overrun *limit_passed = NULL;
    bool asks_for_help = false;
    for (int i = 1; i < count; i++)
        asks_for_help |= strcmp(words[i], "--help") == 0 || strcmp(words[i], "-h") == 0;
    if (count < 2)
        misuse("which verb? `grundy --help` shows them");
    if (strcmp(words[1], "--version") == 0)
        print_line("grundy " GRUNDY_VERSION);
    else if (strcmp(words[1], "help") == 0)
        print_help(count > 2 ? find_verb(words[2]) : NULL);
    else if (asks_for_help)
        print_help(*words[1] == '-' ? NULL : find_verb(words[1]));
    else
        limit_passed = attempt(run, words + 1);
    clear_progress();
    if (limit_passed)
        refuse("%s%s", limit_passed->reason,
               limit_passed->is_of_a_search ? hint_on(&asked.game, latest_input()) : "");
    if (fflush(output()) != 0 || ferror(output()))
        refuse("cannot write the output: %s", strerror(errno));
    return asked.exit_status;
}
