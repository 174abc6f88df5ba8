"""Reads a compiler's output. It echoes lines of the source too, and those may say anything."""

from __future__ import annotations

import math
import re

# An echo has a bar in its margin, or else a line with a caret below it.
ECHO = re.compile(r"^ *[\d+]* \|.*|^.*(?=\n[ \t~]*\^[ ~]*$)", re.MULTILINE)
# A warning may quote the word, so a line's kind is the first one that it names.
ERROR = re.compile(
    r"^(?:(?!: warning: |: note: ).)*?"
    r"(?:: [Ee]rror: |: fatal error: |undefined reference|multiple definition).*",
    re.MULTILINE,
)
PLACE_OF_A_MISSING_NAME = re.compile(r"^\S.*?: (?=undefined reference)", re.MULTILINE)
CONFLICT = re.compile(r"conflicting types|as different kind of|follows non-static|redefinition of")
OWN_LINE = re.compile(r"^(?:\./)?main\.\w+:(\d+):\d+: (?:error|note)", re.MULTILINE)


def without_echoes(output: str) -> str:
    """They become spaces, so that offsets still hold."""
    return ECHO.sub(lambda echo: " " * len(echo[0]), output)


def errors_in(output: str) -> list[re.Match[str]]:
    return list(ERROR.finditer(without_echoes(output)))


def line_reached(error: Exception) -> float:
    """The line at which a build stopped, or 0. One that came to the linker passed them all."""
    output = without_echoes(str(error))
    if PLACE_OF_A_MISSING_NAME.search(output):
        return math.inf
    found = OWN_LINE.search(output)
    return int(found[1]) if found else 0


def up_to_second_error(output: str) -> str:
    """The first error with its notes, and whatever came before it."""
    errors = errors_in(output)
    return without_echoes(output)[: errors[1].start() if errors[1:] else None]


def is_a_conflict(output: str) -> bool:
    """Is the first error that the file declares a name again, and does not just misuse one?"""
    return any(CONFLICT.search(error[0]) for error in errors_in(output)[:1])


def from_first_error(output: str) -> str:
    """A compiler's warnings must not crowd out its error, nor the linker's missing name."""
    errors = errors_in(output)
    return PLACE_OF_A_MISSING_NAME.sub("", output[errors[0].start() if errors else 0 :])
