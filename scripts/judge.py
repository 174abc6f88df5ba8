#!/usr/bin/env python3
"""Judge a solution, and on a failure shrink the input that shows it."""

from __future__ import annotations

import argparse
import os
import shlex
import signal
import sys
import tempfile
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from random import Random

from harness import HarnessError, built
from harness.diagnose import culprit, explanation, remarks
from harness.plan import asked, in_files, random_files, stored_tests
from harness.problem import Problem, load_problem
from harness.process import Program
from harness.report import Report
from harness.shrink import Shrinker
from harness.toolchain import Builder, CompileError
from harness.verdict import Attempt, Test, attempt

# Where a file holds one case, each run shows less, so there are more of them.
SMALL_FILES = 120
RANDOM_FILES, RANDOM_SINGLE_CASES = 24, 180
SHRINK_RUNS = 600
MOST_KEPT_OUTPUT = 100_000


class Judge:
    def __init__(self, problem: Problem, program: Program, report: Report) -> None:
        self.problem, self.program, self.report = problem, program, report
        self.reference = Program([built(f"bin/{problem.id}")])

    def small_tests(self) -> Iterator[Test]:
        for cases in islice(in_files(self.problem, list(self.problem.small())), SMALL_FILES):
            yield asked(self.problem, "small cases", cases, self.reference)

    def seeded_tests(self) -> Iterator[Test]:
        problem, rng = self.problem, Random(self.report.seed)
        files = RANDOM_FILES if problem.most_cases > 1 else RANDOM_SINGLE_CASES
        for source, solved_files in (
            ("random cases", random_files(problem, rng, problem.largest, files)),
            ("cases at the bounds", problem.bounds(rng)),
        ):
            for solved in solved_files:
                yield asked(problem, source, [case for case, _ in solved], self.reference)

    def first_failure(self, tests: Iterable[Test]) -> Attempt | None:
        for test in tests:
            show_progress(f"{self.report.cases} cases passed; now {test.source}")
            result = attempt(self.problem, self.program, test)
            if result.verdict != "AC":
                return result
            self.report.cases += len(test.cases)
            self.report.seconds = max(self.report.seconds, result.run.cpu_seconds)
            self.report.kilobytes = max(self.report.kilobytes, result.run.kilobytes)
        return None

    def find_failure(self) -> Attempt | None:
        legal = (test for test in stored_tests(self.problem) if self.problem.is_legal(test.cases))
        stored = self.first_failure(legal)
        if stored is None:
            return self.first_failure(chain(self.small_tests(), self.seeded_tests()))
        # A small case that fails alike is a better start than any shrinking could reach.
        small = None if stored.verdict == "TLE" else self.first_failure(self.small_tests())
        return small if small and small.verdict == stored.verdict else stored

    def run(self) -> None:
        failure = self.find_failure()
        if failure is None:
            return
        show_progress(f"{failure.verdict} on {failure.test.source}; shrinking the input")
        shrinker = Shrinker(self.problem, self.program, self.reference, SHRINK_RUNS)
        failure = shrinker.shrink(failure)
        report, result, test = self.report, failure.run, failure.test
        report.verdict, report.input, report.expected = failure.verdict, test.text, test.expected
        report.seconds, report.kilobytes = result.cpu_seconds, result.kilobytes
        report.got = result.output[:MOST_KEPT_OUTPUT].decode(errors="backslashreplace")
        report.errors = result.errors[:MOST_KEPT_OUTPUT] if failure.verdict == "RE" else ""
        report.remarks = remarks(shrinker, failure)
        report.why = explanation(self.problem, test.cases[culprit(failure)])


def show_progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{text:<70}\r", end="", file=sys.stderr, flush=True)


def time_limit(text: str) -> float:
    if not 0.01 <= float(text) <= 600:
        raise argparse.ArgumentTypeError("expected 0.01 to 600 seconds")
    return float(text)


def parse_arguments(name: str) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog=name,
        description=__doc__,
        epilog="Exit status: 0 for AC, 1 for any other verdict, 2 if nothing could be judged.",
    )
    add = parser.add_argument
    add("id", help="a problem, such as hdu1847")
    add("file", type=Path, help="C, C++, Java or Python source, or an executable")
    add("--seed", type=int, default=1, help="picks the random cases (default: 1)")
    add("--time-limit", type=time_limit, metavar="SECONDS", help="in place of the problem's limit")
    add("--sanitize", action="store_true", help="build C or C++ to catch overflow and bad indexes")
    add("--save", type=Path, metavar="DIR", help="write the failing input and its answer there")
    add("--json", action="store_true", help="print the report as one JSON object")
    return parser.parse_args()


def judge(name: str, arguments: argparse.Namespace) -> Report:
    problem = load_problem(arguments.id)
    words = [name, problem.id, str(arguments.file), "--seed", str(arguments.seed)]
    words += ["--time-limit", f"{arguments.time_limit:g}"] if arguments.time_limit else []
    words += ["--sanitize"] * arguments.sanitize
    report = Report(problem.id, arguments.seed, shlex.join(words))
    with tempfile.TemporaryDirectory(prefix="grundy-") as scratch:
        limits = (arguments.time_limit or problem.seconds, problem.megabytes)
        builder = Builder(arguments.file, Path(scratch), *limits, arguments.sanitize, report.notes)
        try:
            show_progress("compiling")
            Judge(problem, builder.build(), report).run()
        except CompileError as error:
            report.verdict, report.errors = "CE", str(error)
        finally:
            show_progress("")
    return report


def save(report: Report, folder: Path) -> None:
    if report.input is not None and report.expected is not None:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / f"{report.problem}.in").write_text(report.input)
        (folder / f"{report.problem}.out").write_text(report.expected)


def main() -> int:
    name = os.environ.get("GRUNDY_JUDGE_NAME", sys.argv[0])
    arguments = parse_arguments(name)
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    try:
        report = judge(name, arguments)
        text = report.as_json() if arguments.json else report.as_text()
        sys.stdout.buffer.write(f"{text}\n".encode(errors="surrogateescape"))
        sys.stdout.flush()
        if arguments.save:
            save(report, arguments.save)
    except (HarnessError, OSError) as error:
        print(f"{Path(name).name}: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0 if report.verdict == "AC" else 1


if __name__ == "__main__":
    sys.exit(main())
