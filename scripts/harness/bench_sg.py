"""Time the tables of sg.h beside the two that a contestant writes by hand."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from statistics import geometric_mean

from . import ROOT, HarnessError
from .forms import compiled
from .process import run_staged, staged
from .timing import Entrant, in_turn, print_headings, print_row, ratio

SOURCE = ROOT / "scripts/harness/baselines/tables.c"
WAYS = ("SG_H", "CLEARED_ARRAY", "RISING_STAMP")
WORD_SIZES = (32, 64)
ROUNDS = 9


@dataclass(frozen=True)
class Job:
    name: str
    last: int
    most_value: int
    # Enough that starting the program is a small part of its time.
    fills: int
    # The function in tables.c that lists the options. Without one, it is a game of takes.
    game: str | None = None
    takes: Sequence[int] = ()

    def given(self) -> bytes:
        return " ".join(map(str, (self.fills, self.last, len(self.takes), *self.takes))).encode()

    def flags(self) -> list[str]:
        return [f"-DMOST_VALUE={self.most_value}", *([f"-DGAME={self.game}"] if self.game else [])]


MANY_TAKES = Random(1).sample(range(1, 1000), 100)
JOBS = (
    Job("`sg_take_table`, 100 takes, 10,000 piles", 10_000, 100, fills=100, takes=MANY_TAKES),
    Job("`sg_take_table`, 3 takes, 10^6 piles", 10**6, 3, fills=20, takes=(1, 3, 4)),
    Job("`sg_table`, Kayles to 10,000", 10_000, 15, fills=2, game="kayles"),
    Job("`sg_table`, Nim to 4,000", 4000, 4000, fills=10, game="nim"),
    Job("`sg_table`, 3 options, 10^6 positions", 10**6, 3, fills=20, game="one_three_four"),
)


def is_available(bits: int) -> bool:
    with staged(b"") as folder:
        try:
            empty = compiled(SOURCE.with_name("empty.c"), folder / "empty", f"-m{bits}")
            Entrant(empty.command, folder).run()
        except HarnessError:
            return False
    return True


def share(job: Job, flags: Sequence[str]) -> float:
    """The speed of sg.h, as a share of the quicker hand-written table's."""
    with staged(job.given()) as folder:
        programs = [
            compiled(SOURCE, folder / way, f"-DWAY={way}", *job.flags(), *flags) for way in WAYS
        ]
        answer = run_staged(programs[-1], folder).output
        ours, *by_hand = in_turn([Entrant(p.command, folder, answer) for p in programs], ROUNDS)
    return min(ratio(theirs, ours) for theirs in by_hand)


def print_tables() -> None:
    builds = {f"{bits} bits": [f"-m{bits}"] for bits in WORD_SIZES if is_available(bits)}
    for bits in WORD_SIZES:
        if f"{bits} bits" not in builds:
            print(f"skipped: sg.h at {bits} bits, as the compiler cannot build with -m{bits}")
    builds = builds or {"Native": []}
    headings = ["Job".ljust(max(len(job.name) for job in JOBS)), *builds]
    print_headings(headings)
    shares: list[float] = []
    for job in JOBS:
        row = [share(job, flags) for flags in builds.values()]
        print_row([job.name, *(f"{each:.2f}" for each in row)], headings)
        shares += row
    print(f"\nThe geometric mean of all {len(shares)} figures is {geometric_mean(shares):.2f}.")
