/* inner.h: what the files of this folder share. No other folder includes it. */
#pragma once
#include "typed.h"

/* Refuses the table as it is being read. read_sequence may then try a second reading. */
#define reject(...) give_up(false, __VA_ARGS__)

/*
 * A typed table is cells, with gaps round them. A cell is a number, or ~outcome.
 * A gap is told by its signs: each character as itself, but no blanks, and these two.
 */
enum { WORD = 'w', EMPTY_QUOTES = '"' };
#define SEPARATORS ",;\t"
#define OPENERS "[{("
#define CLOSERS "]})"
#define KEEP_ONE_COLUMN                                                                            \
    "keep the heap and one column of values, and of a grid just one --row or --column"
#define PRINT_OUTCOMES "to say who wins, print win, loss or draw"
/* A gap or a part of one. A semicolon counts as a comma, and a bracket as a mark. */
typedef struct {
    const char *signs;
    int commas, tabs, empty_quotes;
    bool has_word, has_mark;
} filling;
typedef struct {
    /* `after` is on the line of the cell that it follows, and `before` on that of the next. */
    filling whole, after, before;
    int line_breaks;
} gap;
/* The words that end a line, after its last number. */
typedef struct {
    label words;
    number line_number;
} ending;
typedef struct {
    ARRAY(int) cells;
    /* A gap before each cell and one after the last. They repeat, so each kind is kept once. */
    ARRAY(unsigned short) gaps;
    ARRAY(gap) kinds_of_gap;
    /* Which heap the first value of a list is for. */
    number first_heap;
    /* The lines before the one on which the first gap starts. */
    number lines_above;
    /* The first word or mark after the first cell. With no cell, the last line's first word. */
    label first_stray;
    ending first_ending;
    enum { NO_HEADER, TEXT_HEADER, TSV_HEADER } header;
    bool has_lengths, is_cut_short;
    /* Above this line, an outcome with capitals, such as `Win`, is a word and no cell. */
    number any_case_from;
    number first_line_with_a_number;
    /* Did such a word stand anywhere, and did one stand just before the first cell? */
    bool has_capitals, has_capitals_in_front;
    /* The longest title that holds nothing but outcomes, such as `Lose`. */
    struct {
        number line_number, outcomes;
    } doubtful_title;
    /* Do two rows with the same outcome differ in their other words? */
    bool do_words_differ;
} typed_table;

/* lines.c. The line ends in a null, and has no line end. Returns false if none is left. */
typedef ARRAY(char) text_line;
bool read_text_line(text_line *, number line_number);
/* The input is kept for one more reading, until that is stopped. Then rewinding returns false. */
bool rewind_input(void);
void stop_keeping_input(void);

/* cells.c. The blanks include a spreadsheet's quotes, and Ctrl-Z. */
#define BLANKS " \"'\x1a"
#define LONGEST_GAP 1000000
typedef struct {
    bool has_cell, has_number, starts_with_word, ends_with_word, has_comment, ends_with_capitals;
    /* Its outcomes in any letter case. Other text is another word, or a mark after an outcome. */
    number outcomes;
    bool has_other_text;
    /* Hashes of the words before its first cell, and of those since its latest. */
    uint64_t leading_words, latest_words;
    label bad_number;
    /* Where the words start and end that stand after its latest number, or null. */
    const char *last_words, *last_words_end;
} line_facts;
/* Where words can stand in the row of an outcome. */
typedef enum { LINE_START, BEFORE_OUTCOME, AFTER_OUTCOME, LINE_END, PLACES } place_of_words;
typedef struct {
    bool is_seen;
    uint64_t hash;
} seen_words;
typedef struct {
    typed_table *table;
    number line_number;
    line_facts line;
    bool has_title;
    /* The signs since the last cell, and each different gap so far. */
    number_list signs;
    store gaps;
    seen_words words_beside[DRAW + 1][PLACES];
    bool has_outcome;
} reading;
/* Adds the line's cells to the table, and sets the facts of the line in hand. */
void read_cells(reading *, const char *line);
/* Refuses the line if it had a bad number, and else goes on to the next. */
void end_line(reading *);
void end_gap(reading *);

/* reader.c: reads stdin into the table, without the titles above it. */
void read_typed_table(typed_table *);

/* titles.c */
typedef struct {
    /* Hashes of the text before a line's first number, of its gaps, and of its last signs. */
    uint64_t start, between, after;
    int first_cell;
} shape;
/* The one title that may hold numbers. The line below it can show that it was a row. */
typedef struct {
    char *text;
    number line_number;
    shape shape;
} numbered_title;
/* For a line with no cells above it. If it is a title, the table is left empty. */
void read_line_at_the_top(reading *, const char *line, numbered_title *);

/* own_titles.c */
bool is_own_title(const char *line);
void read_header(typed_table *, const char *title, number line_number);

/* gaps.c. A line is told by its first cell, and past the last one by the count of cells. */
gap gap_from(const number_list *signs);
const gap *gap_before(const typed_table *, number cell);
number next_line(const typed_table *, number cell);
number line_length(const typed_table *, number line);
/* The line's number in the input, for a message. */
number line_of(const typed_table *, number cell);
/* Has it only separators? */
bool is_plain(const filling *);
bool is_same(const filling *, const filling *);
int empty_cells_in(const filling *);

/* other_words.c */
void refuse_other_words(const typed_table *);
/* Notes the words beside a cell, if that is an outcome. */
void compare_words(reading *, int cell, place_of_words, uint64_t hash);
/* For a bare list of outcomes, which a word with capitals may head or belong to. */
void require_a_sure_first_outcome(const typed_table *);
void refuse_doubtful_title(const typed_table *);
void refuse_telling_words(const typed_table *, const sequence *);

/* heaps.c and list.c: whether each form fits, and how it is read or refused. */
bool is_one_bracketed_list(const typed_table *);
sequence read_bracketed_list(const typed_table *);
bool has_two_on_every_line(const typed_table *, number first_line);
/* Above heaps, a title may end in a number. */
bool has_title_above_pairs(const typed_table *);
sequence read_two_columns(const typed_table *);
bool is_first_number_apart(const typed_table *);
bool has_pairs_along_a_line(const typed_table *);
sequence read_pairs_of_cells(const typed_table *, number first_cell);
sequence read_labelled_rows(const typed_table *);
bool has_heaps_above_values(const typed_table *);
sequence read_heaps_above_values(const typed_table *);
sequence read_bare_list(const typed_table *);
/* Refuses a word, a mark or an empty cell among the cells. */
void require_only_values(const typed_table *);
bool does_every_other_count(const typed_table *);
