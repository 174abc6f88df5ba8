"""Paint Chain. A case is (N, M)."""

from collections.abc import Iterator
from itertools import product
from random import Random

from harness.construct import any_scale, part_values, smallest_first
from harness.problem import Case, Framing, Problem, Solved


class Cases(Problem):
    framing = Framing.COUNTED
    leading_numbers = 2
    label = "Case #{}: "
    answers = ("aekdycoin", "abcdxyzk")
    limits_are_confirmed = False
    # No bound on T is stated, and the judge accepts a table rebuilt for each case.
    largest = 1000
    most_cases = 30
    small_cases_in_words = "all N, M <= 16"
    largest_searched = 16
    largest_verified = 3000
    bench_input = "1,000 cases, half of them with M <= 20"
    bench_baseline = "usual"

    def small(self) -> list[Case]:
        return smallest_first(product(range(1, 17), repeat=2))

    def solved(self, beads: int, brush: int) -> Solved:
        strips = part_values(f"{self.id}:{brush}", self.largest if beads <= self.largest else beads)
        wins = beads >= brush and strips[beads - brush] == 0
        return (beads, brush), "aekdycoin" if wins else "abcdxyzk"

    def random_case(self, rng: Random, largest: int, items: int) -> Solved:
        """A ring that leaves a lost strip, or one that is a bead longer or shorter."""
        brush = any_scale(rng, 1, rng.choice([largest, largest // 8, min(largest, 20)]))
        strips = part_values(f"{self.id}:{brush}", max(largest, self.largest))
        lost = [length for length in range(largest - brush + 1) if strips[length] == 0]
        beads = brush + lost[any_scale(rng, 0, len(lost) - 1)] + rng.choice([-1, 0, 1])
        beads = rng.choice([beads, beads, rng.randint(1, largest)])
        return self.solved(min(max(beads, 1), largest), brush)

    def bounds(self, rng: Random) -> Iterator[list[Solved]]:
        """Long lost strips are rare, and the first to go wrong when a large value does."""
        yield from super().bounds(rng)
        for brush in range(2, 21):
            rings = (self.solved(beads, brush) for beads in range(1, self.largest + 1))
            yield [ring for ring in rings if ring[1] == "aekdycoin"][-10:]

    def bench(self, rng: Random) -> list[Solved]:
        tops = [20, self.largest] * 500
        return [self.solved(rng.randint(1, self.largest), rng.randint(1, top)) for top in tops]
