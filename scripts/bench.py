#!/usr/bin/env python3
"""Time each solution beside a baseline and the floor, on the same file, and check its answers."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Sequence
from random import Random
from statistics import median

from harness import HarnessError, built
from harness.plan import known
from harness.problem import Framing, Problem, Solved, chosen_problems
from harness.process import Program, Run, run

GROWTH = 10
ROUNDS, ROUNDS_WHEN_GROWN = 15, 5
# A tiny input is over in a millisecond, and takes many more rounds to time.
ROUNDS_WHEN_TINY = 201
HEADINGS = (
    *("Problem", "Input", "Baseline", "Times faster", "Target", "Floor", "MB/s", "Peak MB"),
    *(f"Time at {GROWTH}x", f"Peak MB at {GROWTH}x"),
)


def in_turn(programs: Sequence[Program], given: bytes, answer: bytes, rounds: int) -> list[list[Run]]:
    """Each program's runs. Taking turns spreads the machine's moods over all of them."""
    runs: list[list[Run]] = [[] for _ in programs]
    for _ in range(rounds):
        for program, its_runs in zip(programs, runs):
            its_runs.append(run(program, given))
            if its_runs[-1].status != 0:
                raise HarnessError(f"{program.command[0]} {its_runs[-1].ending()}")
        if runs[0][-1].output != answer:
            raise HarnessError(f"{programs[0].command[0]} gave a wrong answer")
    return runs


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


def measure(problem: Problem) -> list[str]:
    solved = problem.bench(Random(1))
    test = known(problem, "the benchmark", solved)
    given, answer = test.text.encode(), test.expected.encode()
    is_tiny = problem.bench_baseline == "empty"
    name = f"usual-{problem.id}" if problem.bench_baseline == "usual" else problem.bench_baseline
    solution = Program([built(f"bin/{problem.id}")])
    others = [Program([built(f"libexec/{name}")]), Program([built("libexec/floor"), str(len(answer))])]
    rounds = ROUNDS_WHEN_TINY if is_tiny else ROUNDS
    ours, baseline, floor = in_turn([solution, *others], given, answer, rounds)
    speed = len(given) / 1e6 / median(each.elapsed_seconds for each in ours)
    row = [problem.id, problem.bench_input, problem.bench_baseline]
    figures = (ratio(baseline, ours), problem.bench_target, ratio(baseline, floor))
    row += [f"{figure:.{2 if is_tiny else 1}f}" for figure in figures]
    row += ["-" if is_tiny else f"{speed:.{0 if speed > 10 else 1}f}", peak_megabytes(ours)]
    if is_tiny:
        return [*row, "-", "-"]
    large_given, large_answer = grown_file(problem, solved)
    small: list[Run] = []
    large: list[Run] = []
    for _ in range(ROUNDS_WHEN_GROWN):
        small += in_turn([solution], given, answer, 1)[0]
        large += in_turn([solution], large_given, large_answer, 1)[0]
    return [*row, f"{ratio(large, small):.1f}x", peak_megabytes(large)]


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
        print(f"bench.py: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
