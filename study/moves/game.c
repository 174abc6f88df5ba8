/* Fills in what a game's rules leave out, and makes the calls into them. */
#include "moves.h"

#define OR_ELSE(field, usual) ((field) = (field) ? (field) : (usual))

number variant;
static const game *in_play;

static void read_single_part(long_position *p)
{
    append_long(p, read_number(in_play->rules.parts.single, 0, LARGEST));
}

void complete_rules(rules *r)
{
    if (!r->moves && r->parts.options) {
        const char *heaps = r->framing != NO_JUDGE ? "3 2-5+ 4-8+ 6-11+" : "2-5+ 4-8+ 6-11+";
        r->moves = moves_in_parts;
        OR_ELSE(r->parts.list, each_number_is_a_part);
        if (!r->read && !r->read_long) {
            OR_ELSE(r->deal, r->parts.single ? "10-30+" : heaps);
            r->read_long = r->parts.single ? read_single_part : read_many_heaps;
        }
    }
    if (!r->moves || (!r->read && !r->read_long))
        fail(EXIT_REFUSED, "the rules of %s lack the field `%s`", r->id,
             r->moves ? "read" : "moves");
    r->parts.list = r->parts.options ? r->parts.list : NULL;
    OR_ELSE(r->summary, "whoever cannot move loses.");
    OR_ELSE(r->players[0], "Alice");
    OR_ELSE(r->players[1], "Bob");
    OR_ELSE(r->answers[WIN], r->players[0]);
    OR_ELSE(r->answers[LOSS], r->players[1]);
    OR_ELSE(r->answers[DRAW], "Draw");
    OR_ELSE(r->draw, draw_heaps);
    OR_ELSE(r->parts.name, "heap");
    OR_ELSE(r->parts.verb, "take");
    OR_ELSE(r->parts.largest, 10000);
    OR_ELSE(r->grid.row_name, "a");
    OR_ELSE(r->grid.column_name, "b");
    OR_ELSE(r->grid.largest, 200);
    OR_ELSE(r->grid.usual, r->grid.largest < 20 ? r->grid.largest : 20);
}

void make_misere(game *g)
{
    if (g->rules.framing != NO_JUDGE)
        fail(EXIT_USAGE, "--misere is for nim, take:, octal: and your own games, not for %s",
             g->rules.id);
    g->rules.is_misere = true;
    g->rules.summary = "this is misere play: whoever makes the last move loses.";
    g->rules.parts.list = NULL;
    g->strategy = NULL;
}

const rules *rules_of(const game *g)
{
    in_play = g;
    variant = g->variant;
    return &g->rules;
}

const game *game_in_play(void)
{
    return in_play;
}

outcome stuck_outcome(const game *g, const position *p)
{
    return g->rules.stuck ? rules_of(g)->stuck(p) : g->rules.is_misere ? WIN : LOSS;
}
