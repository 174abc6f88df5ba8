"""Tests a problem's strategy.c, for `make verify`. The checks themselves are in referee/."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from random import Random

from . import ROOT, HarnessError, built
from .problem import Case, Problem, Solved
from .process import Program, answer_of, run


def has_strategy(problem: Problem) -> bool:
    return (ROOT / "problems" / problem.id / "strategy.c").exists()


def positions_tested(problem: Problem, size: str, rng: Random, cases: Sequence[Case]) -> int:
    command = [built(f"libexec/strategy-{problem.id}"), problem.id, size, str(rng.getrandbits(60))]
    result = run(Program(command), "".join(map(problem.case_text, cases)).encode())
    if result.status != 0 or result.limit_passed != "none":
        failed = re.search(r"case (\d+)", result.errors)
        numbers = problem.case_text(cases[int(failed[1]) - 1])[:200].split() if failed else []
        raise HarnessError(f"the strategy {result.ending()}\n    {' '.join(numbers)}")
    return int(result.output)


def check_why(problem: Problem, solved: Iterable[Solved]) -> None:
    why = Program([built("bin/grundy"), "why", problem.id])
    for case, answer in solved:
        last_line = answer_of(why, problem.case_text(case)).splitlines(keepends=True)[-1]
        if last_line != f"The judge's answer: {problem.output_text([answer])}":
            raise HarnessError(f"`grundy why` ends in {last_line!r}, and the answer is {answer}")
