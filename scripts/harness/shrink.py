"""Makes a failing input smaller, keeping it legal and keeping its verdict."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import TypeVar

from .plan import asked
from .problem import Case, Problem
from .process import Program
from .verdict import Attempt, attempt

T = TypeVar("T")
# Runs are counted, not timed, so that one seed always gives one input.
COST_OF_A_TIMEOUT = 200
NUMBERS_FOR_EACH_EXTRA_RUN = 10_000
# Trying pairs of items, or single numbers, pays only in a short input.
SHORT = 24


def without_a_piece(whole: Sequence[T]) -> Iterator[list[T]]:
    """Drops halves, then quarters, and so on down to single members."""
    size = len(whole)
    while size > 1:
        size = (size + 1) // 2
        for start in reversed(range(0, len(whole), size)):
            yield [*whole[:start], *whole[start + size :]]


def steps_down(number: int) -> Iterator[int]:
    yield from (1 << bit for bit in reversed(range(number.bit_length())))


def with_fewer_items(problem: Problem, case: Case) -> Iterator[Case]:
    items = problem.items(case)
    for kept in without_a_piece(items) if len(items) != 1 else [[]]:
        yield problem.with_items(case, kept)
    # A losing position stays one only if two heaps go together, or merge into their xor.
    for i, j in combinations(range(len(items) if len(items) <= SHORT else 0), 2):
        rest = items[:i] + items[i + 1 : j] + items[j + 1 :]
        yield problem.with_items(case, rest)
        yield problem.with_items(case, [*rest, tuple(a ^ b for a, b in zip(items[i], items[j]))])


def with_smaller_numbers(case: Case) -> Iterator[Case]:
    if not 0 < len(case) <= SHORT:
        return
    yield tuple(number // 2 for number in case)
    if len(case) == 2:
        yield (min(case), max(case) - min(case))
    for step in steps_down(max(case)):
        yield tuple(number - step if number >= step else number for number in case)
    for i, number in enumerate(case):
        for smaller in (0, 1, 2, *(number - step for step in steps_down(number))):
            yield (*case[:i], smaller, *case[i + 1 :])


def weight(cases: Sequence[Case]) -> tuple[int, int, int]:
    return len(cases), sum(map(len, cases)), sum(map(sum, cases))


class Shrinker:
    def __init__(self, problem: Problem, program: Program, reference: Program, runs: int) -> None:
        self.problem, self.program, self.reference = problem, program, reference
        self.runs_left = runs
        self.tried: set[int] = set()

    def try_on(self, cases: Sequence[Case]) -> Attempt:
        test = asked(self.problem, "shrunk", cases, self.reference)
        result = attempt(self.problem, self.program, test)
        self.runs_left -= COST_OF_A_TIMEOUT if result.verdict == "TLE" else 1
        self.runs_left -= weight(cases)[1] // NUMBERS_FOR_EACH_EXTRA_RUN
        return result

    def has_doubt(self, cases: Sequence[Case]) -> bool:
        return any(map(self.problem.unconfirmed, cases))

    def is_worth_trying(self, cases: Sequence[Case], best: Sequence[Case]) -> bool:
        key = hash(tuple(cases))
        is_new = key not in self.tried
        self.tried.add(key)
        if not is_new or weight(cases) >= weight(best) or not self.problem.is_legal(cases):
            return False
        return not self.has_doubt(cases) or self.has_doubt(best)

    def candidates(self, best: Attempt) -> Iterator[Sequence[Case]]:
        cases = best.test.cases
        yield [next(iter(self.problem.small()))]
        wrong = best.first_wrong_line()
        yield from ([cases[wrong]], cases[max(0, wrong - 1) : wrong + 1], cases[: wrong + 1])
        yield from without_a_piece(cases)
        # The edge of a time or memory limit moves from run to run, so stay well clear of it.
        if best.verdict in ("TLE", "MLE"):
            return
        changes: list[Callable[[Case], Iterator[Case]]] = [
            lambda case: with_fewer_items(self.problem, case),
            with_smaller_numbers,
        ]
        for change in changes:
            for i, case in enumerate(cases):
                yield from ([*cases[:i], smaller, *cases[i + 1 :]] for smaller in change(case))

    def improve(self, best: Attempt) -> Attempt | None:
        for cases in self.candidates(best):
            if self.runs_left <= 0:
                break
            if self.is_worth_trying(cases, best.test.cases):
                result = self.try_on(cases)
                if result.verdict == best.verdict:
                    return result
        return None

    def shrink(self, failure: Attempt) -> Attempt:
        while smaller := self.improve(failure):
            failure = smaller
        return failure
