"""Life Winner Bo. A case is (type, N, M)."""

from collections.abc import Iterator
from itertools import product
from math import isqrt
from random import Random

from harness.construct import any_scale, smallest_first
from harness.problem import Case, Framing, Problem, Solved

KING, ROOK, KNIGHT, QUEEN = 1, 2, 3, 4
# By how far the distances are past (3k, 3k). Everything else is a draw.
KNIGHT_ANSWERS = {(0, 0): "G", (1, 2): "B", (2, 1): "B"}


def wythoff_pair(difference: int) -> tuple[int, int]:
    lesser = (difference + isqrt(5 * difference**2)) // 2
    return lesser, lesser + difference


def lost_distances(rng: Random, piece: int, most: int) -> tuple[int, int]:
    if piece == KING:
        return 2 * any_scale(rng, 0, most // 2), 2 * any_scale(rng, 0, most // 2)
    if piece == QUEEN:
        return wythoff_pair(any_scale(rng, 0, most * 382 // 1000))
    distance = 3 * any_scale(rng, 0, most // 3) if piece == KNIGHT else any_scale(rng, 0, most)
    return distance, distance


class Cases(Problem):
    framing = Framing.COUNTED
    leading_numbers = 3
    answers = ("B", "G", "D")
    megabytes = 128
    largest = 1000
    small_cases_in_words = "all boards <= 40"
    largest_searched = 100
    largest_verified = 2**32 - 1
    bench_input = "1,000 boards"
    bench_baseline = "empty"

    def has_legal_numbers(self, case: Case) -> bool:
        return KING <= case[0] <= QUEEN and all(2 <= side <= self.largest for side in case[1:])

    def small(self) -> list[Case]:
        return smallest_first(product(range(KING, QUEEN + 1), range(2, 41), range(2, 41)))

    def random_case(self, rng: Random, largest: int, items: int) -> Solved:
        """A lost board, or one that is a single step from it."""
        piece = rng.choice([KING, ROOK, KNIGHT, KNIGHT, QUEEN, QUEEN])
        while True:
            x, y = lost_distances(rng, piece, largest - 1)
            if piece == KNIGHT:
                step = rng.choice([*KNIGHT_ANSWERS, *product(range(5), repeat=2), *KNIGHT_ANSWERS])
                answer = KNIGHT_ANSWERS.get((step[0] % 3, step[1] % 3), "D")
                answer = answer if step[0] // 3 == step[1] // 3 else "D"
            else:
                step = rng.choice([(0, 0)] * 4 + [(0, 1), (1, 0), (0, -1), (-1, 0)])
                answer = "G" if step == (0, 0) else "B"
            sides = [x + step[0] + 1, y + step[1] + 1]
            if all(2 <= side <= largest for side in sides):
                return (piece, *rng.sample(sides, 2)), answer

    def equivalent(self, rng: Random, case: Case) -> Case:
        return case[0], case[2], case[1]

    def bounds(self, rng: Random) -> Iterator[list[Solved]]:
        """Every one of Wythoff's pairs, and every knight's board beside the diagonal."""
        yield from super().bounds(rng)
        pairs = [
            pair for pair in map(wythoff_pair, range(1, self.largest)) if pair[1] < self.largest - 1
        ]
        for order in (1, -1):
            yield [
                ((QUEEN, *(x + 1, y + 1 + step)[::order]), "B" if step else "G")
                for x, y in pairs
                for step in (0, order)
            ]
        for step in (0, 1, 2):
            yield [
                ((KNIGHT, x + 1, x + 1 + step), KNIGHT_ANSWERS.get((x % 3, x % 3 + step), "D"))
                for x in range(1, self.largest - step)
            ]

    def bench(self, rng: Random) -> list[Solved]:
        return next(self.bounds(rng))
