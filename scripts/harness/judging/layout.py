"""Finds the tests in a folder, as contests lay them out, and accounts for every other file."""

from __future__ import annotations

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from .. import HarnessError
from ..excerpt import visible
from .handed_in import contents, is_made_by_a_tool
from .submission import SUFFIXES

INPUT_WORDS = ("in", "input")
ANSWER_WORDS = ("out", "output", "ans", "sol")
WORD = re.compile(rf"(?i)(?<![a-z])({'|'.join(INPUT_WORDS + ANSWER_WORDS)})(?![a-z])")
ANSWER_SUFFIXES = (".out", ".ans")
# Kattis and Polygon keep the tests of their own checkers in these.
FOR_A_CHECKER = re.compile(r"invalid_.*|valid_output|checker-tests|validator-tests")
SOURCES = ".h .hpp .pas .cs .go .js .kt .rb .rs .sh .bat .class .exe .o"
STATEMENTS = ".tex .md .rst .html .htm .pdf .doc .docx .png .jpg .jpeg .svg"
ARCHIVES_AND_BACKUPS = ".zip .rar .7z .tar .gz .tgz .xz .bz2 .bak .old .orig"
NEVER_TESTS = {*SUFFIXES, *f"{SOURCES} {STATEMENTS} {ARCHIVES_AND_BACKUPS}".split()}
# How a program starts on Linux, macOS and Windows.
PROGRAM_STARTS = (b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe", b"MZ\x90\x00")
MOST_NAMED_ALIKE = 3


@dataclass(frozen=True)
class Layout:
    # Each input, with the files that hold its answer.
    answers: dict[Path, list[Path]]
    passed_over: list[str]

    def files(self) -> list[Path]:
        return [file for given, answers in self.answers.items() for file in (given, *answers)]


def is_program(file: Path) -> bool:
    with open(file, "rb") as opened:
        return opened.read(4) in PROGRAM_STARTS


def may_be_in_a_test(file: Path, folder: Path) -> bool:
    suffix = file.suffix.lower()
    if is_made_by_a_tool(file) or suffix in NEVER_TESTS or file.name.endswith("~"):
        return False
    if any(map(FOR_A_CHECKER.fullmatch, file.relative_to(folder).parent.parts)):
        return False
    if os.path.isdir(file):
        if not os.access(file, os.R_OK | os.X_OK):
            raise HarnessError(f"{file} may hold tests, but cannot be read; unlock or move it")
        return False
    return not (suffix in ANSWER_SUFFIXES and is_program(file))


def is_answer_to(answer_words: Sequence[str], input_words: Sequence[str]) -> bool:
    """A word that stays, as in built-in/1.in and built-in/1.sol, is only part of a name."""
    changes = [(a, b) for a, b in zip(input_words, answer_words) if a != b]
    return bool(changes) and all(a in INPUT_WORDS and b in ANSWER_WORDS for a, b in changes)


def paired_by_suffix(files: Sequence[Path]) -> dict[Path, list[Path]]:
    """NAME.in with NAME.out or NAME.ans, and Polygon's 01 with 01.a."""
    by_stem = defaultdict(list)
    for file in files:
        by_stem[file.with_suffix("")].append(file)
    pairs = {}
    for file in files:
        if file.suffix.lower() == ".in":
            wanted: Sequence[str] = ANSWER_SUFFIXES
        elif file.name.isdigit():
            wanted = [".a"]
        else:
            continue
        if found := [x for x in by_stem[file.with_suffix("")] if x.suffix.lower() in wanted]:
            pairs[file] = found
    return pairs


def paired_by_words(files: Sequence[Path], folder: Path) -> dict[Path, list[Path]]:
    """Files whose paths differ only in those words, as input/input0.txt and output/output0.txt."""
    alike = defaultdict(list)
    for file in files:
        pieces = WORD.split(str(file.relative_to(folder)))
        alike[tuple(pieces[::2])].append((file, [word.lower() for word in pieces[1::2]]))
    pairs = {}
    for group in alike.values():
        for file, words in group:
            if found := [other for other, its in group if is_answer_to(its, words)]:
                pairs[file] = found
    answers = {answer for found in pairs.values() for answer in found}
    return {file: found for file, found in pairs.items() if file not in answers}


def unused_names(unused: Sequence[Path], used: Sequence[Path], folder: Path) -> Iterator[str]:
    """A folder with no test is named whole, and many files of one kind by a pattern."""
    with_tests = {folder, *(parent for file in used for parent in file.parents)}
    alike: dict[Path, dict[str, None]] = defaultdict(dict)
    for path in unused:
        while path.parent not in with_tests:
            path = path.parent
        is_folder = os.path.isdir(path)
        pattern = path if is_folder else path.parent / f"*{path.suffix}"
        alike[pattern][f"{path}{'/' * is_folder}"] = None
    for pattern, names in alike.items():
        if len(names) > MOST_NAMED_ALIKE:
            yield f"{pattern} ({len(names)} files, such as {Path(next(iter(names))).name})"
        else:
            yield from names


def find_tests(folder: Path) -> Layout:
    everything = list(contents(folder))
    rest = [file for file in everything if may_be_in_a_test(file, folder)]
    answers: dict[Path, list[Path]] = {}

    def take(pairs: dict[Path, list[Path]]) -> list[Path]:
        answers.update(pairs)
        taken = set(pairs).union(*pairs.values())
        return [file for file in rest if file not in taken]

    rest = take(paired_by_suffix(rest))
    rest = take(paired_by_words(rest, folder))
    # A reference may answer these.
    rest = take({file: [] for file in rest if file.suffix.lower() == ".in"})
    for file in rest:
        if file.suffix.lower() in ANSWER_SUFFIXES:
            raise HarnessError(f"{file} has no input; add {file.stem}.in, or move the file away")
    used = Layout(answers, []).files()
    unused = sorted(set(everything).difference(used))
    lines = [f"passed over: {visible(name)}" for name in unused_names(unused, used, folder)]
    if not answers:
        lack = f"{folder} holds no tests; each is a pair of files such as NAME.in and NAME.out"
        raise HarnessError("\n".join([lack, *lines]))
    return Layout(answers, lines)
