"""Stone Game. A case is (N, K)."""

from collections.abc import Iterator
from random import Random

from harness.construct import any_scale, smallest_first
from harness.problem import Case, Problem, Solved


def solved(stones: int, empty_cells: int) -> Solved:
    answer = "Bob" if stones == 1 and empty_cells % 2 else "Alice 1"
    return (2 * stones + empty_cells, stones), (
        f"Alice {stones}" if stones > 1 and empty_cells == 1 else answer
    )


class Cases(Problem):
    leading_numbers = 2
    label = "Case {}: "
    answers = ("Bob", "Alice 1", r"Alice (?!1$)\d+")
    largest = 10**6
    small_cases_in_words = "all N <= 14"
    largest_searched = 12
    largest_verified = 2**62
    bench_input = "700,000 cases"

    def has_legal_numbers(self, case: Case) -> bool:
        return 1 < 2 * case[1] < case[0] <= self.largest

    def small(self) -> list[Case]:
        return smallest_first((n, k) for n in range(3, 15) for k in range(1, (n + 1) // 2))

    def random_case(self, rng: Random, largest: int, items: int) -> Solved:
        stones = rng.choice([1, any_scale(rng, 1, (largest - 1) // 2)])
        room = largest - 2 * stones
        return solved(stones, rng.choice([1, 1, min(2, room), any_scale(rng, 1, room)]))

    def equivalent(self, rng: Random, case: Case) -> Case:
        cells, stones = case
        return case if stones > 1 and cells == 2 * stones + 1 else (cells + 2, stones)

    def bounds(self, rng: Random) -> Iterator[list[Solved]]:
        """The longest rows, with the fewest stones and with the most."""
        yield from super().bounds(rng)
        rows = range(self.largest - 3, self.largest + 1)
        yield [solved(k, n - 2 * k) for n in rows for k in (1, 2, (n - 3) // 2, (n - 1) // 2)]

    def bench(self, rng: Random) -> list[Solved]:
        rows = [rng.randint(3, self.largest) for _ in range(700_000)]
        return [solved(k, n - 2 * k) for n in rows for k in [rng.randint(1, (n - 1) // 2)]]
