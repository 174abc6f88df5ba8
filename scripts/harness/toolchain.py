"""Turns a source file into a program, as near as this system allows to how a judge would."""

from __future__ import annotations

import os
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path

from . import ROOT, HarnessError
from .adapt import adapt_c, adapt_java, adapt_python, decode, has_bare_long
from .process import Program

C_PLUS_PLUS = (".cpp", ".cc", ".cxx", ".c++")
SUFFIXES = (".c", *C_PLUS_PLUS, ".java", ".py")
LARGEST_SOURCE = 1_000_000
JUDGES_LARGEST_SOURCE = 65_536
COMPILE_SECONDS = 60
# Without SSE, a 32-bit program computes a double with extra bits, which hides a loss of precision.
NARROW = ["-m32", "-msse2", "-mfpmath=sse"]
SANITIZERS = ["-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
# A leak is no fault in a submission, and a report must not look like a refusal of bad input.
SANITIZER_SETTINGS = {"ASAN_OPTIONS": "detect_leaks=0:exitcode=99", "UBSAN_OPTIONS": "exitcode=99"}
# For compilers that lack bits/stdc++.h.
USUAL_HEADERS = (
    "algorithm bitset cassert cctype climits cmath cstdio cstdlib cstring deque functional "
    "iomanip iostream list map numeric queue set sstream stack string utility vector"
)


class CompileError(Exception):
    pass


def tool(variable: str, usual: str) -> list[str]:
    command = shlex.split(os.environ.get(variable) or usual)
    if not shutil.which(command[0]):
        raise HarnessError(f"{command[0]} is not installed, and this file needs it")
    return command


@dataclass
class Builder:
    source: Path
    scratch: Path
    seconds: float
    megabytes: int
    sanitize: bool = False
    notes: list[str] = field(default_factory=list)

    def build(self) -> Program:
        if not self.source.is_file():
            raise HarnessError(f"{self.source} is not a file")
        suffix = self.source.suffix.lower()
        if self.sanitize and suffix not in (".c", *C_PLUS_PLUS):
            raise HarnessError("--sanitize needs C or C++ source")
        if suffix not in SUFFIXES:
            if not os.access(self.source, os.X_OK):
                raise HarnessError(f"{self.source} is not executable, nor {', '.join(SUFFIXES)}")
            return Program([str(self.source.resolve())], self.seconds, self.megabytes)
        size = self.source.stat().st_size
        if size > LARGEST_SOURCE:
            raise HarnessError(f"{self.source} is over the limit of {LARGEST_SOURCE} bytes")
        if size > JUDGES_LARGEST_SOURCE:
            self.notes.append(f"the real judges take at most {JUDGES_LARGEST_SOURCE} bytes")
        text = decode(self.source.read_bytes(), self.notes)
        if suffix == ".java":
            return self.build_java(text)
        if suffix == ".py":
            return self.build_python(text)
        return self.build_native(text, suffix in C_PLUS_PLUS or self.source.suffix == ".C")

    def compile(self, command: list[str]) -> str:
        """The compiler's warnings."""
        try:
            result = subprocess.run(
                command,
                cwd=self.scratch,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                timeout=COMPILE_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise CompileError(f"compiling took over {COMPILE_SECONDS} seconds") from None
        messages = result.stdout.decode(errors="replace")
        if result.returncode != 0:
            raise CompileError(messages)
        return messages

    def save(self, name: str, text: str) -> str:
        (self.scratch / name).parent.mkdir(parents=True, exist_ok=True)
        (self.scratch / name).write_text(text, encoding="utf-8")
        return name

    def can_run(self, compiler: list[str], suffix: str) -> bool:
        probe = self.save(f"probe{suffix}", "#include <errno.h>\nint main(void) { return 0; }\n")
        try:
            self.compile([*compiler, probe, "-o", "probe"])
            self.compile(["./probe"])
        except (CompileError, OSError):
            return False
        return True

    def first_that_compiles(
        self, command: list[str], is_cpp: bool, has_32_bits: bool
    ) -> tuple[list[str], str]:
        """Each judge has several compilers, and old code may need gets() or a name like `next`."""
        standards = ["gnu++17", "gnu++20", "gnu++11", "gnu++98"] if is_cpp else ["gnu11", "gnu89"]
        errors = []
        for standard, width in product(standards, [NARROW, []] if has_32_bits else [[]]):
            try:
                warnings = self.compile([*command, f"-std={standard}", *width])
            except CompileError as error:
                errors.append(error)
                continue
            if standard != standards[0]:
                self.notes.append(f"it does not compile as {standards[0]}, so {standard} was used")
            return [*command, f"-std={standard}", *width], warnings
        raise errors[0]

    def build_native(self, text: str, is_cpp: bool) -> Program:
        suffix = ".cpp" if is_cpp else ".c"
        compiler = tool("CXX", "c++") if is_cpp else tool("CC", "cc")
        if self.sanitize and not self.can_run([*compiler, *SANITIZERS], suffix):
            raise HarnessError(f"{compiler[0]} cannot build with the sanitizers here")
        name = self.save(f"main{suffix}", adapt_c(text, self.notes))
        self.save(
            "spare/bits/stdc++.h", "".join(f"#include <{h}>\n" for h in USUAL_HEADERS.split())
        )
        command = [*compiler, "-O2", "-DONLINE_JUDGE", name, "-o", "main", "-lm"]
        for folder in (self.source.resolve().parent, ROOT / "common"):
            command += ["-iquote", str(folder)]
        command += ["-idirafter", "spare", *(SANITIZERS if self.sanitize else [])]
        has_32_bits = not self.sanitize and self.can_run([*compiler, *NARROW], suffix)
        command, warnings = self.first_that_compiles(command, is_cpp, has_32_bits)
        if has_bare_long(text) and NARROW[0] in command:
            self.notes.append("`long` has 32 bits in this build, as on the real judge")
        elif has_bare_long(text):
            self.notes.append("`long` has 64 bits in this build, but only 32 on the real judge")
        program = self.scratch / "main"
        if self.sanitize:
            return Program([str(program)], 3 * self.seconds, 2048, SANITIZER_SETTINGS)
        if is_cpp and "[-Wreturn-type]" in warnings:
            self.compile([*command, "-O0"])
            self.notes.append(
                "a function can end without returning its value; old compilers let that pass and "
                "new ones crash on it at -O2, so -O0 was used"
            )
        if b"\0freopen" in program.read_bytes():
            self.notes.append("it calls freopen even under ONLINE_JUDGE, as it would on the judge")
        return Program([str(program)], self.seconds, self.megabytes)

    def managed(self, command: list[str]) -> Program:
        return Program(command, 3 * self.seconds, self.megabytes + 128)

    def build_java(self, text: str) -> Program:
        text, main = adapt_java(text, self.notes)
        name = self.save(f"{main}.java", text)
        if name != self.source.name:
            self.notes.append(f"the file was compiled as {name}")
        if main != "Main":
            self.notes.append("on HDU, though not on Codeforces, the class must be called Main")
        self.compile([*tool("JAVAC", "javac"), "-encoding", "UTF-8", name])
        # A small young generation keeps garbage from counting as the program's memory.
        heap = self.megabytes + 128
        settings = ["-XX:+UseSerialGC", "-Xmn16m", f"-Xmx{heap}m", f"-Xss{self.megabytes}m"]
        settings += ["-XX:-UsePerfData", "-DONLINE_JUDGE=true", "-cp", str(self.scratch)]
        return self.managed([*tool("JAVA", "java"), *settings, main])

    def build_python(self, text: str) -> Program:
        name = self.save("main.py", adapt_python(text))
        self.compile([sys.executable, "-m", "py_compile", name])
        return self.managed([sys.executable, str(self.scratch / name)])
