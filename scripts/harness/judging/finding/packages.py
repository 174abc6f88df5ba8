"""The contest systems whose packages say where their tests are, and how they are checked."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ... import HarnessError
from ...excerpt import visible
from .handed_in import is_made_by_a_tool

KATTIS_SAMPLES, KATTIS_SECRET = Path("data/sample"), Path("data/secret")
# How the paths of a statement's samples end. Students keep theirs in `test` or `sample`.
SAMPLE_FOLDERS = (
    "data/sample",
    "public/examples",
    "att",
    "attachments",
    "statement",
    "testo",
    "manual",
)
# Polygon's own checkers that compare words, or nearly so.
WORD_CHECKERS = r"std::(wcmp|ncmp|icmp|hcmp|lcmp|fcmp|yesno|nyesno)\.cpp"


@dataclass(frozen=True)
class Sign:
    """A file that declares another test of an output than comparing its words."""

    meaning: str
    # Patterns for its whole path inside the package, and for a part of its text.
    path: str
    text: str = ""

    def is_shown_by(self, file: Path, root: Path) -> bool:
        if not re.fullmatch(self.path, str(file.relative_to(root))):
            return False
        if is_made_by_a_tool(file) or not file.is_file():
            return False
        return not self.text or bool(re.search(self.text, file.read_text("utf-8", "replace")))


@dataclass(frozen=True)
class Package:
    """Its paths start inside the folder of tests."""

    # Only the files in these count.
    homes: tuple[Path, ...]
    # Without a test here, any others are only samples.
    real_home: Path
    # What to say then, after the folder's name.
    lack: str
    signs: tuple[Sign, ...]
    # How to mark in spite of a sign. {root} stands for the package's folder.
    way_out: str


KATTIS = Package(
    (KATTIS_SAMPLES, KATTIS_SECRET),
    KATTIS_SECRET,
    f"has no test in {KATTIS_SECRET}; get the package's secret tests, or generate them first",
    (
        Sign("a checker or an interactor", r"output_validators?/.+"),
        Sign(
            "a tolerance",
            r"problem\.yaml|data/.+\.yaml",
            r"(?m)^[^#\n]*\bfloat_(absolute_|relative_)?tolerance\b",
        ),
    ),
    "give {root}/data itself",
)
POLYGON = Package(
    (Path("tests"),),
    Path("tests"),
    "has no input with an answer in tests; get Polygon's full package, as the standard one "
    "lacks the answers and also its generated tests",
    (
        Sign("an interactor", r"problem\.xml", r"<interactor[\s/>]"),
        Sign("a checker", r"problem\.xml", rf'<checker(?![^>]*\sname="{WORD_CHECKERS}")[\s/>]'),
    ),
    "give {root}/tests itself",
)
CMS = Package(
    (Path("input"), Path("output")),
    Path("input"),
    "has no test in input and output; generate the tests of this CMS task first",
    (
        Sign("a checker", r"(check/checker|cor/correttore)(\.[^/]*)?"),
        Sign("an interactor", r"(check|cor)/manager(\.[^/]*)?"),
    ),
    "move that file away",
)


def package_in(folder: Path) -> Package | None:
    if os.path.isdir(folder / KATTIS_SECRET):
        return KATTIS
    if os.path.isfile(folder / "problem.xml") and os.path.isdir(folder / "tests"):
        return POLYGON
    has_inputs = os.path.isdir(folder / "input") or os.path.isfile(folder / "gen/GEN")
    return CMS if has_inputs and os.path.isfile(folder / "task.yaml") else None


def refuse_a_checker(root: Path, files: Sequence[Path]) -> None:
    """By comparing words we would fail the right programs of such a package."""
    if not (package := package_in(root)):
        return
    for file in (each for each in files if each.is_relative_to(root)):
        for sign in package.signs:
            if sign.is_shown_by(file, root):
                advice = package.way_out.format(root=root)
                raise HarnessError(
                    f"{visible(str(file))} declares {sign.meaning}, but this judge only compares "
                    f"words; if each test has just one right answer, {visible(advice)}"
                )


def samples_above(given: Path, folder: Path) -> Path | None:
    """The folder of samples that holds this input, unless it is the very one that was given."""
    for parent in list(given.parents)[:-1]:
        if any(map(Path(os.path.abspath(folder / parent)).match, SAMPLE_FOLDERS)):
            return folder / parent
    return None
