"""Euclid's Game. A case is the two numbers."""

from collections.abc import Iterator
from itertools import product
from random import Random

from harness.construct import any_scale, smallest_first
from harness.problem import Case, Framing, Problem, Solved


def mover_wins(a: int, b: int) -> bool:
    """The recurrence that follows forced moves, for a <= b."""
    return a == b or b >= 2 * a or not mover_wins(b - a, a)


def solved(pair: Case) -> Solved:
    return pair, "Stan wins" if mover_wins(*sorted(pair)) else "Ollie wins"


class Cases(Problem):
    framing = Framing.UNTIL_ZEROS
    leading_numbers = 2
    answers = ("Stan wins", "Ollie wins")
    largest = 2**31 - 1
    small_cases_in_words = "all numbers <= 200"
    largest_searched = 1000
    largest_verified = 2**62
    bench_input = "500,000 pairs below 2^31"

    def unconfirmed(self, case: Case) -> str:
        return "HDU states none, and other judges say below 2^31" if max(case) > 200 else ""

    def small(self) -> list[Case]:
        return smallest_first(product(range(1, 201), repeat=2))

    def random_case(self, rng: Random, largest: int, items: int) -> Solved:
        """Runs forced moves backwards from a win. The longer the run, the nearer the miss."""
        top = max(2, largest >> rng.randrange(largest.bit_length()))
        a = any_scale(rng, 1, top // 2)
        b, wins = any_scale(rng, 2 * a, top), True
        if rng.random() < 0.05:
            return (b, b), "Stan wins"
        for _ in range(rng.choice([rng.randrange(4), 100])):
            if a + b <= largest:
                a, b, wins = b, a + b, not wins
        return rng.choice([(a, b), (b, a)]), "Stan wins" if wins else "Ollie wins"

    def equivalent(self, rng: Random, case: Case) -> Case:
        return 3 * case[1], 3 * case[0]

    def bounds(self, rng: Random) -> Iterator[list[Solved]]:
        """Ratios beside 1, 2 and the golden ratio, which Fibonacci numbers come nearest to."""
        yield from super().bounds(rng)
        top = self.largest
        centres = [(top - 2, top - 2), (top // 2, top - 1), (top // 3, top - 1), (2, top - 1)]
        a, b = 1, 2
        while b < top:
            centres += [(a, b), (a * (top // b), b * (top // b))]
            a, b = b, a + b
        pairs = [(a, b + step) for a, b in centres for step in (-1, 0, 1) if b + step <= top]
        yield [solved(pair[::order]) for pair in pairs for order in (1, -1)]

    def bench(self, rng: Random) -> list[Solved]:
        pairs = [(rng.getrandbits(31) or 1, rng.getrandbits(31) or 1) for _ in range(500_000)]
        return list(map(solved, pairs))
