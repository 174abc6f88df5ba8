"""Damaged input, for showing that both forms of a solution refuse the same, without crashing."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random

WIDE_BLANKS = (b"\xef\xbb\xbf", b"\xc2\xa0", b"\xe3\x80\x80", b"\xa1\xa1")
BAD_WORDS = [
    *(str(2**bits + step).encode() for bits in (31, 32, 63, 64) for step in (-2, -1, 0)),
    *(b"0", b"5", b"10001", b"100001", b"-1", b"1.5", b"five", b"%s%n", b"9" * 100, b"0" * 140_000),
    *(b"\0", b"\xff\xfe", b"\x1a", b"\r", b"\x80" * 50, "\N{FULLWIDTH DIGIT ZERO}".encode()),
    *(part for blank in WIDE_BLANKS for part in (blank, blank[:-1], blank[1:])),
]


def mutate(rng: Random, text: bytes) -> bytes:
    words = text.split()
    at, word = rng.randint(0, len(text)), rng.randint(0, len(words))
    return rng.choice(
        [
            text[:at],
            text[:at] + rng.choice(BAD_WORDS) + text[at:],
            text[:at] + rng.randbytes(1) + text[at + 1 :],
            b" ".join([*words[:word], *words[word + 1 :]]),
            b" ".join([*words[:word], rng.choice(BAD_WORDS), *words[word + 1 :]]),
        ]
    )


def damaged(rng: Random, texts: Sequence[bytes], mutations: int) -> Iterator[bytes]:
    """Nothing, each bad word over and over, then valid texts with one to three changes."""
    yield b""
    yield from (b"1 " + b" ".join([word] * 4) for word in BAD_WORDS)
    for _ in range(mutations):
        text = rng.choice(texts)
        for _ in range(rng.randint(1, 3)):
            text = mutate(rng, text)
        yield text
