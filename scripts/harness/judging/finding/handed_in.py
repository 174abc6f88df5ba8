"""Finds a class's source files, and accounts for all else that was handed in."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from ... import HarnessError
from ..building.submission import SUFFIXES
from .passed_over import name_of, passed_over

# What an editor, an IDE or a Mac's zip program makes. Any source in there is not a student's.
MADE_BY_A_TOOL = re.compile(
    r"\.[^.].*|__MACOSX|__pycache__|cmake-build-.*|CMakeFiles|venv|node_modules"
    r"|tempCodeRunnerFile\..*|(?i:pch|stdafx)\.cpp"
)
ENVIRONMENT_MARK = "pyvenv.cfg"
ENVIRONMENT_PART = re.compile(
    r"(?i)pyvenv\.cfg|cachedir\.tag|bin|etc|include|lib(64)?|man|scripts|share"
)
# An IDE's output goes to these, but a student may keep source in one too.
BUILD_FOLDERS = {"bin", "build", "obj", "out", "target", "Debug", "Release", "x64"}


def is_made_by_a_tool(path: Path) -> bool:
    """A Python environment is one, but a student may have made it right beside the homework."""
    if MADE_BY_A_TOOL.fullmatch(path.name):
        return True
    if ENVIRONMENT_PART.fullmatch(path.name) and os.path.isfile(path.parent / ENVIRONMENT_MARK):
        return True
    return os.path.isfile(path / ENVIRONMENT_MARK) and all(map(is_made_by_a_tool, path.iterdir()))


def contents(folder: Path, above: tuple[Path, ...] = ()) -> Iterator[Path]:
    """The files at any depth, and each folder that is a tool's, is locked or links back up."""
    above += (folder.resolve(),)
    for path in sorted(folder.iterdir()):
        is_open = os.path.isdir(path) and os.access(path, os.R_OK | os.X_OK)
        if is_open and not is_made_by_a_tool(path) and path.resolve() not in above:
            yield from contents(path, above)
        else:
            yield path


def is_source(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES and not (is_made_by_a_tool(path) or os.path.isdir(path))


def without_source(folder: Path, sources: Sequence[Path]) -> list[Path]:
    """The students' folders in this one that hold none. With no folders inside, it may be one."""
    filled = {parent for source in sources for parent in source.parents}
    students = [
        path
        for path in sorted(folder.iterdir())
        if path.is_dir() and not (is_made_by_a_tool(path) or path.name in BUILD_FOLDERS)
    ]
    return [path for path in students or [folder] if path not in filled]


def gather(paths: Sequence[Path]) -> tuple[list[Path], list[str]]:
    """What gets a row, and a line for each thing that was passed over."""
    rows, others = [], []
    for path in paths:
        if not path.is_dir():
            rows.append(path)
        elif len(paths) > 1 and is_made_by_a_tool(path):
            others.append(path)
        else:
            found = list(contents(path))
            sources = list(filter(is_source, found))
            rows += sources + without_source(path, sources)
            others += found
    lines = [passed_over(name_of(path)) for path in dict.fromkeys(others) if path not in rows]
    if not rows or (len(paths) == 1 and rows == paths):
        lack = f"{paths[0]} holds no file that ends in {', '.join(SUFFIXES)}"
        raise HarnessError("\n".join([lack, *lines]))
    return list(dict.fromkeys(rows)), lines
