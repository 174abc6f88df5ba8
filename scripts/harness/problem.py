"""What each testdata/<id>/cases.py must say about its problem, and the judges' file formats."""

from __future__ import annotations

import difflib
import runpy
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import islice
from pathlib import Path
from random import Random

from . import ROOT, HarnessError

# A case's numbers, without the count of its items: first the leading ones, then each item's.
Case = tuple[int, ...]
# A case with its answer, which is known from how the case was made.
Solved = tuple[Case, str]


class Framing(Enum):
    ONE_CASE = auto()
    COUNTED = auto()
    UNTIL_END = auto()
    UNTIL_ZEROS = auto()


class Task:
    """All that it takes to judge a program's run. As it stands, words are compared."""

    seconds: float = 2
    megabytes = 256
    limits_are_confirmed = True
    ignores_letter_case = False
    time_grows_with_input = False
    is_codeforces = is_hdu = False

    def __init__(self, name: str) -> None:
        self.id = name

    def has_real_judge(self) -> bool:
        return self.is_codeforces or self.is_hdu


class Problem(Task, ABC):
    # The format. A case has `leading_numbers` numbers. If `numbers_per_item` is not 0, the case
    # also starts with a count, and ends with that many items.
    framing = Framing.UNTIL_END
    leading_numbers = 0
    numbers_per_item = 0
    # What precedes each answer, with {} for the case's number.
    label = ""
    # A pattern for each kind of answer.
    answers: tuple[str, ...]
    ignores_letter_case = False

    # The judge's limits. `most_cases` is the statement's, or else what a usual method has time for.
    seconds = 1
    megabytes = 32
    largest: int
    most_items = 0
    most_cases = 1000

    small_cases_in_words: str
    # The largest number and the most items that the oracle is asked about.
    largest_searched: int
    most_items_searched = 0
    # How far `make verify` goes, if the solution also works past `largest`.
    largest_verified = 0

    # The benchmark's input in words.
    bench_input: str
    # "scanf" or "empty" from scripts/harness/baselines/, or "usual" for testdata/<id>/usual.c.
    bench_baseline = "scanf"

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.folder = ROOT / "testdata" / name
        self.is_codeforces = name.startswith("cf")
        self.is_hdu = not self.is_codeforces
        self.time_grows_with_input = True
        self.largest_verified = self.largest_verified or self.largest

    @abstractmethod
    def small(self) -> Iterable[Case]:
        """Every legal case up to a bound, smallest first."""

    @abstractmethod
    def random_case(self, rng: Random, largest: int, items: int) -> Solved:
        """A case within those sizes. Each answer must be common, and near misses too."""

    @abstractmethod
    def bench(self, rng: Random) -> list[Solved]:
        """The benchmark's file."""

    def grown(self, short: Solved, times: int) -> Solved:
        """Where a file holds one case: that case made `times` as long, for the benchmark."""
        raise HarnessError(f"{self.id} cannot make its benchmark longer")

    def has_legal_numbers(self, case: Case) -> bool:
        return all(1 <= number <= self.largest for number in case)

    def unconfirmed(self, case: Case) -> str:
        """Why the real judge might never ask this legal case, if there is doubt."""
        return ""

    def equivalent(self, rng: Random, case: Case) -> Case:
        """Another case with the same answer. It need not be legal."""
        items = self.items(case)
        rng.shuffle(items)
        return self.with_items(case, items)

    def bounds(self, rng: Random) -> Iterator[list[Solved]]:
        """Files that reach each limit and threshold, yet leave cin plenty of time."""
        few = min(self.most_items, 5)
        yield [self.random_case(rng, self.largest, few) for _ in range(self.most_cases)]
        if self.numbers_per_item:
            cases = min(
                self.most_cases, max(2, 500_000 // (self.most_items * self.numbers_per_item))
            )
            yield [self.random_case(rng, self.largest, self.most_items) for _ in range(cases)]

    def items(self, case: Case) -> list[Case]:
        starts = (
            range(self.leading_numbers, len(case), self.numbers_per_item)
            if self.numbers_per_item
            else ()
        )
        return [case[start : start + self.numbers_per_item] for start in starts]

    def with_items(self, case: Case, items: Iterable[Case]) -> Case:
        return (*case[: self.leading_numbers], *(number for item in items for number in item))

    def count_items(self, case: Case) -> int:
        return (
            (len(case) - self.leading_numbers) // self.numbers_per_item
            if self.numbers_per_item
            else 0
        )

    def has_legal_count(self, items: int) -> bool:
        return not self.numbers_per_item or 1 <= items <= self.most_items

    def is_legal(self, cases: Sequence[Case]) -> bool:
        return 1 <= len(cases) <= self.most_cases and all(
            self.has_legal_count(self.count_items(case)) and self.has_legal_numbers(case)
            for case in cases
        )

    def case_text(self, case: Case) -> str:
        count = (self.count_items(case),) if self.numbers_per_item else ()
        head = count + case[: self.leading_numbers]
        rest = self.items(case) if self.numbers_per_item > 1 else [case[self.leading_numbers :]]
        return "".join([line_format(len(line)) % line for line in (head, *rest) if line])

    def frame(self, body: str, count: int) -> str:
        if self.framing is Framing.COUNTED:
            return f"{count}\n{body}"
        if self.framing is Framing.UNTIL_ZEROS:
            return body + self.case_text((0,) * self.leading_numbers)
        return body

    def input_text(self, cases: Sequence[Case]) -> str:
        return self.frame("".join(map(self.case_text, cases)), len(cases))

    def output_text(self, answers: Iterable[str]) -> str:
        if not self.label:
            return "\n".join([*answers, ""])
        return "".join(f"{self.label.format(i)}{text}\n" for i, text in enumerate(answers, 1))

    def parse(self, text: str) -> list[Case]:
        numbers = map(int, text.split()[self.framing is Framing.COUNTED :])
        cases: list[Case] = []
        for first in numbers:
            if self.numbers_per_item:
                cases.append(
                    tuple(islice(numbers, self.leading_numbers + first * self.numbers_per_item))
                )
            else:
                cases.append((first, *islice(numbers, self.leading_numbers - 1)))
        return cases[:-1] if self.framing is Framing.UNTIL_ZEROS else cases

    def stored(self) -> list[Path]:
        """The stored inputs, samples first."""
        paths = sorted(self.folder.glob("*.in"), key=lambda path: (not is_sample(path), path))
        if not paths:
            raise HarnessError(f"{self.folder} holds no stored cases")
        return paths


@lru_cache
def line_format(numbers: int) -> str:
    """Filling this in is twice as quick as joining the numbers."""
    return " ".join(["%s"] * numbers) + "\n"


def is_sample(path: Path) -> bool:
    return path.name.startswith(("sample-", "example-"))


def problem_ids() -> list[str]:
    return sorted(path.parent.name for path in ROOT.glob("problems/*/solution.c"))


def load_problem(name: str) -> Problem:
    ids = problem_ids()
    if name.lower() not in ids:
        guesses = difflib.get_close_matches(name.lower(), ids, 1)
        hint = f"did you mean {guesses[0]}?" if guesses else f"try one of {', '.join(ids)}"
        raise HarnessError(f"there is no problem {name!r}; {hint}")
    name = name.lower()
    problem: Problem = runpy.run_path(str(ROOT / "testdata" / name / "cases.py"))["Cases"](name)
    return problem


def chosen_problems(name: str | None) -> list[Problem]:
    return [load_problem(each) for each in ([name] if name else problem_ids())]
