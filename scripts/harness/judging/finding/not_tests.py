"""What never holds a test, whatever its name, and how the judge names all that it passed over."""

from __future__ import annotations

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import takewhile
from pathlib import Path

from ... import HarnessError
from ..building.submission import SUFFIXES
from .handed_in import is_made_by_a_tool

# Kattis and Polygon keep the tests of their own checkers in these.
FOR_A_CHECKER = re.compile(r"invalid_.*|valid_output|checker-tests|validator-tests")
OTHER_SOURCES = ".h .hpp .pas .cs .go .js .kt .rb .rs .sh .bat .class .exe .o"
STATEMENTS = ".tex .md .rst .html .htm .pdf .doc .docx .png .jpg .jpeg .svg"
ARCHIVES_AND_BACKUPS = ".zip .rar .7z .tar .gz .tgz .xz .bz2 .bak .old .orig"
NEVER_TESTS = {*SUFFIXES, *f"{OTHER_SOURCES} {STATEMENTS} {ARCHIVES_AND_BACKUPS}".split()}
# How a program starts on Linux, macOS and Windows.
PROGRAM_STARTS = (b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe", b"MZ\x90\x00")
MOST_NAMED_ALIKE = 3


def is_any_source(file: Path) -> bool:
    return file.suffix.lower() in (*SUFFIXES, *OTHER_SOURCES.split())


def is_program(file: Path) -> bool:
    if not (os.path.isfile(file) and os.access(file, os.R_OK)):
        return False
    with open(file, "rb") as opened:
        start = opened.read(4)
    return start in PROGRAM_STARTS or (start.startswith(b"#!/") and os.access(file, os.X_OK))


def may_be_in_a_test(file: Path, folder: Path) -> bool:
    suffix = file.suffix.lower()
    if is_made_by_a_tool(file) or suffix in NEVER_TESTS or file.name.endswith("~"):
        return False
    # Inside Kattis's `secret`, a folder of any name is a group of tests.
    above = takewhile(lambda name: name != "secret", file.relative_to(folder).parent.parts)
    if any(map(FOR_A_CHECKER.fullmatch, above)):
        return False
    if os.path.isdir(file):
        if not os.access(file, os.R_OK | os.X_OK):
            raise HarnessError(f"{file} may hold tests, but cannot be read; unlock or move it")
        return False
    return suffix in (".in", ".txt") or not is_program(file)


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
