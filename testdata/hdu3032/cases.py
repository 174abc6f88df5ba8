"""Nim or not Nim? A case is the sizes of the heaps."""

from collections.abc import Iterator
from random import Random

from harness.construct import any_scale, lists_of, nim_heaps, smallest_first
from harness.problem import Case, Framing, Problem, Solved

# Added to a value, by its last two bits, this gives the heap that has it.
TO_HEAP = (-1, 0, 0, 1)


class Cases(Problem):
    framing = Framing.COUNTED
    numbers_per_item = 1
    answers = ("Alice", "Bob")
    largest = 2**31 - 1
    most_items = 10**6
    most_cases = 100
    small_cases_in_words = "all of up to 3 heaps <= 8"
    largest_searched = 9
    most_items_searched = 4
    largest_verified = 2**62
    bench_input = "one case of 10^6 heaps below 2^31"

    def small(self) -> list[Case]:
        return smallest_first(lists_of([(size,) for size in range(1, 9)], 3))

    def random_case(self, rng: Random, largest: int, items: int, win_share: float = 0.5) -> Solved:
        # Values up to a multiple of 4, or 1 or 2 more, belong to heaps that are no larger.
        values, wins = nim_heaps(rng, 1, largest - (largest % 4 == 3), items, win_share)
        return tuple(value + TO_HEAP[value % 4] for value in values), "Alice" if wins else "Bob"

    def equivalent(self, rng: Random, case: Case) -> Case:
        return super().equivalent(rng, case + (any_scale(rng, 1, self.largest),) * 2)

    def bounds(self, rng: Random) -> Iterator[list[Solved]]:
        """The longest cases are lost, since a wrong xor is seldom 0, and a won one follows."""
        yield [self.random_case(rng, self.largest, 1000) for _ in range(self.most_cases)]
        for largest in (8, self.largest):
            yield [self.random_case(rng, largest, self.most_items, 0), ((1,), "Alice")]

    def bench(self, rng: Random) -> list[Solved]:
        return [self.random_case(rng, self.largest, self.most_items)]
