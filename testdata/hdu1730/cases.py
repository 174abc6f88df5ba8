"""Northcott Game. A case is m, then the black and the white column of each row."""

from collections.abc import Iterator
from itertools import permutations
from random import Random

from harness.construct import lists_of, nim_heaps, smallest_first
from harness.problem import Case, Problem, Solved


class Cases(Problem):
    leading_numbers = 1
    numbers_per_item = 2
    answers = ("I WIN!", "BAD LUCK!")
    largest = 100
    most_items = 1000
    small_cases_in_words = "all of up to 3 rows of 6"
    largest_searched = 8
    most_items_searched = 3
    largest_verified = 2**62
    bench_input = "1,500 cases of 1,000 rows"

    def has_legal_numbers(self, case: Case) -> bool:
        is_on_board = all(1 <= column <= case[0] for column in case[1:])
        return is_on_board and case[0] <= self.largest and all(b != w for b, w in self.items(case))

    def small(self) -> list[Case]:
        return smallest_first(
            (width, *rows)
            for width in range(2, 7)
            for rows in lists_of(permutations(range(1, width + 1), 2), 3)
        )

    def random_case(self, rng: Random, largest: int, items: int) -> Solved:
        gaps, wins = nim_heaps(rng, 0, largest - 2, items)
        case = [largest]
        for gap in gaps:
            left = rng.randint(1, largest - gap - 1)
            case += rng.choice([(left, left + gap + 1), (left + gap + 1, left)])
        return tuple(case), "I WIN!" if wins else "BAD LUCK!"

    def equivalent(self, rng: Random, case: Case) -> Case:
        """Mirrored, and with a row added twice."""
        mirrored = tuple(case[0] + 1 - column for column in case[1:])
        return super().equivalent(rng, (case[0], *mirrored, 1, case[0], case[0], 1))

    def bounds(self, rng: Random) -> Iterator[list[Solved]]:
        """Every gap alone, and beside the same gap at the other end of the board."""
        yield from super().bounds(rng)
        top = self.largest
        rows = [(1, column) for column in range(2, top + 1)]
        yield [((top, *row), "I WIN!" if row[1] > 2 else "BAD LUCK!") for row in rows]
        yield [((top, *row, top, top + 1 - row[1]), "BAD LUCK!") for row in rows]

    def bench(self, rng: Random) -> list[Solved]:
        return [self.random_case(rng, self.largest, self.most_items) for _ in range(1500)]
