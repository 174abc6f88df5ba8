"""Prints 30 seeded lists of values with no heaps: on one line, and 1 or 3 to 20 to a line.

Each must give what the same list gives in brackets on one line. One whose lines could start with
heaps may be refused instead, and must then give that once it is put in brackets.
"""

import random
import subprocess
import sys


def guess(text):
    command = [sys.argv[1], "guess", "-", "--from", "0"]
    done = subprocess.run(command, input=text, capture_output=True, text=True)
    return done.stdout, done.stderr.partition("\n")[0]


def may_hold_heaps(values, width):
    starts = list(map(int, values[::width]))
    steps = [{b - a for a, b in zip(part, part[1:])} for part in (starts, starts[1:])]
    return width in (2, 3) or (width > 1 and any({step} in steps for step in (-1, 1, width - 1)))


rng = random.Random(1)
slopes = [(1, 1), (1, 2), (1, 3), (1, 4), (2, 3), (3, 4), (4, 5), (9, 10), (3, 2)]
rising = [lambda n, up=up, along=along: up * n // along for up, along in slopes]
rising += [lambda n: n + 1, lambda n: max(n - 1, 0), lambda n: n ^ 1, lambda n: min(n, 20)]
rising += [lambda n, m=m, k=k: n % m // k for m, k in ((3, 1), (10, 1), (20, 1), (32, 2), (9, 3))]
turns = [[0, *rng.choices(range(rng.choice([2, 4, 12])), k=more), 1] for more in range(12)]
for value in rising + [lambda n, turn=turn: turn[n % len(turn)] for turn in turns]:
    values = [str(value(n)) for n in range(rng.randrange(60, 200))]
    clean = guess(f"[{', '.join(values)}]")
    assert f"read {len(values)} values from line 1 on, with no heaps" in clean[1], clean
    assert clean[1].endswith(f": {' '.join(values[:12])} ..."), clean
    for width in 1, *range(3, 21), len(values):
        between = rng.choice([" ", " ", ",", "\t"])
        text = "\n".join(between.join(values[n : n + width]) for n in range(0, len(values), width))
        if (found := guess(text)) != clean:
            assert may_hold_heaps(values, width) and not found[0], (text, found)
            assert "in one pair of brackets" in found[1] and guess(f"[{text}]") == clean, text
        print("read")
