"""Building blocks for the cases.py files."""

from __future__ import annotations

import subprocess
from collections.abc import Iterable
from functools import cache, reduce
from itertools import product
from operator import xor
from random import Random

from . import built
from .problem import Case


def smallest_first(cases: Iterable[Case]) -> list[Case]:
    return sorted(cases, key=lambda case: (len(case), sum(case), case))


def lists_of(items: Iterable[Case], longest: int, shortest: int = 1) -> list[Case]:
    """Every sequence of the items, as one flat case each."""
    choices = list(items)
    lengths = range(shortest, longest + 1)
    return [sum(picks, ()) for length in lengths for picks in product(choices, repeat=length)]


def any_scale(rng: Random, least: int, most: int) -> int:
    """A number that is as likely to be tiny, middling, huge or at the very top."""
    span = rng.randint(0, (most - least) >> rng.randint(0, (most - least).bit_length()))
    return rng.choice([least + span, most - span, rng.randint(least, most)])


def nim_heaps(
    rng: Random, least: int, most: int, count: int, win_share: float = 0.5
) -> tuple[list[int], bool]:
    """Heaps, and whether they win at Nim: a losing set, or one with a bit or a step changed."""
    heaps = [least + rng.getrandbits(80) % (most - least + 1) for _ in range(count - 4)]
    bulk = reduce(xor, heaps, 0)
    while True:
        wins = rng.random() < win_share
        few = [any_scale(rng, least, most) for _ in range(count - 1 - len(heaps))]
        last = reduce(xor, few, bulk)
        if wins:
            last = rng.choice([last ^ 1 << rng.randrange(most.bit_length()), last + 1, last - 1])
        if least <= last <= most:
            for heap in (*few, last):
                heaps.insert(rng.randint(0, len(heaps)), heap)
            return heaps, wins


@cache
def part_values(game: str, last: int) -> list[int]:
    """Grundy values by the recurrence in the game's rules.c."""
    command = [built("bin/grundy"), "table", game, "--to", str(last), "--format", "tsv"]
    rows = subprocess.run(command, capture_output=True, check=True).stdout.splitlines()
    return [int(row.split()[1]) for row in rows[1:]]
