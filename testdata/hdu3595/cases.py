"""GG and MM. A case is the two piles of each game."""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement, product
from random import Random

from harness.construct import smallest_first
from harness.problem import Case, Problem, Solved


def length(game: Case) -> int:
    """By the recurrence, which the sweep bears out."""
    a, b = sorted(game)
    if a == 0:
        return 0
    rest = length((b % a, a))
    return rest + 2 if b >= 2 * a and rest % 2 else rest + 1


def solved(games: Sequence[Case]) -> Solved:
    return sum(games, ()), "MM" if max(map(length, games)) % 2 else "GG"


def random_game(rng: Random, least: int, most: int) -> Case:
    return rng.randint(least, most), rng.randint(least, most)


class Cases(Problem):
    numbers_per_item = 2
    answers = ("MM", "GG")
    limits_are_confirmed = False
    largest = 1000
    most_items = 1000
    most_cases = 100
    small_cases_in_words = "all sets of up to 3 games of piles <= 9"
    largest_searched = 20
    most_items_searched = 3
    largest_verified = 2**62
    bench_input = "100 cases of 1,000 games"

    def has_legal_numbers(self, case: Case) -> bool:
        return all(0 <= pile <= self.largest for pile in case)

    def unconfirmed(self, case: Case) -> str:
        return "the judge's data may hold no empty pile" if 0 in case else ""

    def small(self) -> list[Case]:
        games = list(combinations_with_replacement(range(1, 10), 2))
        sets = (picks for count in (2, 3) for picks in combinations_with_replacement(games, count))
        return smallest_first([*product(range(1, 10), repeat=2), *(sum(s, ()) for s in sets)])

    def random_case(self, rng: Random, largest: int, items: int) -> Solved:
        """One game is the longest, often by a single move."""
        longest = max((random_game(rng, 1, largest) for _ in range(3)), key=length)
        others = (random_game(rng, 1, largest) for _ in range(items - 1))
        games = [longest, *(g if length(g) < length(longest) else (g[0], g[0]) for g in others)]
        rng.shuffle(games)
        return solved(games)

    def equivalent(self, rng: Random, case: Case) -> Case:
        """The piles swapped and tripled, a game played twice, and one that is over."""
        return super().equivalent(rng, (*(3 * pile for pile in case[::-1]), *case[:2], 0, 5))

    def bounds(self, rng: Random) -> Iterator[list[Solved]]:
        """The longest games, of Fibonacci numbers, alone and in pairs; then empty piles."""
        yield from super().bounds(rng)
        long_games = [(233, 377), (377, 610), (610, 987), (987, 610), (618, 1000), (1, 1000)]
        yield [solved(games) for count in (1, 2) for games in product(long_games, repeat=count)]
        yield [solved([random_game(rng, 0, 3) for _ in range(2)]) for _ in range(self.most_cases)]

    def bench(self, rng: Random) -> list[Solved]:
        games = range(self.most_items)
        return [solved([random_game(rng, 1, self.largest) for _ in games]) for _ in range(100)]
