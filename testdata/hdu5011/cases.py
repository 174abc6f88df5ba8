"""Game. A case is the sizes of the piles."""

from random import Random

from harness.construct import any_scale, lists_of, nim_heaps, smallest_first
from harness.problem import Case, Problem, Solved


class Cases(Problem):
    numbers_per_item = 1
    answers = ("Win", "Lose")
    limits_are_confirmed = False
    largest = 2**31 - 1
    most_items = 99_999
    small_cases_in_words = "all of up to 3 piles <= 8"
    largest_searched = 9
    most_items_searched = 4
    largest_verified = 2**62
    bench_input = "10 cases of 99,999 piles below 2^31"

    def small(self) -> list[Case]:
        return smallest_first(lists_of([(size,) for size in range(1, 9)], 3))

    def random_case(self, rng: Random, largest: int, items: int) -> Solved:
        piles, wins = nim_heaps(rng, 1, largest, items)
        return tuple(piles), "Win" if wins else "Lose"

    def equivalent(self, rng: Random, case: Case) -> Case:
        return super().equivalent(rng, case + (any_scale(rng, 1, self.largest),) * 2)

    def bench(self, rng: Random) -> list[Solved]:
        return [self.random_case(rng, self.largest, self.most_items) for _ in range(10)]
