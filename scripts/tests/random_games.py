"""Writes seeded games with cycles and draws as one user's file, and holds grundy against them.

The expected results come from rounds of the two rules over all positions, until nothing changes.
"""

import random
import re
import subprocess
import sys
from functools import cache
from itertools import product

GAMES, POSITIONS = 12, 9
STUCK, DRAWN = -1, -2
SOURCE = """#include "game.h"
static const number moves[][4] = {%s};
void position_options(number *at, number size) {
    const number *its = moves[-at[0]];
    for (number i = 1; i <= its[0]; i++)
        if (its[i] == -1) leave_nothing();
        else if (its[i] == -2) leave_draw();
        else at[0] = -its[i], leave_position(at, size);
}
/* The variant picks the one input and claim that is to be wrong. */
static const char outcomes[] = "%s";
number claims_win(const number *at, number size) {
    return (outcomes[-at[0]] == 'w') != (variant == -at[0]);
}
number claims_draw(const number *at, number size) {
    return (outcomes[-at[0]] == 'd') != (variant == 1000 - at[0]);
}
"""


def random_moves(rng):
    moves = {STUCK: [], DRAWN: []}
    for p in range(GAMES * POSITIONS):
        first = p - p % POSITIONS
        near = [*range(first, p)] * 4 + [STUCK] * 3 + [*range(p, first + POSITIONS), DRAWN]
        moves[p] = list(dict.fromkeys(rng.choices(near, k=rng.randrange(4))))
    return moves


def outcomes(moves, stuck):
    known = dict.fromkeys(moves, "draw")
    for _ in moves:
        for p in set(moves) - {DRAWN}:
            after = {known[q] for q in moves[p]}
            best = "win" if "loss" in after else "draw" if "draw" in after else "loss"
            known[p] = best if after else stuck
    return known


def name(q):
    return {STUCK: "end the game", DRAWN: "end the game in a draw"}.get(q, f"leave {-q}")


def grundy(*words):
    done = subprocess.run([sys.argv[1], *map(str, words)], capture_output=True, text=True)
    assert not done.stderr and done.returncode == ("claim fails" in done.stdout), done
    return done.stdout


@cache
def value(p, depth=0):
    if p == DRAWN or depth > POSITIONS:
        return None
    after = [value(q, depth + 1) for q in moves[p]]
    return None if None in after else min({0, 1, 2, 3} - set(after))


rng = random.Random(1)
moves = random_moves(rng)
starts = range(GAMES * POSITIONS)
rows = str([[len(moves[p]), *moves[p]] for p in starts])[1:-1].replace("[", "{").replace("]", "}")
for flags, stuck in ([], "loss"), (["--misere"], "win"):
    known = outcomes(moves, stuck)
    letters = "".join(known[p][0] for p in starts)
    with open("random.c", "w") as file:
        file.write(SOURCE % (rows, letters))
    inputs = "--size=1", f"--from={-starts[-1]}", "--to=0", *flags
    counts = "{} won, {} lost and {} drawn\nnot proved\n".format(*map(letters.count, "wld"))
    assert grundy("check", "random.c:999", *inputs).endswith(counts)
    for outcome, claim in product(("win", "loss", "draw"), ("win", "draw")):
        p = rng.choice([p for p in starts if known[p] == outcome])
        text = grundy("check", f"random.c:{p + 1000 * (claim == 'draw')}", *inputs)
        assert text.startswith(f"the claim fails at {-p}\nclaims_{claim} says"), text
    table = grundy("table", "random.c", *inputs)
    assert table.split()[-2 * len(starts) + 1 :: 2] == [known[p] for p in reversed(starts)], table
    for p in rng.sample(starts, 14 if flags else 30):
        text = grundy("why", "random.c", -p, *flags)
        phrase = {"win": "first and wins", "loss": "first and loses", "draw": "is a draw"}
        wanted = {"win": "loss", "loss": "win", "draw": "draw"}[known[p]]
        shown = re.findall(r"(?m)^  ((?:leave|end) .*?)(?:  ->.*)?$", text)
        assert phrase[known[p]] in text, text
        assert shown == [name(q) for q in moves[p] if known[q] == wanted], text
        values = [] if flags or value(p) is None else [str(value(p))]
        assert re.findall(r"Grundy value (\d+)", text) == values, text
        print(known[p], "with a value" if values else "without")
