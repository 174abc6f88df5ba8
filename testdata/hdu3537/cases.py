"""Daizhenyang's Coin. A case is the positions of the heads, perhaps with repeats."""

from itertools import combinations
from random import Random

from harness.construct import lists_of, nim_heaps, smallest_first
from harness.problem import Case, Problem, Solved


class Cases(Problem):
    numbers_per_item = 1
    answers = ("Yes", "No")
    limits_are_confirmed = False
    largest = 10**8 - 1
    most_items = 100
    small_cases_in_words = "all rows of 10 coins, and all lists of 3 out of 5"
    largest_searched = 12
    most_items_searched = 8
    largest_verified = 2**62
    bench_input = "10,000 cases of 100 coins"

    def has_legal_count(self, items: int) -> bool:
        return items <= self.most_items

    def has_legal_numbers(self, case: Case) -> bool:
        return all(0 <= position <= self.largest for position in case)

    def small(self) -> list[Case]:
        rows = (heads for count in range(11) for heads in combinations(range(10), count))
        return smallest_first({*rows, *lists_of([(coin,) for coin in range(5)], 3)})

    def random_case(self, rng: Random, largest: int, items: int) -> Solved:
        """An even number of heads whose positions xor to 0 is lost, and nothing else is."""
        count = min(items - rng.choice([0, 0, 0, items // 3]), largest // 2)
        if count % 2 == 1 and count > 1 and rng.random() < 0.8:
            count -= 1
        while True:
            heads, wins = nim_heaps(rng, 0, largest, count)
            if len(set(heads)) == count:
                break
        heads += rng.choices(heads, k=items - count)
        rng.shuffle(heads)
        return tuple(heads), "No" if wins or count % 2 else "Yes"

    def equivalent(self, rng: Random, case: Case) -> Case:
        return super().equivalent(rng, case + case[:1])

    def bench(self, rng: Random) -> list[Solved]:
        return [self.random_case(rng, self.largest, self.most_items) for _ in range(10_000)]
