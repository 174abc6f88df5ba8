"""What the Windows judges supply around a C or C++ file. The file itself is never edited."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from ...bundling.system_headers import C_PLUS_PLUS, C, is_system_header
from ...c_text import bare_code, names_in, outermost, without_comments
from .caution import Caution

FOLDER = Path(__file__).parent / "windows"
# Apple's linker can neither wrap nor alias a function.
HAS_FUNCTIONS = sys.platform != "darwin"
SOURCES = [FOLDER / "library.c", FOLDER / "wrappers.c"]
SCANS = [f"{v}{kind}scanf" for v in ("", "v") for kind in ("", "f", "s")]
PRINTS = [f"{v}{kind}printf" for v in ("", "v") for kind in ("", "f", "s", "sn")]
# glibc's headers rename the scanf functions, according to the standard in use.
RENAMED = {f"__isoc{year}_{name}": name for year in (99, 23) for name in SCANS}
LINK_FLAGS = [
    *(f"-Wl,--wrap={name}" for name in ("system", *SCANS, *PRINTS, *RENAMED)),
    *(f"-Wl,--defsym=__wrap_{alias}=__wrap_{name}" for alias, name in RENAMED.items()),
]
WINDOWS_HEADERS = ("windows.h", "conio.h", "tchar.h", "io.h", "process.h", "sdkddkver.h")
PROJECT_HEADERS = ("stdafx.h", "pch.h")
INT64_HEADER = FOLDER / "int64.h"
LIMITS_HEADER = FOLDER / "integer_limits.h"
# These are obsolete, or need a library of their own.
LEFT_OUT_OF_ALL = {"hash_map", "hash_set", "strstream", "execution", "ciso646", "cstdalign"}
# Here bits/stdc++.h brings these along. Of their names, MinGW has only standard C's and a few more.
POSIX_HEADERS = "".join(f"#include <{x}.h>\n" for x in ("sched", "signal", "sys/types", "unistd"))
STANDARD_HEADERS = "".join(f"#include <{x}.h>\n" for x in ("signal", "stdlib", "time"))
MATH_HEADER = "#include <math.h>\n"
ON_WINDOWS_TOO = {"swab", "unlink", "signgam", "sincos", "sincosf", "sincosl"}
# MinGW has these only without __STRICT_ANSI__, which Codeforces's -std=c++20 defines.
ON_LENIENT_WINDOWS = {"j0", "j1", "jn", "y0", "y1", "yn", "finite"}
# names.h has these too, but a file that uses them shows no habit of Windows.
USUAL_NAMES = {"min", "max", "strdup", "M_E", "M_PI"}
# The name that a line of names.h declares.
DECLARED = re.compile(r"^(?:#define (\w+)|typedef .* (\w+);|\w[\w *]*?(\w+)\()", re.MULTILINE)
# Roughly, the functions and types that a file defines. The compiler finds any other clash.
DEFINED = re.compile(
    r"\b(\w+)\s*\([^(){};]*\)\s*\{|\btypedef\b[^;]*\b(\w+)\s*;|\busing\s+(\w+)\s*="
    r"|\b(?:struct|class)\s+(\w+)\s*[{:]"
)


def names_matching(pattern: re.Pattern[str], text: str) -> set[str]:
    return {"".join(groups) for groups in pattern.findall(text)}


def names_a_limit(errors: Sequence[str]) -> bool:
    """Is INT_MAX, or one of its kin, in these messages?"""
    limits = names_matching(DECLARED, LIMITS_HEADER.read_text())
    return not limits.isdisjoint(re.findall(r"\w+", " ".join(errors)))


def all_headers() -> str:
    """bits/stdc++.h as the judges have it. GNU's has lost <cassert>, and libc++ has none."""
    names = {*C_PLUS_PLUS.split(), *(f"c{name}" for name in C.split())} - LEFT_OUT_OF_ALL
    lines = ["#include <cassert>", "#ifdef __GLIBCXX__", "#include_next <bits/stdc++.h>", "#else"]
    for name in sorted(names):
        lines += [f"#if __has_include(<{name}>)", f"#include <{name}>", "#endif"]
    lines += [(FOLDER / "gnu_extras.h").read_text(), "#endif", ""]
    return "\n".join(lines)


