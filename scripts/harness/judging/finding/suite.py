"""The judge's tests for one problem. Each is made once, however many files are judged."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from ... import HarnessError, built
from ...once import once
from ...plan import asked, in_files, random_files, round_number_cases, stored_tests
from ...problem import Case, Problem
from ...process import Program
from ...verdict import Test

# Where a file holds one case, each run shows less, so there are more of them.
SMALL_FILES = 100
RANDOM_FILES, RANDOM_SINGLE_CASES = 24, 144
ROUND_NUMBER_FILES = 6
MOST_EXPORTED = 100
SANITIZED_OF_EACH_KIND, LARGEST_SANITIZED = 8, 4_000_000


def spread(tests: Sequence[Test], count: int) -> list[Test]:
    """At most `count` of them, evenly spaced, with the last."""
    if len(tests) <= count:
        return list(tests)
    return [tests[(i + 1) * len(tests) // count - 1] for i in range(count)]


def to_sanitize(tests: Sequence[Test], count: int) -> Iterator[Test]:
    """About that many, and last the longest that the sanitizers have time for."""
    tests = [test for test in tests if len(test.text) <= LARGEST_SANITIZED]
    longest = sorted(tests, key=lambda test: len(test.text))[-1:]
    yield from (test for test in spread(tests, count) if [test] != longest)
    yield from longest


class Suite:
    def __init__(self, problem: Problem, seed: int) -> None:
        self.problem, self.seed = problem, seed
        self.reference = Program([built(f"bin/{problem.id}")])
        self.notes: list[str] = []

    def test_of(self, source: str, cases: Sequence[Case]) -> Test:
        return asked(self.problem, source, cases, self.reference)

    @once
    def stored(self) -> list[Test]:
        return [test for test in stored_tests(self.problem) if self.problem.is_legal(test.cases)]

    @once
    def small(self) -> list[Test]:
        files = in_files(self.problem, list(self.problem.small()))
        return [self.test_of("small cases", cases) for cases in islice(files, SMALL_FILES)]

    @once
    def random(self) -> list[Test]:
        problem, rng = self.problem, Random(self.seed)
        count = RANDOM_FILES if problem.most_cases > 1 else RANDOM_SINGLE_CASES
        files = random_files(problem, rng, problem.largest, count)
        tests = [self.test_of("random cases", [case for case, _ in file]) for file in files]
        rounded = in_files(problem, round_number_cases(problem, rng))
        return tests + [
            self.test_of("round numbers", x) for x in islice(rounded, ROUND_NUMBER_FILES)
        ]

    @once
    def at_the_bounds(self) -> list[Test]:
        files = self.problem.bounds(Random(self.seed))
        return [self.test_of("cases at the bounds", [case for case, _ in file]) for file in files]

    def in_order(self) -> Iterator[Test]:
        for kind in (self.stored, self.small, self.random, self.at_the_bounds):
            yield from kind()

    def for_sanitizers(self) -> Iterator[Test]:
        yield from self.stored()
        for kind in (self.small, self.random, self.at_the_bounds):
            yield from to_sanitize(kind(), SANITIZED_OF_EACH_KIND)

    def for_export(self, most: int | None) -> list[Test]:
        """If there are too many, the small and the random are thinned."""
        kept = spread(self.at_the_bounds(), MOST_EXPORTED // 2)
        least = len(self.stored()) + len(kept)
        if most is not None and most < least:
            raise HarnessError(f"--most must be at least {least}, for the stored cases and bounds")
        room = (most or MOST_EXPORTED) - least
        small = spread(self.small(), max(room // 2, room - len(self.random())))
        return [*self.stored(), *small, *spread(self.random(), room - len(small)), *kept]
