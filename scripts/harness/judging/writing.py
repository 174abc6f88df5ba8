"""Writes the files of --save, --export and --csv, and keeps those from destroying another."""

from __future__ import annotations

import errno
import os
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path

from .. import HarnessError
from ..verdict import Test, as_bytes
from .access import copy_access
from .finding.pairing import ANSWER_SUFFIXES, INPUT_SUFFIXES
from .reporting.roster import Reports
from .reporting.spreadsheet import as_csv, is_own_csv, loses_marks

TEST_SUFFIXES = [f".{suffix}" for suffix in INPUT_SUFFIXES + ANSWER_SUFFIXES]


class TestsInUse:
    """Where a new file would join the tests of this run, or replace one."""

    def __init__(self, folder: Path, files: Sequence[Path]) -> None:
        self.folder = folder
        # A link can lead to tests that stand elsewhere.
        self.trees = {folder.resolve(), *(file.parent.resolve() for file in files)}
        self.homes = {file.resolve().parent for file in files}

    def require_apart(self, option: str, path: Path, folder: Path) -> None:
        place = folder.resolve()
        # Names are not compared, as a disk may ignore their letter case.
        above = [each for each in (place, *place.parents) if each.exists()]
        if place in self.homes or any(x.samefile(tree) for x in above for tree in self.trees):
            raise HarnessError(
                f"{option} {path} would add to the tests in {self.folder}; name a place outside it"
            )


def check_folder(option: str, folder: Path, tests: TestsInUse) -> None:
    nearest = next(each for each in (folder, *folder.parents) if os.path.lexists(each))
    if not nearest.is_dir():
        raise HarnessError(f"{option} needs a folder, and {nearest} is not one")
    tests.require_apart(option, folder, folder)


def check_export(folder: Path, tests: TestsInUse) -> None:
    check_folder("--export", folder, tests)
    if any(file.suffix.lower() in (".in", ".out", ".ans") for file in folder.glob("*")):
        raise HarnessError(f"{folder} holds tests already; name an empty or new folder")


def own_stream(path: Path) -> int | None:
    """The descriptor, if the judge's output or errors go there, as with /dev/stdout."""
    for stream in (1, 2):
        with suppress(OSError):
            if os.path.samestat(path.stat(), os.fstat(stream)):
                return stream
    return None


def is_replaced(path: Path) -> bool:
    return path.is_file() and not own_stream(path)


def check_csv(path: Path, tests: TestsInUse) -> None:
    advice = "give a new name, such as results.csv"
    if path.is_dir():
        raise HarnessError(f"--csv would write over {path}, which is a folder; {advice}")
    if is_replaced(path) and path.stat().st_size > 0 and not is_own_csv(path):
        raise HarnessError(
            f"--csv would write over {path}, whose first line differs from the judge's header; "
            f"{advice}"
        )
    if path.suffix.lower() != ".csv":
        tests.require_apart("--csv", path, path.parent)


def replace_by_renaming(path: Path, held: bytes, older: Path) -> None:
    has_older = older.exists()
    # A rename would get round the file's own permissions.
    if has_older and not os.access(older, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    draft = path.with_name(f".grundy-{os.getpid()}")
    try:
        draft.touch(0o600 if has_older else 0o666)
        draft.write_bytes(held)
        if has_older:
            copy_access(older, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_whole(path: Path, held: bytes, copy_of: Path | None = None) -> None:
    """If the disk is full, the file stays as it was. A link to it stays a link."""
    try:
        if (stream := own_stream(path)) or (path.exists() and not path.is_file()):
            with open(stream or path, "wb", closefd=not stream) as file:
                file.write(held)
        else:
            replace_by_renaming(Path(os.path.realpath(path)), held, copy_of or path)
    except OSError as error:
        raise HarnessError(f"cannot write {copy_of or path}: {error.strerror}") from None


def files_of(folder: Path, name: str, given: str, answer: str) -> dict[Path, bytes]:
    """An answer with no bytes would be taken for a lost one."""
    return {
        folder / f"{name}.in": as_bytes(given),
        folder / f"{name}.out": as_bytes(answer or "\n"),
    }


def export(tests: Sequence[Test], folder: Path) -> None:
    """Hydro pairs only files that have numbers."""
    folder.mkdir(parents=True, exist_ok=True)
    # The first few pairs would pass for the full set, so a failure removes them.
    with ExitStack() as undoing:
        for number, test in enumerate(tests, 1):
            for path, held in files_of(folder, str(number), test.text, test.expected).items():
                write_whole(path, held)
                undoing.callback(path.unlink)
        undoing.pop_all()


def saved_names(reports: Reports, is_class: bool) -> dict[Path, str]:
    """A class's inputs are named by path, with _ for /. Where that is ambiguous, it is %2F."""
    failed = [file for file, report in reports.items() if report.input is not None]
    if not is_class:
        return {file: Path(os.path.abspath(reports[file].problem)).name for file in failed}
    names = {file: "_".join(file.parts).lstrip("/_.") for file in failed}
    uses = Counter(name.lower() for name in names.values())
    for file, name in names.items():
        if uses[name.lower()] > 1 or "%2" in name:
            names[file] = str(file).replace("%", "%25").replace("/", "%2F")
    return names


def name_for_the_older(folder: Path, name: str, suffixes: Sequence[str]) -> str:
    return next(
        free
        for free in (f"{name}.old-{number}" for number in count(1))
        if not any(os.path.lexists(folder / f"{free}{suffix}") for suffix in suffixes)
    )


def put_aside(folder: Path, name: str) -> Iterator[str]:
    """Nothing tells a saved test from a coach's own, so it stays a test, under another name."""
    kept = name_for_the_older(folder, name, TEST_SUFFIXES)
    for suffix in TEST_SUFFIXES:
        if os.path.lexists(older := folder / f"{name}{suffix}"):
            older.rename(folder / f"{kept}{suffix}")
            yield f"the older {older} is kept as {kept}{suffix}"


def save(reports: Reports, folder: Path, is_class: bool) -> Iterator[str]:
    """Writes each failing input with its answer, and says what it had to move."""
    for file, name in saved_names(reports, is_class).items():
        files = files_of(folder, name, reports[file].input or "", reports[file].expected or "")
        if all(path.is_file() and path.read_bytes() == held for path, held in files.items()):
            continue
        folder.mkdir(parents=True, exist_ok=True)
        yield from put_aside(folder, name)
        for path, held in files.items():
            write_whole(path, held)


def write_csv(reports: Reports, path: Path) -> Iterator[str]:
    """Says where it kept the older table, if that has a row which this one lacks."""
    table = as_csv(reports)
    if is_replaced(path) and loses_marks(older := path.read_bytes(), table):
        kept = name_for_the_older(path.parent, path.stem, [path.suffix]) + path.suffix
        write_whole(path.with_name(kept), older, copy_of=path)
        yield f"the older {path} has other rows, and is kept as {kept}"
    write_whole(path, table)
