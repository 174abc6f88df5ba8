"""Race programs against each other, and print the results as a Markdown table."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median

from . import HarnessError
from .process import Program, Run, run_staged


@dataclass(frozen=True)
class Entrant:
    command: list[str]
    folder: Path
    # What it must print, if it is a solution.
    answer: bytes | None = None

    def run(self) -> Run:
        result = run_staged(Program(self.command), self.folder)
        if result.status != 0:
            raise HarnessError(f"{self.command[0]} {result.ending()}")
        if self.answer not in (None, result.output):
            raise HarnessError(f"{self.command[0]} gave a wrong answer")
        return replace(result, output=b"")


def in_turn(entrants: Sequence[Entrant], rounds: int) -> list[Sequence[Run]]:
    """Each one's runs. Taking turns spreads a busy spell of the machine over all of them."""
    return list(zip(*([entrant.run() for entrant in entrants] for _ in range(rounds))))


def ratio(slow: Sequence[Run], quick: Sequence[Run]) -> float:
    return median(a.elapsed_seconds / b.elapsed_seconds for a, b in zip(slow, quick))


def print_row(cells: Sequence[str], headings: Sequence[str]) -> None:
    padded = (cell.ljust(len(heading)) for cell, heading in zip(cells, headings))
    print("|", " | ".join(padded), "|", flush=True)


def print_headings(headings: Sequence[str]) -> None:
    print_row(headings, headings)
    print_row(["-" * len(heading) for heading in headings], headings)
