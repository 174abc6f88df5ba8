"""Finds the tests in a folder by the numbered steps of docs/judge.md, or refuses the folder."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from ... import HarnessError
from ...excerpt import visible
from ..reporting.spreadsheet import is_own_csv
from . import pairing
from .handed_in import contents
from .not_tests import is_any_source, may_be_in_a_test
from .packages import Package, package_in, refuse_a_checker, samples_above
from .pairing import NUMBER, Pair, is_beyond_doubt, is_plain, numbers_in
from .passed_over import passed_over, unused_names

INPUT_FOLDERS = (*pairing.INPUT_WORDS, "stdin")
# Not `out`, `output` or `sol`, which also hold builds and solutions.
ANSWER_FOLDERS = ("outputs", "answers", "expected")
BEFORE_A_COMPANIONS_TAIL = re.compile(r"[.:~ ]")


@dataclass(frozen=True)
class Layout:
    # Each input, with the files that hold its answer.
    answers: dict[Path, list[Path]]
    passed_over: list[str]

    def files(self) -> list[Path]:
        return [file for given, answers in self.answers.items() for file in (given, *answers)]


class Sorter:
    """Each step works on the files that are left. Its paths start inside the folder."""

    def __init__(self, folder: Path, files: Iterable[Path]) -> None:
        self.folder = folder
        self.left = [file.relative_to(folder) for file in files]
        self.answers: dict[Path, list[Path]] = {}
        self.input_of: dict[Path, Path] = {}

    def named(self, file: Path) -> str:
        return visible(str(self.folder / file))

    def used(self) -> set[Path]:
        return {*self.answers, *self.input_of}

    def set_aside(self, files: set[Path]) -> None:
        self.left = [file for file in self.left if file not in files]

    def take(self, pairs: Iterable[Pair]) -> None:
        for given, answer in pairs:
            if other := self.input_of.get(answer):
                raise HarnessError(
                    f"{self.named(other)} and {self.named(given)} are both inputs to "
                    f"{self.named(answer)}; rename one, or move it away"
                )
            self.input_of[answer] = given
            self.answers.setdefault(given, []).append(answer)
        self.set_aside(self.used())

    def take_pairs_by_words(self) -> list[Pair]:
        """An input that is taken can still gain an answer: 1.expected must agree with 1.out."""
        found = pairing.pairs_by_words([*self.answers, *self.left])
        pairs = [pair for pair in found if is_beyond_doubt(pair) and pair[1] not in self.answers]
        self.take(pairs)
        return pairs

    def take_lone_inputs(self) -> None:
        self.answers |= {file: [] for file in self.left if file.suffix.lower() in (".in", ".inp")}
        self.set_aside(self.used())

    def require_real_tests(self, package: Package) -> None:
        if not any(given.is_relative_to(package.real_home) for given in self.answers):
            raise HarnessError(f"{visible(str(self.folder))} {package.lack}")

    def refuse_samples_alone(self) -> None:
        homes = [samples_above(given, self.folder) for given in self.answers]
        if homes and all(homes):
            raise HarnessError(
                f"{visible(str(self.folder))} has only samples, and no other test; to mark on "
                f"the samples, give {visible(str(homes[0]))} itself"
            )

    def refuse_other_lone_files(self) -> None:
        by_shape = {NUMBER.sub("0", str(file)): file for file in sorted(self.used())}
        for file in self.left:
            if file.suffix.lower() in (".out", ".ans"):
                raise HarnessError(
                    f"{self.named(file)} has no input; add {visible(file.stem)}.in, "
                    "or move the file away"
                )
            if model := by_shape.get(NUMBER.sub("0", str(file))):
                raise HarnessError(
                    f"{self.named(file)} is named like {self.named(model)}, but is in no pair; "
                    "add its other half, or move it away"
                )

    def pass_over_companions(self) -> None:
        used = set(map(str, self.used()))

        def is_companion(file: Path) -> bool:
            path = str(file)
            marks = BEFORE_A_COMPANIONS_TAIL.finditer(path, len(path) - len(file.name))
            return any(path[: mark.start()] in used for mark in marks)

        self.set_aside(set(filter(is_companion, self.left)))

    def doubt(self, files: Sequence[Path], suspicion: str) -> HarnessError:
        return HarnessError(
            f"{' and '.join(map(self.named, files))} may be {suspicion}. Name a test's two files "
            "like NAME.in and NAME.out, and move away what is no test"
        )

    def refuse_doubts(self) -> None:
        pairs = [*pairing.pairs_by_words(self.left), *pairing.pairs_by_parts_of_words(self.left)]
        if pairs:
            raise self.doubt(pairs[0], "a test")
        numbered: dict[tuple[Path, tuple[int, ...]], Path] = {}
        for file in filter(is_plain, self.left):
            first = numbered.setdefault((file.parent, numbers_in(file)), file)
            if numbers_in(file) and first != file:
                raise self.doubt([first, file], "a test")
            if pairing.stands_under(file, INPUT_FOLDERS):
                raise self.doubt([file], "an input whose answer was not found")
            if pairing.stands_under(file, ANSWER_FOLDERS):
                raise self.doubt([file], "an answer whose input was not found")

    def refuse_tests_among(self, judged: Sequence[Path]) -> None:
        with_homework = {place.resolve() for file in judged for place in places_of(file)}
        tests_in = Counter(parent for given in self.answers for parent in given.parents)
        for subfolder, count in tests_in.items():
            if count < len(self.answers) and (self.folder / subfolder).resolve() in with_homework:
                own = next(given for given in self.answers if subfolder in given.parents)
                raise HarnessError(
                    f"{self.named(own)} may be a student's own test, as {self.named(subfolder)} "
                    "also holds a file to judge; keep the tests and the homework apart"
                )

    def refuse_pairs_beside_source(self, pairs: Sequence[Pair], files: Sequence[Path]) -> None:
        with_source = {file.parent for file in files if is_any_source(file)} - {self.folder}
        for pair in pairs:
            if not numbers_in(pair[0]) and with_source & {self.folder / x.parent for x in pair}:
                raise self.doubt(pair, "a student's own test, as a source file is beside them")


def places_of(file: Path) -> list[Path]:
    """The folders that hold it, as it was named and where its links lead."""
    return [*Path(os.path.abspath(file)).parents, *file.resolve().parents]


def is_own_table(file: Path) -> bool:
    """To name it as passed over would change the notes, and so the next table, on every run."""
    return file.suffix.lower() == ".csv" and is_own_csv(file)


def refuse_locked_folders(paths: Iterable[Path]) -> None:
    for path in paths:
        if os.path.isdir(path) and not os.access(path, os.R_OK | os.X_OK):
            raise HarnessError(f"{path} may hold tests, but cannot be read; unlock or move it")


def find_tests(folder: Path, judged: Sequence[Path]) -> Layout:
    everything = [file for file in contents(folder) if not is_own_table(file)]
    package = package_in(folder)
    homes = [folder / home for home in package.homes] if package else [folder]
    files = [file for file in everything if any(map(file.is_relative_to, homes))]
    possible = [file for file in files if may_be_in_a_test(file, folder)]
    refuse_locked_folders(possible)
    # An unpacked archive often has its package one folder down.
    for inner in sorted({parent for file in files for parent in file.relative_to(folder).parents}):
        refuse_a_checker(folder / inner, everything)
    sorter = Sorter(folder, (file for file in possible if not os.path.isdir(file)))
    sorter.take(pairing.pairs_by_suffix(sorter.left))
    by_words = sorter.take_pairs_by_words()
    sorter.take_lone_inputs()
    if package:
        sorter.require_real_tests(package)
    sorter.refuse_other_lone_files()
    sorter.pass_over_companions()
    sorter.refuse_doubts()
    sorter.refuse_tests_among(judged)
    sorter.refuse_pairs_beside_source(by_words, files)
    sorter.refuse_samples_alone()

    used = [folder / file for file in sorter.used()]
    unused = sorted(set(everything).difference(used))
    lines = [passed_over(name) for name in unused_names(unused, used, folder)]
    if not used:
        lack = f"{folder} holds no tests; each is a pair of files such as NAME.in and NAME.out"
        raise HarnessError("\n".join([lack, *lines]))
    answers = {folder / given: [folder / x for x in its] for given, its in sorter.answers.items()}
    return Layout(answers, lines)
