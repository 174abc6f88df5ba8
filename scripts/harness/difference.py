"""Compares two outputs word by word, and finds where they part."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import compress, count
from operator import ne

from .excerpt import visible
from .saved import NO_BREAK_SPACE, decode

WIDEST_WORD = 40


def readable(output: bytes) -> bytes:
    """In UTF-8, with a blank for each Ctrl-Z or no-break space that an editor left."""
    if output.isascii() and b"\x1a" not in output:
        return output
    return NO_BREAK_SPACE.sub(" ", decode(output)[0]).replace("\x1a", " ").encode()


def words_of(text: bytes, ignores_case: bool) -> list[bytes]:
    return (text.lower() if ignores_case else text).split()


def have_same_words(one: bytes, other: bytes, ignores_case: bool) -> bool:
    return words_of(readable(one), ignores_case) == words_of(readable(other), ignores_case)


@dataclass(frozen=True)
class Place:
    text: bytes
    offset: int

    def word(self) -> bytes:
        return b"".join(self.text[self.offset :].split(None, 1)[:1])

    def quoted(self, start: int) -> str:
        word, end = self.word().decode(), start + WIDEST_WORD
        shown = ("..." if start else "") + word[start:end] + ("..." if word[end:] else "")
        return f'"{visible(shown, ascii_only=True)}"' if word else "the end"


@dataclass(frozen=True)
class Difference:
    words_before: int
    one: Place
    other: Place
    # What the two words have in common at their start.
    prefix: bytes

    def places(self) -> list[Place]:
        return [Place(x.text, x.offset + len(self.prefix)) for x in (self.one, self.other)]

    def __str__(self) -> str:
        alike = len(self.prefix.decode(errors="ignore"))
        start = alike - WIDEST_WORD // 2 if alike >= WIDEST_WORD else 0
        place = f"word {self.words_before + 1}" + (f", character {alike + 1}" if start else "")
        return f"{self.one.quoted(start)} against {self.other.quoted(start)} at {place}"


def first_unequal(one: bytes | list[bytes], other: bytes | list[bytes]) -> int | None:
    """An output can have millions of words, so this loop is left to the interpreter's own C."""
    shorter = None if len(one) == len(other) else min(len(one), len(other))
    return next(compress(count(), map(ne, one, other)), shorter)


def place_of_word(text: bytes, index: int) -> Place:
    rest = text.split(None, index)[index:]
    return Place(text, len(text) - len(rest[0]) if rest else len(text))


def first_difference(one: bytes, other: bytes, ignores_case: bool) -> Difference | None:
    one, other = readable(one), readable(other)
    words = words_of(one, ignores_case), words_of(other, ignores_case)
    if (index := first_unequal(*words)) is None:
        return None
    word, other_word = (b"".join(each[index : index + 1]) for each in words)
    prefix = word[: first_unequal(word, other_word)]
    return Difference(index, place_of_word(one, index), place_of_word(other, index), prefix)


def first_different_byte(one: bytes, other: bytes) -> tuple[Place, Place]:
    """For outputs that have the same words."""
    one, other = one.replace(b"\r\n", b"\n"), other.replace(b"\r\n", b"\n")
    offset = first_unequal(one, other) or 0
    return Place(one, offset), Place(other, offset)
