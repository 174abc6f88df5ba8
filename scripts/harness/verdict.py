"""Tries a program on one file, and judges it as the problem's judge would."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from .problem import Case, Problem
from .process import Program, Run, run

VERDICTS = {
    "AC": "accepted",
    "WA": "wrong answer",
    "PE": "presentation error",
    "TLE": "time limit exceeded",
    "MLE": "memory limit exceeded",
    "RE": "runtime error",
    "OLE": "output limit exceeded",
    "CE": "compile error",
}
LIMIT_VERDICTS = {"time": "TLE", "memory": "MLE", "output": "OLE"}
OUT_OF_MEMORY = re.compile(r"std::bad_alloc|^MemoryError|java\.lang\.OutOfMemoryError", re.M)
# Enough that stray debugging output is a wrong answer, and only a flood is OLE.
SPARE_OUTPUT = 4_000_000
# A longer input gets more time in proportion, so that cin can still read it with room to spare.
BYTES_IN_THE_LIMIT = 3_000_000


@dataclass(frozen=True)
class Test:
    source: str
    cases: Sequence[Case]
    text: str
    expected: str


@dataclass(frozen=True)
class Attempt:
    test: Test
    run: Run
    verdict: str

    def first_wrong_line(self) -> int:
        """Counting from 0. It is also the index of the case that went wrong."""
        pairs = zip_longest(self.test.expected.encode().splitlines(), self.run.output.splitlines())
        index = next((i for i, (wanted, got) in enumerate(pairs) if wanted != got), None)
        last = self.test.expected.count("\n") - 1
        return last if index is None else min(index, last)


def compare(problem: Problem, expected: bytes, output: bytes) -> str:
    if problem.ignores_letter_case:
        expected, output = expected.lower(), output.lower()
    if output.replace(b"\r\n", b"\n") == expected:
        return "AC"
    if problem.is_codeforces:
        return "AC" if output.split() == expected.split() else "WA"
    return "PE" if b"".join(output.split()) == b"".join(expected.split()) else "WA"


def attempt(problem: Problem, program: Program, test: Test) -> Attempt:
    seconds = program.seconds * max(1, len(test.text) / BYTES_IN_THE_LIMIT)
    program = replace(program, seconds=seconds)
    result = run(program, test.text.encode(), 2 * len(test.expected) + SPARE_OUTPUT)
    if result.limit_passed != "none":
        verdict = LIMIT_VERDICTS[result.limit_passed]
    elif result.status != 0:
        verdict = "MLE" if OUT_OF_MEMORY.search(result.errors) else "RE"
    else:
        verdict = compare(problem, test.expected.encode(), result.output)
    return Attempt(test, result, verdict)
