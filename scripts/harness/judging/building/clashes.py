"""Finds the global names of a C or C++ file that clash with this system's headers."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ...c_text import bare_code, outermost
from .compiler import Compiler

# The name in `int (*name)[9]`.
POINTER_IN_BRACKETS = re.compile(r"\(\s*[*&]\s*(\w+)[^()]*\)")
PARAMETERS_OR_SIZE = re.compile(r"\([^()]*\)|\[[^][]*\]")
TEMPLATE_ARGUMENTS = re.compile(r"<[\w\s:,*&@]*>")
INITIAL_VALUE = re.compile(r"=[^,;{]*")
# A type is followed by a name, unless it comes after a colon or an arrow.
DECLARED_NAME = re.compile(r"(?::|->)\s*\w+|\b(\w+)\s*(?=[@=,;{]|:[^:])")
NAMESPACE_START = re.compile(r"\bnamespace\s*\w*\s*\{")
ENUM_BODY = re.compile(r"\benum\b[^;{]*\{([^}]*)")
OWN_LINE = re.compile(r"(?:\./)?main\.c(?:pp)?:(\d+):")
REDECLARED = re.compile(r"error: (?:redefinition of )?.(.+?). (?:redeclared )?as different kind of")


def declared_globally(text: str) -> set[str]:
    """The names that C or C++ declares, and does not only use, outside classes and functions."""
    enums = "".join(f"{body};" for body in ENUM_BODY.findall(bare_code(text)))
    code = outermost(NAMESPACE_START.sub(";", text)) + enums
    code, before = POINTER_IN_BRACKETS.sub(r" \1", code), ""
    # From the inside out. The @ keeps the place of a pair of brackets.
    while code != before:
        before = code
        code = TEMPLATE_ARGUMENTS.sub(" ", PARAMETERS_OR_SIZE.sub("@", code))
    return set(DECLARED_NAME.findall(INITIAL_VALUE.sub("=", code))) - {""}


class Clashes:
    def __init__(self, source: str, compiler: Compiler) -> None:
        self.source, self.compiler = source, compiler
        self.own_names = declared_globally(source)

    def system_names(self) -> set[str]:
        return self.compiler.posix_names() | self.compiler.math_names()

    def redeclared(self, error: str) -> set[str]:
        """The name, if the message says outright that it clashes with one of this system's."""
        quoted = REDECLARED.search(error)
        return declared_globally(f"{quoted[1]};") & self.system_names() if quoted else set()

    def mentioned(self, text: str) -> set[str]:
        """The names in the text that both the file and this system declare."""
        return self.own_names & self.system_names() & set(re.findall(r"\w+", text))

    def names_behind(self, errors: Sequence[str]) -> set[str]:
        """Not every message says which name clashed, but then it points at a line that has it."""
        names = self.mentioned(" ".join(errors)).union(*map(self.redeclared, errors))
        is_named = self.mentioned(errors[0]) or self.redeclared(errors[0])
        if not is_named and (place := OWN_LINE.match(errors[0])):
            lines = dict(enumerate(self.source.split("\n"), 1))
            names |= self.mentioned(lines.get(int(place[1]), ""))
        return names