class StandIns:
    def __init__(self, text: str) -> None:
        self.source, self.text = text, without_comments(text)
        self.included = re.findall(r'#\s*include\s*[<"]([\w+.\\/]+)[>"]', self.text)
        code = outermost(text)
        self.void_main = re.search(r"\bvoid\s+(?:_t)?main\s*\(\s*(int\b)?", code)
        self.has_bare_main = bool(re.search(r"(?:\A|[;}])\s*main\s*\(", code))
        self.own_names = names_matching(DEFINED, bare_code(text)) - {"_tmain"}
        lines = (FOLDER / "names.h").read_text().splitlines(keepends=True)
        self.lines = [
            "\n" if names_matching(DECLARED, line) & self.own_names else line for line in lines
        ]

    def declarations(self, dropped: frozenset[int]) -> str:
        """names.h without the lines that have these numbers."""
        return "".join("\n" if i in dropped else line for i, line in enumerate(self.lines, 1))

    def headers(self) -> dict[str, str]:
        """Each is found only where the system and the student have none of that name."""
        return {
            name: f'#pragma message "stand-in {name}"\n#include "names.h"\n'
            for name in WINDOWS_HEADERS + PROJECT_HEADERS
        }

    def respelt(self) -> dict[str, str]:
        """Headers that the file names as only Windows allows, as in <Windows.h>."""
        files = {}
        for name in (*self.included, "SDKDDKVer.h"):
            usual = name.lower().replace("\\", "/")
            is_known = usual in self.headers() or is_system_header(usual)
            if usual != name and ".." not in name and is_known:
                files[name] = f"#include <{usual}>\n"
        return files

    def has_only_system_headers(self) -> bool:
        directives = re.findall(r"#\s*include", self.text)
        return len(directives) == sum(map(is_system_header, self.included))

    def includes(self) -> str:
        """The file's own, and those that `around` adds."""
        names = [*self.included, "ctype.h", "stdio.h", "stdlib.h", "string.h", "string"]
        return "".join(f"#include <{name}>\n" for name in names)

    def has_int64(self) -> bool:
        return bool(re.search(r"int(_fast|_least)?64_t|INT64_", self.text))

    def has_windows_habits(self) -> bool:
        """Could `around` change more than which standard headers are included?"""
        offered = names_matching(DECLARED, self.declarations(frozenset())) - USUAL_NAMES
        return bool(self.void_main or self.has_bare_main or offered & names_in(self.text))

    def around(self, name: str, needs_typed_main: bool) -> str:
        """A file that includes the submission. It says `signed`, as `int` may be a macro."""
        lines = ['#include "spare/names.h"']
        if self.void_main:
            lines.append("#define main void_main")
        elif self.has_bare_main and needs_typed_main:
            lines.append("#define main signed main")
        lines.append(f'#include "{name}"')
        if self.void_main:
            arguments = "0, 0" if self.void_main[1] else ""
            lines += ["#undef main", f"signed main() {{ void_main({arguments}); return 0; }}"]
        return "\n".join(lines) + "\n"

    def about_calls(self, program: bytes) -> Iterator[str]:
        """The program shows which of them are left once the #ifs have chosen."""
        if "I64" in self.text and re.search(rb"%[-+ #\d.*]*I64[diouxX]", program):
            yield "%I64d was read as %lld" if HAS_FUNCTIONS else "macOS lacks %I64d; use %lld here"
        pause = re.search(r'(?i)\bsystem\s*\(\s*"(pause\b[^"\\]*)', self.text)
        if pause and HAS_FUNCTIONS and f"{pause[1]}\0".encode() in program:
            yield 'system("pause") did nothing'
        if b"\0freopen" in program and "freopen" in bare_code(self.text):
            yield Caution("it calls freopen even under ONLINE_JUDGE, as it would on the judge")

    def notes(self, is_surrounded: bool, dropped: frozenset[int], messages: str) -> Iterator[str]:
        included = {name.lower() for name in self.included}
        if is_surrounded and self.void_main:
            yield "void main() was made to return 0"
        if headers := sorted(set(re.findall(r"stand-in (\w+\.h)", messages))):
            yield f"a Windows header was supplied: {', '.join(headers)}"
        for header in sorted(included.intersection(PROJECT_HEADERS)):
            yield Caution(
                f"no judge has Visual Studio's {header}; delete that line before you submit"
            )
        offered = names_matching(DECLARED, self.declarations(dropped)) - USUAL_NAMES
        offered -= {"index", "random", *re.findall(r"#\s*define\s+(\w+)", self.text)}
        if (is_surrounded or headers) and (used := sorted(offered & names_in(self.text))):
            yield f"these names were supplied as on Windows: {', '.join(used)}"
        elif is_surrounded and not self.void_main:
            yield "it compiles cleanly only with the headers and leniency of old Windows compilers"
