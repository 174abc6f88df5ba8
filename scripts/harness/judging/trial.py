"""Judges one file: builds it, finds a failure, shrinks that and explains it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from ..process import Program
from ..verdict import Attempt, Test, attempt
from . import Caution, CompileError
from .compiler import Compilers
from .diagnose import CaseDiagnosis, Diagnosis
from .folder import Folder
from .managed import PYTHON_2, PYTHON_2_NOTE
from .report import Report
from .sanitizer import finding
from .shrink import Shrinker
from .submission import Submission
from .suite import Suite

SHRINK_RUNS = 600
MOST_KEPT_OUTPUT = 100_000
# What Windows gives a program unless it is linked to have more.
SMALL_STACK_KILOBYTES = 1024
STACK_NOTE = Caution(
    "it needs more than 1 MB of stack, and HDU's stack may be far smaller than this one; "
    "make large arrays global, and deep recursion a loop"
)
SKIPPED_NOTE = Caution("the sanitizer pass was skipped, as it cannot be built here")


@dataclass(frozen=True)
class Settings:
    """What all the files of one run share."""

    suite: Suite | Folder
    compilers: Compilers
    sanitize: bool
    shrink: bool


class Trial:
    def __init__(
        self, settings: Settings, path: Path, report: Report, progress: Callable[[str], None]
    ) -> None:
        self.settings, self.report, self.progress = settings, report, progress
        self.suite, self.problem = settings.suite, settings.suite.problem
        self.program = Program([], self.problem.seconds, self.problem.megabytes)
        self.submission = Submission(
            path, self.problem, self.program, settings.compilers, report.notes
        )
        self.watches_stack = False

    def compiles(self) -> bool:
        self.progress("compiling")
        try:
            self.program = self.submission.build(self.settings.sanitize)
        except CompileError as error:
            self.report.verdict, self.report.errors = "CE", str(error)
            self.note_python_2()
            return False
        self.watches_stack = bool(self.submission.native) and self.problem.is_hdu
        return True

    def note_python_2(self) -> None:
        if self.submission.path.suffix.lower() == ".py" and PYTHON_2.search(self.report.errors):
            self.report.notes.append(PYTHON_2_NOTE)

    def try_on(self, test: Test) -> Attempt:
        """The small stack comes first, so watching for it costs a right program no extra run."""
        if not self.watches_stack:
            return attempt(self.problem, self.program, test)
        cramped = replace(self.program, stack_kilobytes=SMALL_STACK_KILOBYTES)
        result = attempt(self.problem, cramped, test)
        if result.verdict == "RE":
            result = attempt(self.problem, self.program, test)
            if result.verdict == "AC":
                self.watches_stack = False
                self.report.notes.append(STACK_NOTE)
        return result

    def first_failure(self, tests: Iterable[Test]) -> Attempt | None:
        for test in tests:
            self.progress(f"{self.report.cases} cases passed; now {test.source}")
            result = self.try_on(test)
            if result.verdict != "AC":
                return result
            self.report.cases += len(test.cases) or 1
            self.report.seconds = max(self.report.seconds, result.run.cpu_seconds)
            self.report.kilobytes = max(self.report.kilobytes, result.run.kilobytes)
        return None

    def failure_of_build(self) -> Attempt | None:
        self.report.cases = 0
        if isinstance(self.suite, Folder):
            return self.first_failure(self.suite.tests)
        stored = self.first_failure(self.suite.stored())
        if stored is None:
            return self.first_failure(self.suite.generated())
        # A small case that fails alike is a better start than any shrinking could reach.
        looks_further = self.settings.shrink and stored.verdict != "TLE"
        small = self.first_failure(self.suite.small()) if looks_further else None
        return small if small and small.verdict == stored.verdict else stored

    def find_failure(self) -> Attempt | None:
        """Where the chosen compiler makes no 32-bit programs, another one's is judged as well."""
        failure = self.failure_of_build()
        if failure or self.submission.is_narrow or not (narrow := self.submission.other_width()):
            return failure
        self.program = narrow
        return self.failure_of_build()

    def look_for_hidden_faults(self) -> None:
        self.progress("trying the sanitizers")
        if not (program := self.submission.sanitized()):
            self.report.notes.append(SKIPPED_NOTE)
            return
        for test in self.suite.for_sanitizers():
            result = attempt(self.problem, program, test)
            if fault := finding(result.run.errors):
                self.report.notes.append(
                    Caution(f"{fault}; it did no harm here, but may on the judge")
                )
            if result.verdict != "AC":
                break

    def conclude(self, failure: Attempt | None) -> None:
        if failure is None:
            if self.submission.native:
                self.look_for_hidden_faults()
            return
        if isinstance(self.suite, Folder):
            self.report.test = failure.test.source
            diagnosis = Diagnosis(self.program, self.submission, failure)
        else:
            shrinker = Shrinker(self.suite, self.program, SHRINK_RUNS)
            if self.settings.shrink:
                self.progress(f"{failure.verdict} on {failure.test.source}; shrinking the input")
                failure = shrinker.shrink(failure)
            diagnosis = CaseDiagnosis(shrinker, self.submission, failure, self.settings.shrink)
        report, result, test = self.report, failure.run, failure.test
        report.verdict, report.input, report.expected = failure.verdict, test.text, test.expected
        report.seconds, report.kilobytes = result.cpu_seconds, result.kilobytes
        report.got = result.output[:MOST_KEPT_OUTPUT].decode(errors="backslashreplace")
        report.errors = result.errors[:MOST_KEPT_OUTPUT] if failure.verdict == "RE" else ""
        self.note_python_2()
        report.remarks, report.why = diagnosis.remarks(), diagnosis.explanation()
        report.excerpts = diagnosis.excerpts()
