"""Turns a submitted file into the first program that the judge runs."""

from __future__ import annotations

import os
import tempfile
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ... import HarnessError
from ...problem import Task
from ...process import Program
from ...saved import USUAL, decode
from .candidates import Candidate, NativeCandidate
from .caution import Caution
from .compiler import SANITIZED, WIDE, CompileError, Compilers
from .managed import build_java, build_python
from .native import NativeSource

C_PLUS_PLUS = (".cpp", ".cc", ".cxx", ".c++")
SUFFIXES = (".c", *C_PLUS_PLUS, ".java", ".py")
LARGEST_SOURCE = 1_000_000
JUDGES_LARGEST_SOURCE = 65_536


def is_cpp(path: Path) -> bool:
    return path.suffix.lower() in C_PLUS_PLUS or path.suffix == ".C"


class Submission:
    def __init__(
        self, path: Path, task: Task, limits: Program, compilers: Compilers, notes: list[str]
    ) -> None:
        self.path, self.task, self.limits = path, task, limits
        self.compilers, self.notes = compilers, notes

    def build(self, sanitize: bool) -> Candidate:
        if self.path.is_dir():
            raise HarnessError("the folder holds no C, C++, Java or Python file")
        if not self.path.is_file():
            raise HarnessError(f"{self.path} is not a file")
        suffix = self.path.suffix.lower()
        if sanitize and suffix not in (".c", *C_PLUS_PLUS):
            raise HarnessError("--sanitize needs C or C++ source")
        if suffix not in SUFFIXES:
            if not os.access(self.path, os.X_OK):
                raise HarnessError(f"{self.path} is not executable, nor {', '.join(SUFFIXES)}")
            return Candidate(replace(self.limits, command=[str(self.path.resolve())]))
        size = self.path.stat().st_size
        if size > LARGEST_SOURCE:
            raise HarnessError(f"{self.path} is over the limit of {LARGEST_SOURCE} bytes")
        if size > JUDGES_LARGEST_SOURCE and self.task.has_real_judge():
            self.notes.append(
                Caution(f"the real judges take at most {JUDGES_LARGEST_SOURCE} bytes")
            )
        text, encoding = decode(self.path.read_bytes())
        if encoding != USUAL:
            self.notes.append(f"the file is not UTF-8, and was read as {encoding}")
        folder = Path(tempfile.mkdtemp(dir=self.compilers.scratch))
        if suffix == ".java":
            program = build_java(text, self.path.name, folder, self.limits, self.task, self.notes)
            return Candidate(program)
        if suffix == ".py":
            return Candidate(build_python(text, folder, self.limits))
        return self.build_native(text, sanitize)

    def build_native(self, text: str, sanitize: bool) -> Candidate:
        compiler = self.compilers.chosen(is_cpp(self.path))
        if sanitize and compiler.fault_with(SANITIZED):
            raise HarnessError(f"{compiler.command[0]} cannot build with the sanitizers here")
        source = NativeSource(text, self.path.resolve().parent, compiler)
        flags = SANITIZED if sanitize else self.compilers.usual_flags(compiler)
        try:
            build = source.build(flags)
        except CompileError:
            if not compiler.is_cpp and self.compiles_as_cpp(source):
                self.notes.append("this is C++, not C: name it .cpp, and pick C++ on the judge")
            raise
        self.notes += source.notes(build)
        if build.recipe.flags != flags:
            self.notes.append(Caution(f"it compiles only for 64 bits, {self.where_64_bits_are()}"))
        return NativeCandidate(source, build, self.limits, self.compilers)

    def where_64_bits_are(self) -> str:
        if self.task.is_codeforces:
            return "so on Codeforces pick G++20 or G++23"
        if self.task.is_hdu:
            return "and HDU's compilers may have 32"
        return "and so it was built for 64"

    def compiles_as_cpp(self, source: NativeSource) -> bool:
        with suppress(CompileError, HarnessError):
            NativeSource(source.text, source.home, self.compilers.chosen(True)).build(WIDE)
            return True
        return False
