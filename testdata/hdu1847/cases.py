"""Good Luck in CET-4 Everybody! A case is (n,)."""

from random import Random

from harness.construct import any_scale, part_values
from harness.problem import Case, Problem, Solved


class Cases(Problem):
    leading_numbers = 1
    answers = ("Kiki", "Cici")
    largest = 1000
    small_cases_in_words = "all n"
    largest_searched = 1000
    largest_verified = 2**62
    bench_input = "10^6 values"

    def small(self) -> list[Case]:
        return [(n,) for n in range(1, self.largest + 1)]

    def random_case(self, rng: Random, largest: int, items: int) -> Solved:
        short = rng.choice([0, 0, 1, 2])
        return (3 * any_scale(rng, 1, largest // 3) - short,), "Kiki" if short else "Cici"

    def equivalent(self, rng: Random, case: Case) -> Case:
        return (rng.choice([case[0] + 3, case[0] * 2]),)

    def bench(self, rng: Random) -> list[Solved]:
        values = part_values(self.id, self.largest)
        solved = [(case, "Kiki" if values[case[0]] else "Cici") for case in self.small()]
        return rng.choices(solved, k=10**6)
