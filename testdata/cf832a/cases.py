"""Sasha and Sticks. A case is (n, k)."""

from collections.abc import Iterator
from random import Random

from harness.construct import any_scale, smallest_first
from harness.problem import Case, Framing, Problem, Solved


class Cases(Problem):
    framing = Framing.ONE_CASE
    leading_numbers = 2
    answers = ("YES", "NO")
    ignores_letter_case = True
    seconds = 2
    megabytes = 256
    largest = 10**18
    most_cases = 1
    small_cases_in_words = "all n <= 63"
    largest_searched = 1000
    largest_verified = 2**62
    bench_input = "10^18 sticks"
    bench_baseline = "empty"

    def has_legal_numbers(self, case: Case) -> bool:
        return 1 <= case[1] <= case[0] <= self.largest

    def small(self) -> list[Case]:
        return smallest_first((n, k) for n in range(1, 64) for k in range(1, n + 1))

    def random_case(self, rng: Random, largest: int, items: int) -> Solved:
        """A chosen number of turns, often with nothing left over or one stick short of another."""
        k = any_scale(rng, 1, largest >> rng.randrange(largest.bit_length()))
        turns = any_scale(rng, 1, largest // k)
        n = min(largest, turns * k + rng.choice([0, k - 1, rng.randrange(k)]))
        return (n, k), "YES" if turns % 2 else "NO"

    def equivalent(self, rng: Random, case: Case) -> Case:
        n, k = case
        return rng.choice([(n + 2 * k, k), (3 * n + 2, 3 * k)])

    def bounds(self, rng: Random) -> Iterator[list[Solved]]:
        """The last whole turn that fits, and one stick short of it."""
        for k in (1, 2, 3, 10**9 + 7, 2**31, 2**32 + 1, 2**53 + 1, 10**18 // 3, 10**18 // 2):
            for n in (self.largest // k * k, self.largest // k * k - 1):
                yield [((n, k), "YES" if n // k % 2 else "NO")]

    def bench(self, rng: Random) -> list[Solved]:
        return [((self.largest, 1), "NO")]
