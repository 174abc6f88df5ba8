"""Time both forms of each solution, sg.h, three periods and a `grundy check`, beside baselines."""

from __future__ import annotations

import argparse
import shutil
import subprocess
import sys
from collections.abc import Sequence
from random import Random
from statistics import geometric_mean, median

from . import ROOT, HarnessError, built
from .bench_sg import print_tables
from .excerpt import counted
from .forms import compiled, short_source
from .pages import SOURCE
from .plan import known
from .problem import Framing, Problem, Solved, chosen_problems
from .process import Run, staged
from .timing import Entrant, in_turn, print_headings, print_row, ratio

GROWTH = 10
ROUNDS, GROWN_ROUNDS = 21, 5
# A tiny input is over in a millisecond, and takes many more rounds to time.
TINY_ROUNDS = 201
# docs/performance.md leaves out four of these columns. Floor is the ratio for a program that only
# reads the bytes, and writes as many as the answer has. MB/s is the input that the tuned form reads
# each second. The last two are its time on a longer input, as a multiple, and its memory then.
HEADINGS = (
    *("Problem", "Input", "Baseline", "Tuned", "Short", "Floor", "MB/s", "Peak MB"),
    *(f"Time at {GROWTH}x", f"Peak MB at {GROWTH}x"),
)
# The periods and preperiods are from Achim Flammenkamp's table of octal games.
PERIODS = {"16": (149459, 105351), "56": (144, 326640), "127": (4, 46578)}
PERIOD_HEADINGS = ("Octal game", "Values needed", "Seconds", "Times faster")
PLAIN_VALUES, PERIOD_ROUNDS = 40_000, 5
CHECK_HEADINGS = ("Claim checked", "Inputs", "Seconds", "Times faster", "Peak MB")
CHECKED_SIZES, CHECK_ROUNDS = range(1, 6), 7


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


def measure(problem: Problem) -> tuple[list[str], list[float]]:
    """Its row, and how many times faster than the baseline each form is."""
    solved = problem.bench(Random(1))
    test = known(problem, "the benchmark", solved)
    is_tiny = problem.bench_baseline == "empty"
    name = f"usual-{problem.id}" if problem.bench_baseline == "usual" else problem.bench_baseline
    with staged(test.text.encode()) as folder:
        commands = [[built(f"bin/{problem.id}")]]
        if source := short_source(problem.id):
            commands.append(compiled(source, folder / "short").command)
        forms = [Entrant(command, folder, test.expected.encode()) for command in commands]
        yardsticks = [
            Entrant([built(f"libexec/{name}")], folder),
            Entrant([built("libexec/floor"), str(len(test.expected))], folder),
        ]
        *ours, baseline, floor = in_turn(forms + yardsticks, TINY_ROUNDS if is_tiny else ROUNDS)
        grown = ["-", "-"] if is_tiny else growth(problem, solved, forms[0])
    ratios = [ratio(baseline, runs) for runs in ours]
    figures = [f"{each:.{2 if is_tiny else 1}f}" for each in (*ratios, ratio(baseline, floor))]
    figures[1:-1] = figures[1:-1] or ["-"]
    speed = len(test.text) / 1e6 / median(each.elapsed_seconds for each in ours[0])
    row = [problem.id, problem.bench_input, problem.bench_baseline, *figures]
    row += ["-" if is_tiny else f"{speed:.{0 if speed >= 10 else 1}f}", peak_megabytes(ours[0])]
    return row + grown, [] if is_tiny else ratios


def measure_period(digits: str) -> list[str]:
    """The plain table would take minutes, so a short one is timed. Its time grows as the square."""
    period, preperiod = PERIODS[digits]
    needed = 2 * (period + preperiod) + len(digits)
    answer = f"period {period}, preperiod {preperiod}, proved\nby the Guy-Smith theorem\n"
    with staged(b"") as folder:
        entrants = [
            Entrant([built("bin/grundy"), "period", f"octal:0.{digits}"], folder, answer.encode()),
            Entrant([built("libexec/octal"), digits, str(PLAIN_VALUES)], folder),
        ]
        ours, plain = in_turn(entrants, PERIOD_ROUNDS)
    seconds = median(each.elapsed_seconds for each in ours)
    times = ratio(plain, ours) * (needed / PLAIN_VALUES) ** 2
    return [f"0.{digits}", str(needed), f"{seconds:.2f}", f"{times:.0f}"]


def measure_check() -> list[str]:
    """Staircase Nim as the practice page has it. Our time includes compiling it."""
    inputs = sum(10**size for size in CHECKED_SIZES)
    ranges = "".join(f"  {counted(n, 'number')} from 0 to 9\n" for n in CHECKED_SIZES)
    # With up to two odd stairs, one input in ten is lost. With none, all ten are.
    lost = 10 + (inputs - 10) // 10
    tested = "claims tested: claims_win\n"
    outcomes = f"for the first player, {inputs - lost} won, {lost} lost and 0 drawn\n"
    answer = f"the claim holds on {inputs} inputs\n{ranges}{tested}{outcomes}not proved\n"
    page = (ROOT / "docs/practice.md").read_text(encoding="utf-8")
    with staged(b"") as folder:
        game, plain = folder / "stairs.c", folder / "plain"
        game.write_text({name: text for text, name in SOURCE.findall(page)}[game.name])
        source = ROOT / "scripts/harness/baselines/stairs.cpp"
        subprocess.run(["c++", "-std=c++11", "-O2", source, "-o", plain], check=True)
        command = [built("bin/grundy"), "check", str(game), f"--size={CHECKED_SIZES[-1]}", "--to=9"]
        entrants = [
            Entrant(command, folder, answer.encode()),
            Entrant([str(plain)], folder, f"{inputs}\n".encode()),
        ]
        ours, theirs = in_turn(entrants, CHECK_ROUNDS)
    seconds = median(each.elapsed_seconds for each in ours)
    figures = [f"{seconds:.2f}", f"{ratio(theirs, ours):.1f}", peak_megabytes(ours)]
    return ["Staircase Nim", str(inputs), *figures]


def print_solutions(problems: Sequence[Problem]) -> None:
    widest = max(len(problem.bench_input) for problem in problems)
    headings = [HEADINGS[0], HEADINGS[1].ljust(widest), *HEADINGS[2:]]
    print_headings(headings)
    timed = []
    for problem in problems:
        row, ratios = measure(problem)
        print_row(row, headings)
        timed += [ratios] if ratios else []
    if len(timed) > 1:
        means = [f"{geometric_mean(column):.1f}" for column in zip(*timed)]
        row = ["Mean", f"geometric, of the {len(timed)} with large inputs", "", *means]
        print_row(row + [""] * len(headings), headings)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("id", nargs="?", help="one problem; without it, all, sg.h and grundy")
    name = parser.parse_args().id
    try:
        print_solutions(chosen_problems(name))
        if not name:
            print()
            print_tables()
            print()
            print_headings(PERIOD_HEADINGS)
            for digits in PERIODS:
                print_row(measure_period(digits), PERIOD_HEADINGS)
            print()
            if shutil.which("c++"):
                print_headings(CHECK_HEADINGS)
                print_row(measure_check(), CHECK_HEADINGS)
            else:
                print("skipped: the baseline of `grundy check` needs a C++ compiler, as c++")
    except (HarnessError, OSError, subprocess.CalledProcessError) as error:
        print(f"bench: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
