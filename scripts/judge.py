#!/usr/bin/env python3
"""Judge a solution, and on a failure shrink the input that shows it. Or judge a whole class."""

from __future__ import annotations

import argparse
import os
import shlex
import signal
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import chain
from pathlib import Path

from harness import HarnessError
from harness.excerpt import counted, visible
from harness.judging import writing
from harness.judging.building.compiler import Compilers
from harness.judging.building.submission import SUFFIXES
from harness.judging.classroom import judge_all
from harness.judging.finding.folder import Folder, Reference
from harness.judging.finding.handed_in import gather
from harness.judging.finding.layout import find_tests
from harness.judging.finding.suite import Suite
from harness.judging.reporting.report import NOT_JUDGED, Report, show_progress
from harness.judging.reporting.roster import as_table
from harness.judging.trial import Settings, Trial
from harness.problem import Task, load_problem, problem_ids
from harness.process import Stopped, stop_at_signals
from harness.verdict import as_bytes

NAME = os.environ.get("GRUNDY_JUDGE_NAME", sys.argv[0])


def time_limit(text: str) -> float:
    if not 0.01 <= float(text) <= 600:
        raise argparse.ArgumentTypeError("expected 0.01 to 600 seconds")
    return float(text)


def memory_limit(text: str) -> int:
    if not 4 <= int(text) <= 2048:
        raise argparse.ArgumentTypeError("expected 4 to 2048 megabytes")
    return int(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog=NAME,
        description=__doc__,
        epilog="Exit status: 0 if all are AC, 1 for any other verdict, 2 if nothing was judged.",
    )
    add = parser.add_argument
    add("id", help="a problem, such as hdu1847, or a folder of tests")
    add("files", nargs="*", type=Path, metavar="file", help="source, an executable or a folder")
    add("--seed", type=int, default=1, help="picks the random cases (default: 1)")
    add("--time-limit", type=time_limit, metavar="SECONDS", help="in place of the problem's limit")
    add("--memory-limit", type=memory_limit, metavar="MB", help="in place of the problem's limit")
    add("--reference", type=Path, metavar="FILE", help="a program that answers a folder's inputs")
    add("--ignore-case", action="store_true", help="for a folder's answers, take Yes for YES")
    add(
        "--bits",
        type=int,
        choices=(32, 64),
        help="for C and C++ (default: 32; on a folder, either)",
    )
    add("--sanitize", action="store_true", help="build C or C++ to catch overflow and bad indexes")
    add("--no-shrink", action="store_true", help="report the first failing input as it is")
    add("--save", type=Path, metavar="DIR", help="write the failing input and its answer there")
    add("--json", action="store_true", help="print each report as a JSON object on one line")
    add("--csv", type=Path, metavar="FILE", help="write the table for a spreadsheet too")
    add("--export", type=Path, metavar="DIR", help="judge nothing, but write the tests there")
    add("--most", type=int, metavar="N", help="export at most that many tests (default: 100)")
    # Only the intermixed parser takes files after an option, and only the other one takes "--".
    arguments = parser.parse_args() if "--" in sys.argv else parser.parse_intermixed_args()
    arguments.is_folder = arguments.id.lower() not in problem_ids() and os.path.isdir(arguments.id)
    if bool(arguments.files) == bool(arguments.export):
        parser.error("give either a file to judge or --export DIR")
    if arguments.most is not None and not arguments.export:
        parser.error("--most needs --export")
    for option, is_given in (
        ("--reference", arguments.reference),
        ("--ignore-case", arguments.ignore_case),
    ):
        if is_given and not arguments.is_folder:
            parser.error(f"{option} needs a folder of tests, and {arguments.id} does not name one")
    if arguments.is_folder and arguments.most is not None:
        parser.error("--most needs a problem's id; a folder's tests are all exported")
    if arguments.csv and arguments.csv.suffix.lower() in SUFFIXES:
        parser.error(f"--csv would write over {arguments.csv}; give it a name like results.csv")
    if arguments.csv and not arguments.csv.parent.is_dir():
        parser.error(f"--csv needs the folder {arguments.csv.parent}, which is not there")
    return arguments


def as_operand(path: Path | str) -> str:
    return f"./{path}" if str(path).startswith("-") else str(path)


def blank_report(arguments: argparse.Namespace, task: Task, file: Path) -> Report:
    options = {
        "--seed": None if arguments.is_folder else str(arguments.seed),
        "--reference": arguments.reference and as_operand(arguments.reference),
        "--time-limit": arguments.time_limit and f"{arguments.time_limit:g}",
        "--memory-limit": arguments.memory_limit,
        "--ignore-case": arguments.ignore_case,
        "--bits": arguments.bits,
        "--sanitize": arguments.sanitize,
        "--no-shrink": arguments.no_shrink,
    }
    words = [NAME, as_operand(task.id), as_operand(file)]
    for option, value in options.items():
        if value:
            words += [option] if value is True else [option, str(value)]
    return Report(task.id, arguments.seed, shlex.join(words))


