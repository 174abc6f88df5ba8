"""Makes a failing input smaller, keeping it legal and keeping its verdict."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import combinations, islice, product
from random import Random
from typing import TypeVar

from ...plan import in_files, round_number_cases, scales
from ...problem import Case, Problem
from ...process import Program
from ...verdict import Attempt, Test, attempt
from ..finding.suite import Suite

T = TypeVar("T")
# Runs are counted, not timed, so that one seed always gives one input.
COST_OF_A_TIMEOUT = 200
NUMBERS_FOR_EACH_EXTRA_RUN = 2_000
# Trying pairs of items, or single numbers, pays only in a short input.
SHORT = 24
# The edge of these limits moves from run to run, so only whole cases are dropped.
UNSTEADY = ("TLE", "MLE")
FRESH_CASES, FRESH_FILES, MOST_FRESH_ITEMS = 400, 40, 3


def without_a_piece(whole: Sequence[T]) -> Iterator[list[T]]:
    """Drops halves, then quarters, and so on down to single members."""
    size = len(whole)
    while size > 1:
        size = (size + 1) // 2
        for start in reversed(range(0, len(whole), size)):
            yield [*whole[:start], *whole[start + size :]]


def with_fewer_items(problem: Problem, case: Case) -> Iterator[Case]:
    items = problem.items(case)
    for kept in without_a_piece(items) if len(items) != 1 else [[]]:
        yield problem.with_items(case, kept)
    if len(items) <= 2 * SHORT:
        yield from (problem.with_items(case, [item]) for item in items)
    # A losing position stays one only if two heaps go together, or merge into their xor.
    for i, j in combinations(range(len(items) if len(items) <= SHORT else 0), 2):
        rest = items[:i] + items[i + 1 : j] + items[j + 1 :]
        yield problem.with_items(case, rest)
        yield problem.with_items(case, [*rest, tuple(a ^ b for a, b in zip(items[i], items[j]))])


def lowerings(case: Case) -> Iterator[Callable[[Case], Case]]:
    """Ways to make numbers smaller, boldest first: all of them together, then one at a time."""

    def lower(places: range, step: int, numbers: Case) -> Case:
        return tuple(n - step if i in places and n >= step else n for i, n in enumerate(numbers))

    def replace(place: int, small: int, numbers: Case) -> Case:
        return (*numbers[:place], small, *numbers[place + 1 :])

    for place, small in product(range(len(case)), (0, 1, 2)):
        yield partial(replace, place, small)
    for _ in range(max(case).bit_length()):
        yield lambda numbers: tuple(number // 2 for number in numbers)
        # A step of Euclid's algorithm keeps the ratio of two numbers as hard as it was.
        yield lambda pair: (min(pair), max(pair) - min(pair)) if len(pair) == 2 else pair
    for places in (range(len(case)), *(range(i, i + 1) for i in range(len(case)))):
        for bit in reversed(range(max(case[i] for i in places).bit_length())):
            yield partial(lower, places, 1 << bit)


def swapped(cases: Sequence[Case], index: int, case: Case) -> list[Case]:
    return [*cases[:index], case, *cases[index + 1 :]]


def weight(cases: Sequence[Case]) -> tuple[int, int, int]:
    return len(cases), sum(map(len, cases)), sum(map(sum, cases))


class Shrinker:
    def __init__(self, suite: Suite, programs: Sequence[Program], runs: int) -> None:
        """The programs are builds of one file, and an input counts only if all of them fail it."""
        self.suite, self.problem, self.programs = suite, suite.problem, programs
        self.runs_left = runs
        self.smallest_case = suite.small()[0].cases[0]
        self.tried: set[int] = set()

    def result_on(self, test: Test) -> Attempt:
        results = (attempt(self.problem, program, test) for program in self.programs)
        first = next(results)
        if first.verdict == "AC":
            return first
        return next((other for other in results if other.verdict == "AC"), first)

    def try_on(self, cases: Sequence[Case]) -> Attempt:
        result = self.result_on(self.suite.test_of("shrunk", cases))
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

    def first_to_fail(self, best: Attempt, candidates: Iterable[Sequence[Case]]) -> Attempt:
        for cases in candidates:
            if self.runs_left <= 0:
                break
            if self.is_worth_trying(cases, best.test.cases):
                result = self.try_on(cases)
                if result.verdict == best.verdict:
                    return result
        return best

    def fewer_cases(self, best: Attempt) -> Iterator[Sequence[Case]]:
        cases, wrong = best.test.cases, best.first_wrong_line()
        yield from ([cases[wrong]], cases[max(0, wrong - 1) : wrong + 1], cases[: wrong + 1])
        yield from without_a_piece(cases)

    def shorter(self, best: Attempt) -> Iterator[Sequence[Case]]:
        cases = best.test.cases
        yield [self.smallest_case]
        yield from self.fewer_cases(best)
        for i, case in enumerate(cases if best.verdict not in UNSTEADY else []):
            yield from (swapped(cases, i, fewer) for fewer in with_fewer_items(self.problem, case))

    def with_lower_numbers(self, best: Attempt) -> Attempt:
        for i, case in enumerate(best.test.cases):
            for lowered in lowerings(case) if 0 < len(case) <= SHORT else ():
                cases = best.test.cases
                best = self.first_to_fail(best, [swapped(cases, i, lowered(cases[i]))])
        return best

    def fresh(self, best: Attempt) -> Attempt:
        """A new case that fails alike, with fewer items at the same scale. Many share a run."""
        problem, case, rng = self.problem, best.test.cases[0], Random(self.suite.seed)
        scale = next(each for each in scales(problem.largest) if each >= max(case, default=0))
        for items in range(1, min(problem.count_items(case), MOST_FRESH_ITEMS + 1)):
            cases = [problem.random_case(rng, scale, items)[0] for _ in range(FRESH_CASES)]
            cases = (round_number_cases(problem, rng) if items == 1 else []) + cases
            if problem.most_cases == 1:
                rng.shuffle(cases)
            for file in islice(in_files(problem, cases), FRESH_FILES):
                result = self.try_on(file)
                if result.verdict == best.verdict:
                    result = self.with_fewer_cases(result)
                    if weight(result.test.cases) < weight(best.test.cases):
                        return result
        return best

    def with_fewer_cases(self, best: Attempt) -> Attempt:
        while (smaller := self.first_to_fail(best, self.fewer_cases(best))) is not best:
            best = smaller
        return best

    def small_start(self, failure: Attempt) -> Attempt:
        """For a stored case, a small one that fails alike is better than shrinking could reach."""
        if failure.verdict == "TLE" or failure.test not in self.suite.stored():
            return failure
        results = map(self.result_on, self.suite.small())
        small = next((result for result in results if result.verdict != "AC"), failure)
        return small if small.verdict == failure.verdict else failure

    def shrink(self, failure: Attempt) -> Attempt:
        best = self.small_start(failure)
        is_steady, has_tried_fresh = best.verdict not in UNSTEADY, False
        while True:
            smaller = self.first_to_fail(best, self.shorter(best))
            if smaller is best and is_steady and len(best.test.cases) == 1 and not has_tried_fresh:
                smaller, has_tried_fresh = self.fresh(best), True
            if smaller is best and is_steady:
                smaller = self.with_lower_numbers(best)
            if smaller is best:
                return best
            best = smaller
