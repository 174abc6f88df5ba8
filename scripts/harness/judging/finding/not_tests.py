"""What never holds a test, whatever else its name says."""

from __future__ import annotations

import os
import re
from itertools import takewhile
from pathlib import Path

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
    return suffix in (".in", ".txt") or not is_program(file)