def apply_options(arguments: argparse.Namespace, task: Task, tests: writing.TestsInUse) -> None:
    """Sets the limits, and refuses a place to write before any work is done."""
    task.megabytes = arguments.memory_limit or task.megabytes
    if arguments.time_limit:
        task.seconds, task.time_grows_with_input = arguments.time_limit, False
    if arguments.csv:
        writing.check_csv(arguments.csv, tests)
    if arguments.save:
        writing.check_folder("--save", arguments.save, tests)
    if arguments.export:
        writing.check_export(arguments.export, tests)


def load_suite(arguments: argparse.Namespace) -> Suite:
    if "/" in arguments.id:
        raise HarnessError(f"{arguments.id} is not a folder")
    problem = load_problem(arguments.id)
    apply_options(arguments, problem, writing.TestsInUse(problem.folder, problem.stored()))
    return Suite(problem, arguments.seed)


def load_folder(
    arguments: argparse.Namespace, compilers: Compilers, judged: Sequence[Path]
) -> Folder:
    task, layout = Task(arguments.id), find_tests(Path(arguments.id), judged)
    task.ignores_letter_case = arguments.ignore_case
    apply_options(arguments, task, writing.TestsInUse(Path(arguments.id), layout.files()))
    show_progress("gathering the answers")
    reference = Reference(arguments.reference, task, compilers) if arguments.reference else None
    return Folder(layout, task, reference)


@contextmanager
def loaded(arguments: argparse.Namespace, judged: Sequence[Path]) -> Iterator[Settings]:
    with tempfile.TemporaryDirectory(prefix="grundy-") as scratch:
        is_ours = not arguments.is_folder
        compilers = Compilers(Path(scratch), arguments.bits or (32 if is_ours else None))
        try:
            suite = load_suite(arguments) if is_ours else load_folder(arguments, compilers, judged)
            yield Settings(suite, compilers, arguments.sanitize, not arguments.no_shrink)
        finally:
            show_progress("")


def export(arguments: argparse.Namespace) -> int:
    with loaded(arguments, judged=[]) as settings:
        suite = settings.suite
        tests = suite.for_export(arguments.most) if isinstance(suite, Suite) else suite.tests
    writing.export(tests, arguments.export)
    sys.stderr.writelines(f"note: {note}\n" for note in suite.notes)
    for number, test in enumerate(tests if arguments.is_folder else [], 1):
        print(f"{number}.in is {visible(test.source)}")
    print(f"Wrote {counted(len(tests), 'test')} to {arguments.export}")
    return 0


def print_text(text: str) -> None:
    sys.stdout.buffer.write(as_bytes(f"{text}\n"))
    sys.stdout.flush()


def judge(arguments: argparse.Namespace) -> int:
    is_class = len(arguments.files) > 1 or arguments.files[0].is_dir()
    files, passed_over = gather(arguments.files) if is_class else (arguments.files, [])
    if arguments.json:
        sys.stderr.writelines(f"{line}\n" for line in passed_over)
    with loaded(arguments, files) as settings:
        new_report = partial(blank_report, arguments, settings.suite.problem)
        if is_class:
            reports = judge_all(settings, files, new_report)
        else:
            reports = {files[0]: new_report(files[0])}
            Trial(settings, files[0], reports[files[0]], show_progress).judge(is_alone=True)
    for report in reports.values():
        report.notes += settings.suite.notes
    try:
        # Each says which older files it kept.
        for note in chain(
            writing.write_csv(reports, arguments.csv) if arguments.csv else [],
            writing.save(reports, arguments.save, is_class) if arguments.save else [],
        ):
            print(f"note: {visible(note)}", file=sys.stderr)
    finally:
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
        if arguments.json:
            # One at a time, as each holds a whole input.
            for file, report in reports.items():
                print_text(report.as_json(file if is_class else None))
        elif is_class:
            footnotes = passed_over + settings.suite.notes
            print_text(as_table(reports, footnotes, has_names=arguments.is_folder))
        else:
            print_text(reports[files[0]].as_text())
    verdicts = {report.verdict for report in reports.values()}
    return 0 if verdicts == {"AC"} else 2 if verdicts == {NOT_JUDGED} else 1


def main() -> int:
    arguments = parse_arguments()
    stop_at_signals()
    try:
        return export(arguments) if arguments.export else judge(arguments)
    except (HarnessError, OSError) as error:
        print(f"{Path(NAME).name}: {error}", file=sys.stderr)
        return 2
    except Stopped as stop:
        return 128 + int(stop.args[0])


if __name__ == "__main__":
    sys.exit(main())
