"""Tries a program on one file, and judges it as the problem's judge would."""

from __future__ import annotations

import re
from codecs import BOM_UTF8
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from .difference import have_same_words
from .problem import Case, Task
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
# On our problems a longer input gets more time in proportion, so that cin can read it with room.
BYTES_IN_THE_LIMIT = 3_000_000


def as_text(given: bytes) -> str:
    """Any bytes, such that `as_bytes` gives them back."""
    return given.decode(errors="surrogateescape")


def as_bytes(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


@dataclass(frozen=True)
class Test:
    source: str
    cases: Sequence[Case]
    text: str
    expected: str
    # The file had no last line end, and the text has one.
    gained_line_end: bool = False


@dataclass(frozen=True)
class Attempt:
    test: Test
    run: Run
    verdict: str
    # The program did not get the line end that the test had gained.
    is_as_saved: bool = False

    def first_wrong_line(self) -> int:
        """Counting from 0. It is also the index of the case that went wrong."""
        pairs = zip_longest(self.test.expected.encode().splitlines(), self.run.output.splitlines())
        index = next((i for i, (wanted, got) in enumerate(pairs) if wanted != got), None)
        last = self.test.expected.count("\n") - 1
        return last if index is None else min(index, last)


def compare(task: Task, expected: bytes, output: bytes) -> str:
    if not task.has_real_judge():
        is_same = output == expected or have_same_words(expected, output, task.ignores_letter_case)
        return "AC" if is_same else "WA"
    if task.ignores_letter_case:
        expected, output = expected.lower(), output.lower()
    if task.is_codeforces:
        return "AC" if output.removeprefix(BOM_UTF8).split() == expected.split() else "WA"
    if output.replace(b"\r\n", b"\n") == expected:
        return "AC"
    return "PE" if b"".join(output.split()) == b"".join(expected.split()) else "WA"


def attempt(task: Task, program: Program, test: Test, is_as_saved: bool = False) -> Attempt:
    if task.time_grows_with_input:
        seconds = program.seconds * max(1, len(test.text) / BYTES_IN_THE_LIMIT)
        program = replace(program, seconds=seconds)
    is_as_saved = is_as_saved and test.gained_line_end
    given = as_bytes(test.text[:-1] if is_as_saved else test.text)
    result = run(program, given, 2 * len(test.expected) + SPARE_OUTPUT)
    if result.limit_passed != "none":
        verdict = LIMIT_VERDICTS[result.limit_passed]
    elif result.status != 0:
        verdict = "MLE" if OUT_OF_MEMORY.search(result.errors) else "RE"
    else:
        verdict = compare(task, as_bytes(test.expected), result.output)
    return Attempt(test, result, verdict, is_as_saved)
