"""Runs a file's programs on the tests. Before one fails, the judge's other choices are tried."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from ..difference import first_difference
from ..excerpt import counted, visible
from ..problem import Task
from ..process import Program
from ..verdict import Attempt, Test, as_bytes, attempt
from .building.candidates import Candidate
from .building.caution import Caution
from .finding.folder import Folder
from .finding.suite import Suite

# What Windows gives a program unless it is linked to have more.
SMALL_STACK_KILOBYTES = 1024
STACK_NOTE = Caution(
    "it needs more than 1 MB of stack, and HDU's stack may be far smaller than this one; "
    "make large arrays global, and deep recursion a loop"
)


class SlowInCompany(Exception):
    """A busy machine can make a right program slow, so a TLE counts only when it runs alone."""


def reach(task: Task, failure: Attempt) -> tuple[float, bool]:
    """How many words it had right, and whether it then ran to its end."""
    outputs = as_bytes(failure.test.expected), failure.run.output
    difference = first_difference(*outputs, task.ignores_letter_case)
    return difference.words_before if difference else math.inf, failure.verdict in ("WA", "PE")


def gets_further(task: Task, later: Attempt, earlier: Attempt) -> bool:
    """Of two failures on one test, the one that gets further is taken for the program's own."""
    # How much a program had printed when a limit stopped it is luck.
    if later.verdict == earlier.verdict and later.run.limit_passed != "none":
        return False
    later_reach, earlier_reach = reach(task, later), reach(task, earlier)
    if later_reach != earlier_reach:
        return later_reach > earlier_reach
    # A failure that went away with the earlier choice was caused by it.
    if later.verdict == earlier.verdict == "RE" and later.is_as_saved != earlier.is_as_saved:
        return later.run.errors != earlier.run.errors
    return later.verdict != earlier.verdict


class Round:
    """One program on the tests, up to its first failure."""

    def __init__(self, candidate: Candidate, task: Task, is_alone: bool) -> None:
        self.candidate, self.task, self.is_alone = candidate, task, is_alone
        self.failure: Attempt | None = None
        self.cases, self.seconds, self.kilobytes = 0, 0.0, 0
        self.watches_stack = task.is_hdu and candidate.as_native() is not None
        self.needs_stack = False
        # The names of the tests that it passed without the line end that they had gained.
        self.passed_as_saved: list[str] = []

    def run_once(self, test: Test, is_as_saved: bool) -> Attempt:
        """The small stack comes first, so watching for it costs a right program no extra run."""
        program = self.candidate.program
        if self.watches_stack and not self.needs_stack:
            cramped = replace(program, stack_kilobytes=SMALL_STACK_KILOBYTES)
            result = attempt(self.task, cramped, test, is_as_saved)
            if result.verdict == "RE":
                result = attempt(self.task, program, test, is_as_saved)
                self.needs_stack = result.verdict == "AC"
        else:
            result = attempt(self.task, program, test, is_as_saved)
        if result.verdict == "TLE" and not self.is_alone:
            raise SlowInCompany
        return result

    def try_on(self, test: Test) -> Attempt:
        """Once a program has needed an input as it was saved, it gets the others so first."""
        if not test.gained_line_end:
            return self.run_once(test, is_as_saved=False)
        first = self.run_once(test, is_as_saved=bool(self.passed_as_saved))
        if first.verdict == "AC":
            return first
        second = self.run_once(test, is_as_saved=not first.is_as_saved)
        if second.verdict == "AC":
            return second
        return second if second.is_as_saved and gets_further(self.task, second, first) else first

    def run_on(self, tests: Iterable[Test], progress: Callable[[str], None]) -> None:
        for test in tests:
            progress(f"{counted(self.cases, 'case')} passed; now {test.source}")
            result = self.try_on(test)
            if result.verdict != "AC":
                self.failure = result
                return
            if result.is_as_saved:
                self.passed_as_saved.append(test.source)
            self.cases += len(test.cases) or 1
            self.seconds = max(self.seconds, result.run.cpu_seconds)
            self.kilobytes = max(self.kilobytes, result.run.kilobytes)

    def is_ahead_of(self, earlier: Round) -> bool:
        if not (self.failure and earlier.failure):
            return not self.failure
        if self.cases != earlier.cases:
            return self.cases > earlier.cases
        return gets_further(self.task, self.failure, earlier.failure)

    def ending(self) -> str:
        failure = self.failure
        return f"{failure.verdict} on {visible(failure.test.source)}" if failure else "AC"

    def notes(self) -> Iterator[str]:
        yield from self.candidate.notes(self.task)
        if self.needs_stack:
            yield STACK_NOTE
        if self.passed_as_saved:
            name = visible(self.passed_as_saved[0])
            yield Caution(f"it passes {name} only as it was saved, with no last line end")


class Contest:
    """A round for the first build, and then for each other one, until one passes all the tests."""

    def __init__(
        self,
        first: Candidate,
        suite: Suite | Folder,
        is_alone: bool,
        progress: Callable[[str], None],
    ) -> None:
        self.suite, self.is_alone, self.progress = suite, is_alone, progress
        self.rounds = [self.whole_round(first)]
        # The one that passed, or else got furthest.
        self.best = self.rounds[0]
        alternatives = first.alternatives()
        while self.best.failure and (candidate := next(alternatives, None)):
            rival = self.round_on(self.best.failure.test, candidate)
            # Doing better on that test shows nothing of the tests before it.
            if rival.is_ahead_of(self.best):
                rival = self.whole_round(candidate)
            self.rounds.append(rival)
            if rival.is_ahead_of(self.best):
                self.best = rival

    def whole_round(self, candidate: Candidate) -> Round:
        played = Round(candidate, self.suite.problem, self.is_alone)
        played.run_on(self.suite.in_order(), self.progress)
        return played

    def round_on(self, failed: Test, candidate: Candidate) -> Round:
        """It starts where the best one stopped, so that a wrong program costs only one more run."""
        played = Round(candidate, self.suite.problem, self.is_alone)
        played.cases = self.best.cases
        played.run_on([failed], self.progress)
        return played

    def level_programs(self) -> list[Program]:
        """The best, and any that fail just as it does. Any of them may fail by a choice alone."""
        others = [x for x in self.rounds if x is not self.best and not self.best.is_ahead_of(x)]
        return [each.candidate.program for each in (self.best, *others)]

    def warnings(self) -> Iterator[str]:
        """The choice that a passing program needed."""
        if self.best is not self.rounds[0] and not self.best.failure:
            yield Caution(f"it needs {self.changes()}; with {self.fate_of(self.rounds[0])}")

    def remarks(self) -> Iterator[str]:
        """How the other builds of a failing program fared, where that was otherwise."""
        if self.best is not self.rounds[0]:
            yield f"This is the build with {self.changes()}, which got furthest."
        for each in self.rounds:
            if each.ending() != self.best.ending():
                yield f"With {self.fate_of(each)}."

    def changes(self) -> str:
        return self.best.candidate.apart_from(self.rounds[0].candidate)

    def fate_of(self, other: Round) -> str:
        return f"{other.candidate.apart_from(self.best.candidate)} it gets {other.ending()}"
