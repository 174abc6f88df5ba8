"""Pastes a program's local headers into it."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from ..c_text import bare_code, change_of_depth, without_comments
from . import COMMON, BundleError
from .system_headers import is_system_header

DIRECTIVE = re.compile(r"^[ \t]*(#[ \t]*(\w+)(?:\\\n|[^\n])*)", re.MULTILINE)
# A header's name in quotes or in brackets, or a macro that stands for one.
OPERAND = re.compile(r'(?:[ \t]|\\\n)*("[^"\n]+"|<[^>\n]+>|\w+)')
# "#ifndef X" or "#if !defined(X)", however that is bracketed, and then "#define X".
GUARD = re.compile(r"\s*#\s*if(?:ndef|[\s(]*![\s(]*defined)[\s(]+(\w+)[\s)]+#\s*define\s+\1\b")


def read_source(path: Path) -> str:
    # Latin-1 passes the bytes of any encoding through unchanged.
    text = path.read_text(encoding="latin-1").removeprefix("\xef\xbb\xbf")
    if "\0" in text:
        raise BundleError(f"{path} is UTF-16 or binary; save it as UTF-8")
    return text if text.endswith("\n") else text + "\n"


def has_guard(code: str) -> bool:
    """Does one GUARD, with its #endif, enclose the whole file?"""
    if not GUARD.match(code):
        return False
    depth = 0
    for directive in DIRECTIVE.finditer(code):
        depth += change_of_depth(directive[2])
        if depth == 0 or (depth == 1 and directive[2].startswith("el")):
            return depth == 0 and not code[directive.end() :].strip()
    return False


def find_header(operand: str, includer: Path, is_needed: bool, place: str) -> Path | None:
    """Looks beside the including file, then among our own headers."""
    name = operand[1:-1].encode("latin-1").decode(errors="surrogateescape").replace("\\", "/")
    is_quoted = operand[0] == '"'
    beside = [includer.parent / name] if is_quoted else []
    for path in [*beside, COMMON / Path(name).name]:
        if path.is_file():
            return path.resolve()
    if is_quoted and is_needed and not is_system_header(name):
        raise BundleError(f'{place}: cannot find "{name}"')
    return None


class Paster:
    def __init__(self, stand_ins: Mapping[Path, str]) -> None:
        """A header in `stand_ins` is replaced by that text."""
        self.stand_ins = stand_ins
        self.sources: set[Path] = set()
        self.pasted: set[Path] = set()
        self.once_macros: dict[Path, str] = {}
        self.macros: dict[str, set[str]] = defaultdict(set)

    def guarded_text(self, path: Path) -> str:
        """`#pragma once` means nothing in a single file, so it becomes a guard."""
        text = read_source(path)
        if once := re.search(r"^[ \t]*#[ \t]*pragma[ \t]+once", bare_code(text), re.MULTILINE):
            macro = self.once_macros.setdefault(path, f"BUNDLED_ONCE_{len(self.once_macros)}")
            body = text[: once.end()].rpartition("#")[0] + text[once.end() :]
            return f"#ifndef {macro}\n#define {macro}\n{body}#endif\n"
        return text

    def meanings(self, operand: str, followed: tuple[str, ...] = ()) -> set[str]:
        """All that the operand may stand for, as the definitions so far go."""
        if operand not in self.macros or operand in followed:
            return {operand}
        bodies = self.macros[operand]
        return {each for body in bodies for each in self.meanings(body, (*followed, operand))}

    def header_for(self, operand: str, includer: Path, is_certain: bool, place: str) -> Path | None:
        meanings = self.meanings(operand)
        names = [name for name in meanings if name[0] in '"<']
        headers = {find_header(name, includer, is_certain, place) for name in names}
        is_known = len(names) == len(meanings)
        if is_known and len(headers) == 1:
            return headers.pop()
        if is_certain or any(headers):
            raise BundleError(f"{place}: cannot tell which file {operand} is; write its name there")
        return None

    def expand(self, path: Path, is_certain: bool = True, parents: tuple[Path, ...] = ()) -> str:
        """The file with its headers pasted in. `is_certain` is false under an #if."""
        self.sources.add(path)
        if path in self.stand_ins:
            if not is_certain and path not in self.pasted:
                raise BundleError(f"{parents[-1]}: include {path.name} outside any #if")
            self.pasted.add(path)
            return self.stand_ins[path]
        text = self.guarded_text(path)
        code, operands = bare_code(text), without_comments(text)
        is_guarded = has_guard(code)
        if is_guarded and (path in self.pasted or path in parents):
            return ""
        if path in parents:
            raise BundleError(f"{path} includes itself and has no include guard")
        # A copy under an #if may be compiled out, so it cannot stand in for a later one.
        if is_guarded and is_certain:
            self.pasted.add(path)

        pieces, copied, depth = [], 0, -1 if is_guarded else 0
        for directive in DIRECTIVE.finditer(code):
            depth += change_of_depth(directive[2])
            is_reached = is_certain and depth == 0
            if not (operand := OPERAND.match(operands, directive.end(2))):
                continue
            if directive[2] == "undef" and is_reached:
                self.macros.pop(operand[1], None)
            elif directive[2] == "define" and (body := OPERAND.match(operands, operand.end())):
                self.macros[operand[1]].add(body[1])
            elif directive[2] == "include":
                line = text.count("\n", 0, operand.end()) + 1
                if header := self.header_for(operand[1], path, is_reached, f"{path}:{line}"):
                    pieces.append(text[copied : directive.start(1)])
                    pieces.append(self.expand(header, is_reached, (*parents, path)))
                    copied = operand.end()
        return "".join(pieces) + text[copied:]
