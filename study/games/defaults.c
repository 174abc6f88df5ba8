/* Fills in what a game's rules leave out. Most of it is what the games on heaps share. */
#include "games.h"

#define OR_ELSE(field, usual) ((field) = (field) ? (field) : (usual))
#define WIDEST_HEAP 60

static void read_single_part(number_list *p)
{
    list_append(p, read_number(game_in_play->rules.parts.single, 0, LARGEST));
}

/* A judge's case has a count first, and a family's has none. */
static void read_heaps(number_list *p)
{
    bool is_counted = game_in_play->rules.framing != NO_JUDGE;
    number count = is_counted ? read_count("the number of heaps", 0) : 1;
    for (; count > 0 || (!is_counted && has_number()); count--) {
        number size = read_number("the size of a heap", 0, LARGEST);
        if (is_kept(game_in_play, size))
            list_append(p, size);
    }
    list_sort(p);
}

void draw_heap(number size)
{
    print("%4lld%s", size, size > 0 ? "  " : "");
    for (number i = 0; i < size && i < WIDEST_HEAP; i++)
        print("o");
    print_line(size > WIDEST_HEAP ? "..." : "");
}

static void draw_each_heap(const number_list *p)
{
    bool has_pairs = game_in_play->kind == USER_PAIRS;
    if (p->size == 0)
        print_line(has_pairs ? "  no pairs" : "  no heaps");
    for (number i = 0; i < p->size; i++)
        if (has_pairs)
            print("  %s\n", part_text(game_in_play, p->at[i]).text);
        else
            draw_heap(p->at[i]);
}

void complete_rules(game *g)
{
    rules *r = &g->rules;
    if (!r->offer_moves && !r->parts.options)
        refuse("the rules of %s lack the field `offer_moves`", r->id);
    g->kind = !r->offer_moves                     ? HEAPS
              : r->parts.options && r->parts.find ? OWN_MOVES_AND_PARTS
                                                  : OWN_MOVES;
    if (g->kind == HEAPS && !r->read_case) {
        const char *heaps = r->framing != NO_JUDGE ? "3 2-5+ 4-8+ 6-11+" : "2-5+ 4-8+ 6-11+";
        OR_ELSE(r->deal, r->parts.single ? "10-30+" : heaps);
        r->read_case = r->parts.single ? read_single_part : read_heaps;
    }
    if (!r->read_case)
        refuse("the rules of %s lack the field `read_case`", r->id);
    OR_ELSE(r->summary, "whoever cannot move loses.");
    OR_ELSE(r->players[0], "Alice");
    OR_ELSE(r->players[1], "Bob");
    OR_ELSE(r->answers[WIN], r->players[0]);
    OR_ELSE(r->answers[LOSS], r->players[1]);
    OR_ELSE(r->answers[DRAW], "Draw");
    OR_ELSE(r->draw_position, draw_each_heap);
    OR_ELSE(r->parts.name, "heap");
    OR_ELSE(r->parts.verb, "take");
    OR_ELSE(r->parts.largest, 10000);
    OR_ELSE(r->grid.row_name, "a");
    OR_ELSE(r->grid.column_name, "b");
    OR_ELSE(r->grid.largest, 200);
    OR_ELSE(r->grid.usual, LESSER(r->grid.largest, 20));
}

void make_misere(game *g)
{
    if (g->rules.framing != NO_JUDGE)
        misuse("--misere is for nim, take:, octal: and your own games, not for %s", g->rules.id);
    g->rules.is_misere = true;
    g->rules.summary = "this is misere play: whoever makes the last move loses.";
    /* Bouton's theorem is about normal play. */
    g->has_strategy = false;
}
