"""Judges one file: builds it, finds a failure, shrinks that and explains it."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from ..once import once
from ..process import Program
from ..verdict import Attempt, attempt
from .building.candidates import Candidate, NativeCandidate
from .building.caution import Caution
from .building.compiler import RUBBISH, CompileError, Compilers
from .building.managed import PYTHON_2, PYTHON_2_NOTE
from .building.submission import Submission
from .explaining.diagnose import CaseDiagnosis, Diagnosis
from .explaining.sanitizer import finding
from .explaining.shrink import Shrinker
from .finding.folder import Folder
from .finding.suite import Suite
from .reporting.report import Report
from .rounds import Contest, Progress

SHRINK_RUNS = 600
MOST_KEPT_OUTPUT = 100_000
SKIPPED_NOTE = Caution("the sanitizer pass was skipped, as it cannot be built here")
UNFILLED_NOTE = "the check for unset variables was skipped, as it cannot be built here"
STACK_NOTE = Caution(
    "it needs more than 1 MB of stack, and HDU's stack may be far smaller than this one; "
    "make large arrays global, and deep recursion a loop"
)


@dataclass(frozen=True)
class Settings:
    """What all the files of one run share."""

    suite: Suite | Folder
    compilers: Compilers
    sanitize: bool
    shrink: bool


class Trial:
    def __init__(self, settings: Settings, path: Path, report: Report, progress: Progress) -> None:
        self.settings, self.path, self.report, self.progress = settings, path, report, progress
        self.suite, self.problem = settings.suite, settings.suite.problem

    @once
    def built(self) -> Candidate | None:
        """Nothing after a compile error, which it reports."""
        self.progress("compiling")
        limits = Program([], self.problem.seconds, self.problem.megabytes)
        submission = Submission(
            self.path, self.problem, limits, self.settings.compilers, self.report.notes
        )
        try:
            return submission.build(self.settings.sanitize)
        except CompileError as error:
            self.report.verdict, self.report.errors = "CE", str(error)
            return None

    def judge(self, is_alone: bool) -> None:
        """After SlowInCompany it may be called again."""
        if first := self.built():
            self.run_tests(first, is_alone)
        if self.path.suffix.lower() == ".py" and PYTHON_2.search(self.report.errors):
            self.report.notes.append(PYTHON_2_NOTE)

    def contest_from(self, first: Candidate, is_alone: bool) -> Contest:
        contest = Contest(first, self.suite, is_alone, self.progress)
        contest.play_until_one_passes()
        return contest

    def run_tests(self, first: Candidate, is_alone: bool) -> None:
        contest = self.contest_from(first, is_alone)
        warnings = list(contest.warnings())
        native = contest.best.way.candidate.as_native()
        if native and not contest.best.failure and (narrow := native.also_required()):
            contest = self.contest_from(narrow, is_alone)
            warnings += contest.warnings()
        best, report = contest.best, self.report
        report.cases, report.seconds, report.kilobytes = best.cases, best.seconds, best.kilobytes
        report.notes += [*dict.fromkeys(warnings), *best.way.candidate.notes(self.problem)]
        if best.needs_stack:
            report.notes.append(STACK_NOTE)
        if best.failure:
            self.explain(best.failure, contest)
        elif native := best.way.candidate.as_native():
            self.look_for_hidden_faults(native, best.way.is_as_saved)

    def look_for_hidden_faults(self, native: NativeCandidate, is_as_saved: bool) -> None:
        if not native.filled(RUBBISH):
            self.report.notes.append(UNFILLED_NOTE)
        self.progress("trying the sanitizers")
        if not (program := native.sanitized()):
            self.report.notes.append(SKIPPED_NOTE)
            return
        for test in self.suite.for_sanitizers():
            result = attempt(self.problem, program, test, is_as_saved)
            if fault := finding(result.run.errors):
                self.report.notes.append(
                    Caution(f"{fault}; it did no harm here, but may on the judge")
                )
            if result.verdict != "AC":
                break

    def explain(self, failure: Attempt, contest: Contest) -> None:
        candidate = contest.best.way.candidate
        if isinstance(self.suite, Folder):
            self.report.test = failure.test.source
            diagnosis = Diagnosis(self.problem, candidate, failure)
        else:
            shrinker = Shrinker(self.suite, contest.level_programs(), SHRINK_RUNS)
            if self.settings.shrink:
                self.progress(f"{failure.verdict} on {failure.test.source}; shrinking the input")
                failure = shrinker.shrink(failure)
            diagnosis = CaseDiagnosis(shrinker, candidate, failure, self.settings.shrink)
        report, result, test = self.report, failure.run, failure.test
        report.verdict, report.input, report.expected = failure.verdict, test.text, test.expected
        report.seconds, report.kilobytes = result.cpu_seconds, result.kilobytes
        report.got = result.output[:MOST_KEPT_OUTPUT].decode(errors="backslashreplace")
        report.errors = result.errors[:MOST_KEPT_OUTPUT] if failure.verdict == "RE" else ""
        report.remarks = [*diagnosis.remarks(), *contest.remarks()]
        report.why, report.excerpts = diagnosis.explanation(), diagnosis.excerpts()
