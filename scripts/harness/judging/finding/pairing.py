"""Which names make an input and its answer. Each path starts inside the folder of tests."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

# An input and its answer.
Pair = tuple[Path, Path]

INPUT_SUFFIXES = ("in", "inp", "dat")
ANSWER_SUFFIXES = ("out", "ans", "sol", "ok")
# The patterns of an input's name and of its answer's, around the part that they share.
SUFFIX_FORMS = (
    (rf"(.+)\.(?:{'|'.join(INPUT_SUFFIXES)})", rf"(.+)\.(?:{'|'.join(ANSWER_SUFFIXES)})"),
    (r"(\d+)", r"(\d+)\.a"),
    (r"I\.(\d+)", r"O\.(\d+)"),
)
INPUT_WORDS = ("in", "input", "inputs")
ANSWER_WORDS = ("out", "output", "outputs", "ans", "answer", "answers", "sol", "expected")
ANY_WORD = "|".join(INPUT_WORDS + ANSWER_WORDS)
WORD = re.compile(rf"(?i)(?<![a-z])({ANY_WORD})(?![a-z])")
PART_OF_A_WORD = re.compile(r"in|(?:expected[_-]?)?out")
PLAIN_SUFFIX = re.compile(rf"(?i)|\.txt|\.dat|\.\d.*|\.(?:{ANY_WORD})\d*")
NUMBER = re.compile(r"\d+")


def by_shared_part(pattern: str, files: Iterable[Path]) -> dict[tuple[Path, str], dict[Path, str]]:
    """For each folder and shared part in lower case, the files, and how each spells that part."""
    groups: dict[tuple[Path, str], dict[Path, str]] = defaultdict(dict)
    for file in files:
        if name := re.fullmatch(pattern, file.name, re.IGNORECASE | re.DOTALL):
            groups[file.parent, name[1].lower()][file] = name[1]
    return groups


def pairs_by_suffix(files: Sequence[Path]) -> Iterator[Pair]:
    for input_pattern, answer_pattern in SUFFIX_FORMS:
        all_answers = by_shared_part(answer_pattern, files)
        for part, inputs in by_shared_part(input_pattern, files).items():
            answers = all_answers[part]
            ignores_case = len(inputs) == len(answers) == 1
            for given, spelling in inputs.items():
                yield from ((given, x) for x in answers if ignores_case or answers[x] == spelling)


def is_answer_to(answer_words: Sequence[str], input_words: Sequence[str]) -> bool:
    """A word that stays, as in built-in/in1.txt and built-in/out1.txt, is only part of a name."""
    changes = [(a, b) for a, b in zip(input_words, answer_words) if a != b]
    return bool(changes) and all(a in INPUT_WORDS and b in ANSWER_WORDS for a, b in changes)


def pairs_by_words(files: Iterable[Path]) -> list[Pair]:
    """Files whose paths differ only in those words, as input/input0.txt and output/output0.txt."""
    alike = defaultdict(list)
    for file in files:
        pieces = WORD.split(str(file))
        alike[tuple(pieces[::2])].append((file, [word.lower() for word in pieces[1::2]]))
    pairs = [
        (given, answer)
        for group in alike.values()
        for given, input_words in group
        for answer, answer_words in group
        if is_answer_to(answer_words, input_words)
    ]
    answers = {answer for _, answer in pairs}
    return [(given, answer) for given, answer in pairs if given not in answers]


def pairs_by_parts_of_words(files: Sequence[Path]) -> Iterator[Pair]:
    """Such as bigInput.txt and bigOutput.txt, or 1/stdin and 1/stdout. They make only a doubt."""
    alike: dict[str, Path] = {}
    for file in files:
        first = alike.setdefault(PART_OF_A_WORD.sub("*", str(file).lower()), file)
        if str(first).lower() != str(file).lower():
            yield first, file


def numbers_in(file: Path) -> tuple[int, ...]:
    return tuple(map(int, NUMBER.findall(file.name)))


def is_plain(file: Path) -> bool:
    return bool(PLAIN_SUFFIX.fullmatch(file.suffix))


def stands_under(file: Path, names: Sequence[str]) -> bool:
    return any(folder.lower() in names for folder in file.parent.parts)


def ends_in(name: str, words: Sequence[str]) -> bool:
    return any(word[0].lower() in words and word.end() == len(name) for word in WORD.finditer(name))


def is_named_as_a_test(file: Path, words: Sequence[str]) -> bool:
    """It is plain, and it looks numbered or is named just for the role that these words give it."""
    is_for_its_role = ends_in(file.name, words) or ends_in(file.stem, words)
    return is_plain(file) and bool(numbers_in(file) or is_for_its_role or stands_under(file, words))


def is_beyond_doubt(pair: Pair) -> bool:
    return is_named_as_a_test(pair[0], INPUT_WORDS) and is_named_as_a_test(pair[1], ANSWER_WORDS)
