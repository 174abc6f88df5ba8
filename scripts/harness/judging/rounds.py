"""Runs a file's programs on the tests. Before one fails, the judge's other choices are tried."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain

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
LONGEST_SMALL_INPUT = 10_000
Progress = Callable[[str], None]


class SlowInCompany(Exception):
    """A busy machine can make a right program slow, so a TLE counts only when it runs alone."""


def words_right(task: Task, failure: Attempt) -> float:
    """How much a program had printed when a limit stopped it is luck, so that counts as none."""
    if failure.run.limit_passed != "none":
        return 0
    outputs = as_bytes(failure.test.expected), failure.run.output
    difference = first_difference(*outputs, task.ignores_letter_case)
    return difference.words_before if difference else math.inf


def may_be_cost_of_filling(failure: Attempt) -> bool:
    """A merge sort with a large local array fills all of that at each call."""
    return failure.verdict in ("TLE", "MLE") and len(failure.test.text) > LONGEST_SMALL_INPUT


@dataclass(frozen=True)
class Way:
    """One build, with one form of all the inputs. One way must pass all of the tests."""

    candidate: Candidate
    is_as_saved: bool

    def choices(self) -> list[str]:
        form = "the inputs as they were saved" if self.is_as_saved else "a last line end added"
        return [*self.candidate.choices(), form]

    def apart_from(self, other: Way) -> str:
        """Such as "64 bits and -O2"."""
        return " and ".join(choice for choice in self.choices() if choice not in other.choices())


class Round:
    """One way on the tests, up to its first failure."""

    def __init__(self, way: Way, task: Task, is_alone: bool, cases: int) -> None:
        self.way, self.task, self.is_alone = way, task, is_alone
        self.failure: Attempt | None = None
        self.cases, self.words, self.seconds, self.kilobytes = cases, 0.0, 0.0, 0
        self.watches_stack = task.is_hdu and way.candidate.as_native() is not None
        self.needs_stack = False

    def try_on(self, test: Test) -> Attempt:
        """The small stack comes first, so watching for it costs a right program no extra run."""
        program, is_as_saved = self.way.candidate.program, self.way.is_as_saved
        stack = SMALL_STACK_KILOBYTES if self.watches_stack and not self.needs_stack else 0
        result = attempt(self.task, replace(program, stack_kilobytes=stack), test, is_as_saved)
        if stack and result.verdict == "RE":
            result = attempt(self.task, program, test, is_as_saved)
            self.needs_stack = result.verdict == "AC"
        if result.verdict == "TLE" and not self.is_alone:
            raise SlowInCompany
        return result

    def run_on(self, tests: Iterable[Test], progress: Progress) -> None:
        for test in tests:
            progress(f"{counted(self.cases, 'case')} passed; now {test.source}")
            result = self.try_on(test)
            if result.verdict != "AC":
                self.failure, self.words = result, words_right(self.task, result)
                return
            self.cases += len(test.cases) or 1
            self.seconds = max(self.seconds, result.run.cpu_seconds)
            self.kilobytes = max(self.kilobytes, result.run.kilobytes)

    def reach(self) -> tuple[int, float, bool]:
        """The cases that it passed, the words that it then had right, and if it ran to its end."""
        return self.cases, self.words, not (self.failure and self.failure.run.has_failed())

    def ending(self) -> str:
        failure = self.failure
        return f"{failure.verdict} on {visible(failure.test.source)}" if failure else "AC"

    def fate_beside(self, other: Round) -> str:
        return f"{self.way.apart_from(other.way)} it gets {self.ending()}"


class Contest:
    """A round for each way, until one passes all of the tests."""

    def __init__(
        self, first: Candidate, suite: Suite | Folder, is_alone: bool, progress: Progress
    ) -> None:
        self.first, self.suite, self.is_alone, self.progress = first, suite, is_alone, progress
        self.rounds: list[Round] = []
        self.had_luck = False
        for candidate in chain([first], first.alternatives()):
            failure = self.play(Way(candidate, is_as_saved=False))
            # On any other test the forms are the same, and a second run would be a second guess.
            if failure and failure.test.gained_line_end:
                failure = self.play(Way(candidate, is_as_saved=True))
            if not failure:
                break

    @property
    def best(self) -> Round:
        """The one that passed, or else got furthest. The earlier one wins a tie."""
        return max(self.rounds, key=Round.reach)

    def play(self, way: Way) -> Attempt | None:
        """A later way starts where the best one stopped, so a wrong program costs one more run."""
        played = None
        if self.rounds and (stopped := self.best.failure):
            played = self.round_of(way, [stopped.test], self.best.cases)
        if not played or played.reach() > self.best.reach():
            played = self.round_of(way, self.suite.in_order())
        # In a later build, a variable that is never set may be 0 by luck.
        later = None if way.candidate is self.first else way.candidate.as_native()
        if later and not played.failure and (filled := later.filled()):
            checked = self.round_of(Way(filled, way.is_as_saved), self.suite.in_order())
            if checked.failure and not may_be_cost_of_filling(checked.failure):
                played, self.had_luck = checked, True
        self.rounds.append(played)
        return played.failure

    def round_of(self, way: Way, tests: Iterable[Test], cases_before: int = 0) -> Round:
        played = Round(way, self.suite.problem, self.is_alone, cases_before)
        played.run_on(tests, self.progress)
        return played

    def level_programs(self) -> list[Program]:
        """The best, and any that get just as far. Any of them may fail by a choice alone."""
        return [x.way.candidate.program for x in self.rounds if x.reach() == self.best.reach()]

    def warnings(self) -> Iterator[str]:
        """The choices that a passing program needed."""
        best = self.best
        if best.failure:
            return
        if best.way.candidate is not self.first:
            yield Caution(f"it needs {self.changes()}; with {self.rounds[0].fate_beside(best)}")
        if best.way.is_as_saved and (with_line_end := self.rounds[-2].failure):
            name = visible(with_line_end.test.source)
            yield Caution(f"it passes {name} only as it was saved, with no last line end")

    def remarks(self) -> Iterator[str]:
        """How the other ways of a failing program fared, where that was otherwise."""
        if self.had_luck:
            yield Caution("Another build passes, but only by luck: it reads an unset variable.")
        if self.best.way.candidate is not self.first:
            yield f"This is the build with {self.changes()}, which got furthest."
        for each in self.rounds:
            if each.ending() != self.best.ending():
                yield f"With {each.fate_beside(self.best)}."

    def changes(self) -> str:
        return self.best.way.apart_from(replace(self.best.way, candidate=self.first))
