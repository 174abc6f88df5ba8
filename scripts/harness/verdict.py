"""Tries a program on one file, and judges it as the problem's judge would."""

from __future__ import annotations

import re
from codecs import BOM_UTF8
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from .excerpt import visible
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
# A longer input gets more time in proportion, so that cin can still read it with room to spare.
BYTES_IN_THE_LIMIT = 3_000_000
WIDEST_WORD = 40
# An editor or a web page can leave a Ctrl-Z or a no-break space after an answer.
UNSEEN_ENDING = re.compile(rb"(?:\x1a|\xc2?\xa0){1,99}(?!\S)")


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


def words_of(output: bytes) -> list[bytes]:
    return UNSEEN_ENDING.sub(b"", output.removeprefix(BOM_UTF8)).split()


def first_unequal(one: bytes, other: bytes) -> tuple[int, bytes, bytes] | None:
    """The place and the two words at which two outputs part. Past the end, a word is empty."""
    pairs = enumerate(zip_longest(words_of(one), words_of(other), fillvalue=b""), 1)
    return next(((place, a, b) for place, (a, b) in pairs if a != b), None)


def first_difference(one: bytes, other: bytes) -> str:
    """The same in words, or nothing if they never part."""
    if not (found := first_unequal(one, other)):
        return ""
    a, b = (f'"{visible(as_text(x[:WIDEST_WORD]), True)}"' if x else "the end" for x in found[1:])
    return f"{a} against {b} at word {found[0]}"


def compare(task: Task, expected: bytes, output: bytes) -> str:
    if task.ignores_letter_case:
        expected, output = expected.lower(), output.lower()
    if output.replace(b"\r\n", b"\n") == expected:
        return "AC"
    if task.is_codeforces:
        return "AC" if output.removeprefix(BOM_UTF8).split() == expected.split() else "WA"
    if not task.is_hdu:
        return "AC" if words_of(output) == words_of(expected) else "WA"
    return "PE" if b"".join(output.split()) == b"".join(expected.split()) else "WA"


def attempt(task: Task, program: Program, test: Test) -> Attempt:
    seconds = program.seconds * max(1, len(test.text) / BYTES_IN_THE_LIMIT)
    program = replace(program, seconds=seconds)
    result = run(program, as_bytes(test.text), 2 * len(test.expected) + SPARE_OUTPUT)
    if result.limit_passed != "none":
        verdict = LIMIT_VERDICTS[result.limit_passed]
    elif result.status != 0:
        verdict = "MLE" if OUT_OF_MEMORY.search(result.errors) else "RE"
    else:
        verdict = compare(task, as_bytes(test.expected), result.output)
    return Attempt(test, result, verdict)
