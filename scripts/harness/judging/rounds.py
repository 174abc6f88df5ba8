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
from .building.compiler import RUBBISH
from .finding.folder import Folder
from .finding.suite import Suite

# What Windows gives a program unless it is linked to have more.
SMALL_STACK_KILOBYTES = 1024
UNSET_VARIABLE = (
    Caution(
        "It reads a variable that was never set. "
        "Like any local variable, a local array does not start at zero."
    ),
    "It may pass on your machine by luck. Here each local variable held rubbish until it was set.",
)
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
        # It passed all of the tests, and this is how it then failed with rubbish.
        self.had_luck = False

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

    def reach(self) -> tuple[bool, int, float, bool]:
        """How far it got. To pass only by luck is to get further than any plain failure."""
        has_passed = not self.failure or self.had_luck
        ran_to_its_end = not (self.failure and self.failure.run.has_failed())
        return has_passed, self.cases, self.words, ran_to_its_end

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
        # The test that made the latest build try the inputs as they were saved.
        self.failed_with_line_end: Test | None = None

    def play_until_one_passes(self) -> None:
        for candidate in chain([self.first], self.first.alternatives()):
            # Once luck is known, a build that cannot be checked would only pass by it again.
            if self.rounds and self.best.had_luck and not candidate.filled(RUBBISH):
                continue
            failure = self.play(Way(candidate, is_as_saved=False))
            # On any other test the forms are the same, and a second run would be a second guess.
            if failure and failure.test.gained_line_end:
                self.failed_with_line_end = failure.test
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
        if not played.failure:
            played = self.failure_with_rubbish(way) or played
        self.rounds.append(played)
        return played.failure

    def failure_with_rubbish(self, way: Way) -> Round | None:
        """A way that has passed runs again, as a variable that is never set may be 0 by luck."""
        if not (filled := way.candidate.filled(RUBBISH)):
            return None
        played = self.round_of(replace(way, candidate=filled), self.suite.in_order())
        if played.failure:
            played.had_luck = filled.blames_the_rubbish(self.suite.problem, played.failure)
        return played if played.had_luck else None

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
        if best.way.is_as_saved and self.failed_with_line_end:
            name = visible(self.failed_with_line_end.source)
            yield Caution(f"it passes {name} only as it was saved, with no last line end")

    def remarks(self) -> Iterator[str]:
        """How the other ways of a failing program fared, where that was otherwise."""
        if self.best.had_luck:
            yield from UNSET_VARIABLE
            return
        if self.best.way.candidate is not self.first:
            yield f"This is the build with {self.changes()}, which got furthest."
        for each in self.rounds:
            if each.ending() != self.best.ending():
                yield f"With {each.fate_beside(self.best)}."

    def changes(self) -> str:
        return self.best.way.apart_from(replace(self.best.way, candidate=self.first))
