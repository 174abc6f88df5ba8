"""BareLee. A case is s and e of each round."""

from collections.abc import Iterator, Sequence
from itertools import count, islice, product
from random import Random

from harness.construct import any_scale, lists_of, smallest_first
from harness.problem import Case, Framing, Problem, Solved

ODD_BITS = int("10" * 32, 2)


def can_win(s: int, e: int) -> bool:
    """By the recurrence, which the search bears out."""
    if e % 2:
        return s % 2 == 0
    if 2 * s > e:
        return s % 2 == 1
    return 4 * s > e or can_win(s, e // 4)


def can_lose(s: int, e: int) -> bool:
    return 2 * s > e or can_win(s, e // 2)


def solved(rounds: Sequence[Case]) -> Solved:
    """Works backwards from the last round, where the solution works forwards."""
    goals = [can_win(*rounds[-1]), can_lose(*rounds[-1])]
    for earlier in reversed(rounds[:-1]):
        goals = [
            can_lose(*earlier) if wants_to_start else can_win(*earlier) for wants_to_start in goals
        ]
    return tuple(number for pair in rounds for number in pair), f"{goals[0]:d} {goals[1]:d}"


def random_round(rng: Random, largest: int) -> Case:
    """Often with a limit that stays even for long, and a start beside e / 2, e / 4, ..."""
    e = any_scale(rng, 1, largest)
    e = max(1, e & rng.choice([-1, ODD_BITS, ODD_BITS | -1 << rng.randrange(e.bit_length())]))
    s = (e >> rng.randrange(e.bit_length())) + rng.randint(-1, 2)
    return rng.choice([min(max(s, 1), e), any_scale(rng, 1, e)]), e


def deep_round(rng: Random, largest: int) -> Case:
    """Dividing by 4 keeps this limit even all the way down."""
    return rng.randint(1, 3), rng.randint(largest // 2, largest) & ODD_BITS


def threshold_rounds(rng: Random, largest: int) -> Iterator[Case]:
    """Starts beside e, e / 2, e / 4, ..., where a double is off by far more than 1."""
    for mask in [-1, -1, ODD_BITS, ODD_BITS << 1] * 20:
        e = rng.randint(largest // 4, largest) & mask
        for halvings, step in product(range(6), range(-1, 3)):
            yield min(e, (e >> halvings) + step), e


def kind_of(pair: Case) -> tuple[int, int, bool]:
    s, e = pair
    return min(e // s, 8).bit_length(), e % 4, float(e) > e


def undecided(pair: Case) -> bool:
    """After any other round, one player controls the rest, and they no longer matter."""
    return can_win(*pair) != can_lose(*pair)


class Cases(Problem):
    framing = Framing.ONE_CASE
    numbers_per_item = 2
    answers = ("0 0", "0 1", "1 0", "1 1")
    seconds = 2
    megabytes = 256
    largest = 10**18
    most_items = 10**5
    most_cases = 1
    small_cases_in_words = "all single rounds with e <= 48, 2 with e <= 6, 3 with e <= 3"
    largest_searched = 1000
    most_items_searched = 5
    largest_verified = 2**62
    bench_input = "10^5 rounds with deep recursion and no early decision"

    def has_legal_numbers(self, case: Case) -> bool:
        return all(1 <= s <= e <= self.largest for s, e in self.items(case))

    def small(self) -> list[Case]:
        cases = []
        for rounds, most in ((1, 48), (2, 6), (3, 3)):
            pairs = [(s, e) for e in range(1, most + 1) for s in range(1, e + 1)]
            cases += lists_of(pairs, rounds, rounds)
        return sorted(smallest_first(cases), key=max)

    def random_case(self, rng: Random, largest: int, items: int) -> Solved:
        rounds: list[Case] = []
        decisive = rng.choice([items - 1, rng.randrange(items)])
        while len(rounds) < items:
            pair = random_round(rng, largest)
            if len(rounds) == decisive or undecided(pair):
                rounds.append(pair)
        return solved(rounds)

    def equivalent(self, rng: Random, case: Case) -> Case:
        """Lee is bound to lose a round that starts at its limit, and so starts the next."""
        return (any_scale(rng, 1, self.largest),) * 2 + case

    def bounds(self, rng: Random) -> Iterator[list[Solved]]:
        """A mistake in a round that decides nothing makes it decide, so those share a file."""
        edges = list(threshold_rounds(rng, self.largest))
        yield [solved(list(filter(undecided, edges)))]
        deciding = {kind_of(pair): pair for pair in edges if not undecided(pair)}
        yield from ([solved([pair])] for pair in deciding.values())
        limits = (self.largest - rng.getrandbits(58) for _ in count())
        rounds = filter(undecided, ((rng.getrandbits(59) + 1, e) for e in limits))
        yield [solved(list(islice(rounds, self.most_items)))]

    def bench(self, rng: Random) -> list[Solved]:
        rounds: list[Case] = []
        while len(rounds) < self.most_items:
            rounds += filter(undecided, [deep_round(rng, self.largest)])
        return [solved(rounds)]

    def grown(self, short: Solved, times: int) -> Solved:
        return solved(self.items(short[0]) * times)
