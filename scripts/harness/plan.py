"""Sorts a problem's cases into files. The judge and `make verify` both test with these."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random
from typing import TypeVar

from .problem import Case, Problem, Solved
from .process import Program, answer_of
from .verdict import Test

T = TypeVar("T")


def in_files(problem: Problem, cases: Sequence[T]) -> Iterator[Sequence[T]]:
    for start in range(0, len(cases), problem.most_cases):
        yield cases[start : start + problem.most_cases]


def asked(problem: Problem, source: str, cases: Sequence[Case], reference: Program) -> Test:
    """A test whose answers come from a trusted program."""
    text = problem.input_text(cases)
    return Test(source, cases, text, answer_of(reference, text))


def known(problem: Problem, source: str, solved: Sequence[Solved]) -> Test:
    """A test whose answers came with its cases."""
    cases, answers = zip(*solved)
    return Test(source, cases, problem.input_text(cases), problem.output_text(answers))


def stored_tests(problem: Problem) -> Iterator[Test]:
    for path in problem.stored():
        text = path.read_text()
        yield Test(path.name, problem.parse(text), text, path.with_suffix(".out").read_text())


def scales(largest: int) -> list[int]:
    """From 8 up to `largest`, with about twice as many bits each time."""
    return [2**bits for bits in (3, 5, 8, 12, 17, 31, 33, 54) if 2**bits < largest] + [largest]


def random_cases(
    problem: Problem, rng: Random, largest: int, most_items: int, count: int
) -> list[Solved]:
    most_items = min(most_items, problem.most_items)
    sizes = (rng.randint(min(1, most_items), most_items) for _ in range(count))
    return [problem.random_case(rng, largest, items) for items in sizes]


def random_files(
    problem: Problem, rng: Random, largest: int, files: int
) -> Iterator[Sequence[Solved]]:
    """Short cases at every scale before long ones, so that the first failure is a simple one."""
    rungs = [(items, scale) for items in (4, 40) for scale in scales(largest)]
    for items, scale in rungs:
        for _ in range(max(1, files // len(rungs))):
            yield random_cases(problem, rng, scale, items, min(problem.most_cases, 100))


def round_number_cases(problem: Problem, rng: Random) -> list[Case]:
    """Short cases with a number beside a power of 2 or 10, where tables and types tend to end."""
    powers = [base**n for base in (2, 10) for n in range(2, 64) if base**n <= problem.largest + 1]
    numbers = sorted({power + step for power in powers for step in (-1, 0, 1)})
    items = min(1, problem.most_items)
    models = [problem.random_case(rng, problem.largest, items)[0] for _ in range(2)]
    cases = (
        (*model[:place], number, *model[place + 1 :])
        for model in models
        for number in numbers
        for place in range(len(model))
    )
    return [case for case in dict.fromkeys(cases) if problem.is_legal([case])]
