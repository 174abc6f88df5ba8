"""The local C and C++ compilers, and what each of them can build."""

from __future__ import annotations

import os
import re
import shutil
import tempfile
from pathlib import Path

from ... import HarnessError
from ...c_text import names_in, outermost
from ...once import once
from ...process import Program, run
from ...tools import tool
from . import stand_ins

COMPILE_SECONDS, COMPILE_MEGABYTES, PROBE_SECONDS = 60, 4096, 5
GNU_C, PLAIN_C = "gnu11", "c11"
Flags = tuple[str, ...]
WIDE: Flags = ("-O2",)
# The x87 gives a double extra bits, which hide a loss of precision. Even with SSE, gcc converts a
# long long there, and rounds it only when it is stored.
NARROW: Flags = ("-O2", "-m32", "-msse2", "-mfpmath=sse", "-ffloat-store")
# Some kernels load a position-independent program where AddressSanitizer keeps its heap.
SANITIZED: Flags = (
    *("-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"),
    *("-D_GLIBCXX_ASSERTIONS", "-no-pie"),
)
# What a compiler can fill the unset local variables with.
RUBBISH, ZEROS = "pattern", "zero"
CLANG_ALLOWS_ZEROS = "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang"
# As on the judges, whatever this system's defaults are.
ALWAYS = ("-DONLINE_JUDGE", "-U_FORTIFY_SOURCE", "-fno-stack-protector", "-fsigned-char")
# Newer compilers refuse these old habits unless told otherwise.
OLD_HABITS = (
    "implicit-function-declaration implicit-int int-conversion incompatible-pointer-types "
    "incompatible-function-pointer-types return-type return-mismatch register c++11-narrowing "
    "reserved-user-defined-literal"
)
PROBE = """#include <errno.h>
#ifdef __cplusplus
#include <new>
int *kept = new int;
#endif
int main(void) { return 0; }
"""


class CompileError(Exception):
    """The submission's fault. It holds the compiler's messages."""


def run_compiler(command: list[str], folder: Path) -> str:
    """Its messages, in English, and with its own temporary files kept in the folder."""
    settings = {"LANGUAGE": "", "TMPDIR": str(folder)}
    result = run(Program(command, COMPILE_SECONDS, COMPILE_MEGABYTES, settings, folder), b"")
    if result.limit_passed != "none":
        raise CompileError(f"the compiler {result.ending()}")
    messages = result.output.decode(errors="replace") + result.errors
    if result.status != 0:
        raise CompileError(messages)
    return messages


