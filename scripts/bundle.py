#!/usr/bin/env python3
"""Paste a C program's local headers into it, making the single file that a judge takes."""

from __future__ import annotations

import argparse
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
COMMENT_OR_LITERAL = re.compile(
    r"""/\*.*?\*/ | //(?:\\\n|[^\n])* | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*'""",
    re.DOTALL | re.VERBOSE,
)
DIRECTIVE = re.compile(r"^[ \t]*(#[ \t]*(\w+)((?:\\\n|[^\n])*))", re.MULTILINE)
HEADER_NAME = re.compile(r'\s*(?:"([^"]+)"|<([^>]+)>)')
# Some people write #include "stdio.h".
STANDARD_HEADER = re.compile(
    r"(assert|ctype|errno|float|inttypes|limits|math|std[a-z]+|string|time)\.h|[a-z_]+"
)


class BundleError(Exception):
    pass


def read_source(path: Path) -> str:
    # Latin-1 passes the bytes of any encoding through unchanged.
    text = path.read_text(encoding="latin-1").removeprefix("\xef\xbb\xbf")
    if "\0" in text:
        raise BundleError(f"{path} is UTF-16 or binary; save it as UTF-8")
    return text if text.endswith("\n") else text + "\n"


def blank_comments(text: str) -> str:
    """Turn comments into spaces, so that offsets still hold and no directive hides in one."""
    return COMMENT_OR_LITERAL.sub(lambda m: " " * len(m[0]) if m[0][0] == "/" else m[0], text)


def has_guard(code: str) -> bool:
    """Does one #ifndef X, #define X, #endif enclose the whole file?"""
    if not re.match(r"\s*#\s*ifndef\s+(\w+)\s+#\s*define\s+\1\b", code):
        return False
    depth = 0
    for directive in DIRECTIVE.finditer(code):
        depth += directive[2].startswith("if") - (directive[2] == "endif")
        if depth == 0 or (depth == 1 and directive[2].startswith("el")):
            return depth == 0 and not code[directive.end() :].strip()
    return False


def find_header(name: re.Match[str], includer: Path) -> Path | None:
    """Look beside the including file, then among our own headers."""
    places = [includer.parent / name[1]] if name[1] else []
    places.append(ROOT / "common" / Path(name[1] or name[2]).name)
    return next((place.resolve() for place in places if place.is_file()), None)


class Bundler:
    def __init__(self) -> None:
        self.pasted: set[Path] = set()
        self.once_macros: dict[Path, str] = {}

    def expand(self, path: Path, is_certain: bool = True, parents: tuple[Path, ...] = ()) -> str:
        """The file with its headers pasted in. `is_certain` is false under an #if."""
        text = read_source(path)
        if once := re.search(r"^[ \t]*#[ \t]*pragma[ \t]+once", blank_comments(text), re.MULTILINE):
            macro = self.once_macros.setdefault(path, f"BUNDLED_ONCE_{len(self.once_macros)}")
            body = text[: once.end()].rpartition("#")[0] + text[once.end() :]
            text = f"#ifndef {macro}\n#define {macro}\n{body}#endif\n"
        code = blank_comments(text)
        is_guarded = has_guard(code)
        if is_guarded and (path in self.pasted or path in parents):
            return ""
        if path in parents:
            raise BundleError(f"{path} includes itself and has no include guard")
        # A copy under an #if may be compiled out, so it cannot stand in for a later one.
        if is_guarded and is_certain:
            self.pasted.add(path)

        pieces, copied, depth = [], 0, -int(is_guarded)
        for directive in DIRECTIVE.finditer(code):
            depth += directive[2].startswith("if") - (directive[2] == "endif")
            name = HEADER_NAME.match(code, directive.end(2))
            if directive[2] != "include" or not name:
                continue
            is_reached = is_certain and depth == 0
            if header := find_header(name, path):
                pieces.append(text[copied : directive.start(1)])
                pieces.append(self.expand(header, is_reached, (*parents, path)))
                copied = name.end()
            elif name[1] and is_reached and not STANDARD_HEADER.fullmatch(name[1]):
                line = text.count("\n", 0, name.end()) + 1
                raise BundleError(f'{path}:{line}: cannot find "{name[1]}"')
        return "".join(pieces) + text[copied:]


def find_program(name: str) -> Path:
    solutions = {path.parent.name: path for path in ROOT.glob("problems/*/solution.c")}
    if name.lower() in solutions:
        return solutions[name.lower()]
    if Path(name).is_file():
        return Path(name).resolve()
    raise BundleError(f"{name} is neither a file nor one of: {', '.join(sorted(solutions))}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="a problem id, or any C file")
    parser.add_argument("-o", "--output", type=Path, help="write to this file, not to stdout")
    arguments = parser.parse_args()
    try:
        program = find_program(arguments.program)
        bundle = Bundler().expand(program).encode("latin-1")
        if arguments.output and arguments.output.resolve() == program:
            raise BundleError(f"the bundle would overwrite {program}")
        with open(arguments.output or sys.stdout.fileno(), "wb") as output:
            output.write(bundle)
    except (BundleError, OSError) as error:
        print(f"bundle.py: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
