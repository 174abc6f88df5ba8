"""Turns a submitted file into the programs that the judge runs."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from .. import HarnessError
from ..once import once
from ..problem import Task
from ..process import Program
from ..saved import USUAL, decode
from . import Caution, CompileError
from .compiler import NARROW, SANITIZED, WIDE, Compilers
from .managed import build_java, build_python
from .native import Build, NativeSource

C_PLUS_PLUS = (".cpp", ".cc", ".cxx", ".c++")
SUFFIXES = (".c", *C_PLUS_PLUS, ".java", ".py")
LARGEST_SOURCE = 1_000_000
JUDGES_LARGEST_SOURCE = 65_536
# A leak is no fault in a submission, and a report must not look like a refusal of bad input.
SANITIZER_SETTINGS = {
    "ASAN_OPTIONS": "detect_leaks=0:exitcode=99:handle_abort=1:allow_addr2line=1",
    "UBSAN_OPTIONS": "exitcode=99:print_stacktrace=1",
}


def is_cpp(path: Path) -> bool:
    return path.suffix.lower() in C_PLUS_PLUS or path.suffix == ".C"


class Submission:
    def __init__(
        self, path: Path, task: Task, limits: Program, compilers: Compilers, notes: list[str]
    ) -> None:
        self.path, self.task, self.limits = path, task, limits
        self.compilers, self.notes = compilers, notes
        # For C and C++, unless all of the judging is under the sanitizers.
        self.native: tuple[NativeSource, Build] | None = None

    def build(self, sanitize: bool) -> Program:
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
            return self.limited(self.path.resolve())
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
            return build_java(text, self.path.name, folder, self.limits, self.task, self.notes)
        if suffix == ".py":
            return build_python(text, folder, self.limits)
        return self.build_native(text, sanitize)

    def limited(self, program: Path) -> Program:
        return replace(self.limits, command=[str(program)])

    def with_sanitizers(self, program: Path) -> Program:
        seconds = 3 * self.limits.seconds
        return Program([str(program)], seconds, 2048, SANITIZER_SETTINGS, is_sanitized=True)

    def build_native(self, text: str, sanitize: bool) -> Program:
        compiler = self.compilers.chosen(is_cpp(self.path))
        if sanitize and compiler.fault_with(SANITIZED):
            raise HarnessError(f"{compiler.command[0]} cannot build with the sanitizers here")
        source = NativeSource(text, self.path.resolve().parent, compiler)
        try:
            build = source.build(SANITIZED if sanitize else self.compilers.usual_flags(compiler))
        except CompileError:
            if not compiler.is_cpp and self.compiles_as_cpp(source):
                self.notes.append("this is C++, not C: name it .cpp, and pick C++ on the judge")
            raise
        self.notes += source.notes(build)
        self.native = None if sanitize else (source, build)
        self.notes += self.about_the_width(source)
        return self.with_sanitizers(build.program) if sanitize else self.limited(build.program)

    def about_the_width(self, source: NativeSource) -> Iterator[str]:
        has_judge = self.task.has_real_judge()
        if source.has_bare_long() and (self.is_narrow or self.other_width()):
            choice = ", as on the real judge" if has_judge else "; --bits 64 gives it 64"
            yield f"`long` has 32 bits in this build{choice}"
        elif source.has_bare_long() and has_judge:
            yield Caution("`long` has 64 bits in this build, but only 32 on the real judge")
        elif source.has_bare_long() and self.compilers.bits == 32:
            yield "`long` has 64 bits in this build"
        wanted = self.compilers.usual_flags(source.compiler)
        if self.native and not self.is_narrow and wanted == NARROW:
            if self.task.is_codeforces:
                yield Caution("it compiles only for 64 bits, so on Codeforces pick G++20 or G++23")
            elif has_judge:
                yield Caution("it compiles only for 64 bits, and HDU's compilers may have 32")
            else:
                yield Caution("it compiles only for 64 bits, and so it was built for 64")

    def compiles_as_cpp(self, source: NativeSource) -> bool:
        with suppress(CompileError, HarnessError):
            NativeSource(source.text, source.home, self.compilers.chosen(True)).build(WIDE)
            return True
        return False

    @property
    def is_narrow(self) -> bool:
        return self.native is not None and "-m32" in self.native[1].recipe.flags

    @once
    def other_width(self) -> Program | None:
        """For 64 bits if the judged build has 32. Else for 32, by any compiler that can."""
        if not self.native or self.compilers.bits == 64:
            return None
        source, build = self.native
        if not self.is_narrow:
            can_narrow = not source.compiler.fault_with(NARROW)
            if can_narrow or not (other := self.compilers.narrow(source.compiler.is_cpp)):
                return None
            source = NativeSource(source.text, source.home, other)
        program = source.rebuilt(build, WIDE if self.is_narrow else NARROW)
        return self.limited(program) if program else None

    @once
    def sanitized(self) -> Program | None:
        program = self.native and self.native[0].rebuilt(self.native[1], SANITIZED)
        return self.with_sanitizers(program) if program else None