class Compiler:
    def __init__(self, command: list[str], is_cpp: bool, scratch: Path) -> None:
        self.command, self.is_cpp = command, is_cpp
        self.suffix = ".cpp" if is_cpp else ".c"
        self.standard = "gnu++17" if is_cpp else GNU_C
        self.folder = Path(tempfile.mkdtemp(dir=scratch))
        (self.folder / f"probe{self.suffix}").write_text(PROBE)
        if is_cpp:
            (self.folder / "include/bits").mkdir(parents=True)
            (self.folder / "include/bits/stdc++.h").write_text(stand_ins.all_headers())
        macros = run(Program([*command, "-dM", "-E", "-x", "c", os.devnull]), b"").output
        if b"__GNUC__" not in macros:
            raise HarnessError(f"the judge needs gcc or clang, and {command[0]} is neither")
        self.is_clang = b"__clang__" in macros
        if fault := self.fault_with(WIDE):
            raise HarnessError(f"{command[0]} cannot build an empty {self.suffix} file: {fault}")

    @once
    def fault_with(self, flags: Flags) -> str:
        """Why no program can be built and run with these flags, or nothing if one can."""
        program = Path(tempfile.mkdtemp(dir=self.folder)) / "probe"
        try:
            command = [*self.command, *flags, f"probe{self.suffix}", "-o", str(program)]
            run_compiler(command, self.folder)
            result = run(
                Program([str(program)], PROBE_SECONDS, is_sanitized=flags == SANITIZED), b""
            )
        except (CompileError, HarnessError) as error:
            return str(error).strip() or "it failed"
        return f"it {result.ending()}" if result.has_failed() else ""

    @once
    def link_flags(self, is_narrow: bool) -> list[str]:
        """The stand-in functions."""
        if not stand_ins.HAS_FUNCTIONS:
            return []
        folder = Path(tempfile.mkdtemp(dir=self.folder))
        flags = [*(NARROW if is_narrow else WIDE), *ALWAYS, "-O1", "-fPIC", "-w", "-c"]
        sources = [word for path in stand_ins.SOURCES for word in ("-x", "c", str(path))]
        try:
            run_compiler([*self.command, *flags, *sources], folder)
        except CompileError as error:
            raise HarnessError(f"{self.command[0]} cannot build the stand-ins: {error}") from None
        # Before glibc 2.34, threads have a library of their own.
        libraries = ["-lm", "-lpthread"]
        return [*map(str, sorted(folder.glob("*.o"))), *stand_ins.LINK_FLAGS, *libraries]

    def preprocessed(self, text: str, *flags: str, folder: Path | None = None) -> str:
        """Nothing if that fails."""
        command = [*self.command, "-I", str(self.folder / "include"), "-E", "-P", *flags, "-"]
        result = run(Program(command, folder=folder), text.encode())
        return "" if result.has_failed() else result.output.decode(errors="replace")

    def names_beyond_windows(self, headers: str, standard_headers: str) -> set[str]:
        ours = outermost(self.preprocessed(headers, "-xc", "-D_GNU_SOURCE"))
        standard = self.preprocessed(standard_headers, "-xc", "-std=c11")
        declared = set(re.findall(r"\b([a-z]\w*)\s*[(;]", ours))
        return declared - names_in(standard) - stand_ins.ON_WINDOWS_TOO

    @once
    def posix_names(self) -> set[str]:
        """The functions and types that reach a program here, as `link` does, but not on Windows."""
        return self.names_beyond_windows(stand_ins.POSIX_HEADERS, stand_ins.STANDARD_HEADERS)

    @once
    def math_names(self) -> set[str]:
        """The same from math.h, such as `gamma`."""
        return self.names_beyond_windows(stand_ins.MATH_HEADER, stand_ins.MATH_HEADER)

    @once
    def text_of_headers(self, includes: str, standard: str) -> str:
        return self.preprocessed(includes, "-xc++", "-dD", f"-std={standard}")

    def lenient_flags(self) -> list[str]:
        flags = ["-Wreturn-type", *ALWAYS]
        flags += ["-isystem", str(self.folder / "include")] if self.is_cpp else ["-fgnu89-inline"]
        if self.is_clang:
            flags += ["-Wno-unknown-warning-option", "-fno-strict-return"]
            flags += ["-fdiagnostics-show-note-include-stack", "-Wno-ignored-optimization-argument"]
            return flags + [f"-Wno-error={habit}" for habit in OLD_HABITS.split()]
        flags.append("-fmax-errors=9")
        return flags if self.is_cpp else [*flags, "-fpermissive"]

    def no_trap_flags(self, flags: Flags) -> Flags:
        """With these too, a C++ function that lacks its `return` just ends, as it used to."""
        if flags == SANITIZED:
            return ("-fno-sanitize=return",)
        if self.is_clang:
            return ()
        return ("-fsanitize=unreachable", "-fsanitize-undefined-trap-on-error")

    def filling_flags(self, filling: str) -> Flags:
        flags = (f"-ftrivial-auto-var-init={filling}",)
        if not self.is_clang:
            # Otherwise gcc 12 does not fill an object that has a constructor.
            return (*flags, "-fno-lifetime-dse")
        # Older clang needs one more flag for zeros, and says so.
        is_asked_for = CLANG_ALLOWS_ZEROS in self.fault_with(flags)
        return (*flags, CLANG_ALLOWS_ZEROS) if is_asked_for else flags

    def precompile(self, flags: Flags) -> None:
        """bits/stdc++.h takes most of g++'s time. It picks from this folder by itself."""
        if self.is_clang or self.fault_with(flags):
            return
        work = Path(tempfile.mkdtemp(dir=self.folder))
        (work / "all.h").write_text("#include <bits/stdc++.h>\n")
        flags += ("-isystem", str(self.folder / "include"), f"-std={self.standard}")
        run_compiler([*self.command, *ALWAYS, *flags, "all.h"], work)
        place = self.folder / "include/bits/stdc++.h.gch"
        place.mkdir(parents=True, exist_ok=True)
        (work / "all.h.gch").rename(place / work.name)


class Compilers:
    """Those of one run of the judge, each tried out once."""

    def __init__(self, scratch: Path, bits: int | None) -> None:
        """With no `bits`, 32 come first, and a program may pass with either."""
        self.scratch, self.bits = scratch, bits

    def usual_flags(self, compiler: Compiler) -> Flags:
        return WIDE if self.bits == 64 or compiler.fault_with(NARROW) else NARROW

    @once
    def chosen(self, is_cpp: bool) -> Compiler:
        return Compiler(tool("CXX", "c++") if is_cpp else tool("CC", "cc"), is_cpp, self.scratch)

    @once
    def narrow(self, is_cpp: bool) -> Compiler | None:
        """Any on the PATH that makes 32-bit programs, for when the chosen one does not."""
        paths = (shutil.which("g++" if is_cpp else "gcc", path=at) for at in os.get_exec_path())
        for path in dict.fromkeys(map(os.path.abspath, filter(None, paths))):
            try:
                compiler = Compiler([path], is_cpp, self.scratch)
            except HarnessError:
                continue
            if not compiler.fault_with(NARROW):
                return compiler
        return None
