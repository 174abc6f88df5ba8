"""Time each solution beside a baseline and the floor, on the same file, and check its answers."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from statistics import median

from . import HarnessError, built
from .plan import known
from .problem import Framing, Problem, Solved, chosen_problems
from .process import Program, Run, run_staged, staged

GROWTH = 10
ROUNDS, GROWN_ROUNDS = 21, 5
# A tiny input is over in a millisecond, and takes many more rounds to time.
TINY_ROUNDS = 201
HEADINGS = (
    *("Problem", "Input", "Baseline", "Times faster", "Target", "Floor", "MB/s", "Peak MB"),
    *(f"Time at {GROWTH}x", f"Peak MB at {GROWTH}x"),
)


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


def peak_megabytes(runs: Sequence[Run]) -> str:
    return f"{max(each.kilobytes for each in runs) / 1024:.1f}"


def grown_file(problem: Problem, solved: list[Solved]) -> tuple[bytes, bytes]:
    if problem.framing is Framing.ONE_CASE:
        solved = [problem.grown(solved[0], GROWTH)]
        text = problem.case_text(solved[0][0])
    else:
        text = "".join(problem.case_text(case) for case, _ in solved) * GROWTH
        solved = solved * GROWTH
    answers = problem.output_text(answer for _, answer in solved)
    return problem.frame(text, len(solved)).encode(), answers.encode()


def growth(problem: Problem, solved: list[Solved], solution: Entrant) -> list[str]:
    given, answer = grown_file(problem, solved)
    with staged(given) as folder:
        small, large = in_turn([solution, Entrant(solution.command, folder, answer)], GROWN_ROUNDS)
    return [f"{ratio(large, small):.1f}x", peak_megabytes(large)]


def measure(problem: Problem) -> list[str]:
    solved = problem.bench(Random(1))
    test = known(problem, "the benchmark", solved)
    is_tiny = problem.bench_baseline == "empty"
    name = f"usual-{problem.id}" if problem.bench_baseline == "usual" else problem.bench_baseline
    with staged(test.text.encode()) as folder:
        entrants = [
            Entrant([built(f"bin/{problem.id}")], folder, test.expected.encode()),
            Entrant([built(f"libexec/{name}")], folder),
            Entrant([built("libexec/floor"), str(len(test.expected))], folder),
        ]
        ours, baseline, floor = in_turn(entrants, TINY_ROUNDS if is_tiny else ROUNDS)
        grown = ["-", "-"] if is_tiny else growth(problem, solved, entrants[0])
    figures = (ratio(baseline, ours), problem.bench_target, ratio(baseline, floor))
    speed = len(test.text) / 1e6 / median(each.elapsed_seconds for each in ours)
    return [
        *(problem.id, problem.bench_input, problem.bench_baseline),
        *(f"{figure:.{2 if is_tiny else 1}f}" for figure in figures),
        *("-" if is_tiny else f"{speed:.{0 if speed >= 10 else 1}f}", peak_megabytes(ours), *grown),
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("id", nargs="?", help="one problem; without it, all of them")
    try:
        problems = chosen_problems(parser.parse_args().id)
        widths = [len(heading) for heading in HEADINGS]
        widths[1] = max(widths[1], *(len(problem.bench_input) for problem in problems))

        def print_row(cells: Sequence[str]) -> None:
            print("|", " | ".join(map(str.ljust, cells, widths)), "|", flush=True)

        print_row(HEADINGS)
        print_row(["-" * width for width in widths])
        for problem in problems:
            print_row(measure(problem))
    except (HarnessError, OSError) as error:
        print(f"bench: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
