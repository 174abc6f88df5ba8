"""The ways to build a file, and which of them are worth a try after an error."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ...c_text import bare_code
from .clashes import Clashes
from .compiler import NARROW, WIDE, Compiler, Flags
from .stand_ins import StandIns, names_a_limit

# Each judge has several compilers. Old code may need a name like `next`, which newer C++ has taken.
# The first ones to try are the extremes: where they fail alike, so will those between.
OTHER_STANDARDS = {
    "gnu11": ("gnu89", "gnu2x"),
    "gnu++17": ("gnu++2b", "gnu++98"),
    "gnu++2b": ("gnu++20",),
    "gnu++98": ("gnu++14", "gnu++11"),
}
# Two slips, in the words of gcc and of clang.
MISSING_PUNCTUATION = re.compile(r"error: expected (?:.[;,)\]}].(?: |$)|initializer before)")
UNDECLARED = re.compile(
    r"error: (?:.(\w+). was not declared in this scope|use of undeclared identifier .(\w+))"
)
# What can cause those very errors under C++17 or 32 bits, and not in another build.
OF_ANOTHER_BUILD = re.compile(
    r"\b(?:requires|concept|consteval|constinit|char8_t|co_\w+|import|using\s+enum|this\s+auto"
    r"|__u?int128\w*|__float128|_Float\w+)\b|<=>|#\s*(?:el)?if.*(?:\b_|_MAX\b)"
)
SINCE_CPP11 = re.compile(
    r"\b(?:align(?:as|of)|char(?:16|32)_t|constexpr|decltype|noexcept|nullptr|static_assert"
    r"|thread_local)\b"
)


@dataclass(frozen=True)
class Recipe:
    standard: str
    flags: Flags
    # Is the file compiled inside one that declares the Windows names?
    is_surrounded: bool = False
    # The file's own names that this system has too. They get a suffix, lest a library call one.
    renamed: frozenset[str] = frozenset()
    has_windows_int64: bool = False
    has_integer_limits: bool = False
    # No built-in function may replace one that the file defines. In C none ever does.
    keeps_own_functions: bool = False
    # What each local variable holds until it is set, if that is not left to chance.
    filling: str = ""
    # May a C++ function end without returning its value? It is likeliest to pass unoptimised.
    forgives_no_return: bool = False
    is_optimised: bool = True

    def allowances(self) -> tuple[bool, bool, int, bool]:
        return (
            self.is_surrounded,
            self.has_integer_limits,
            len(self.renamed),
            self.has_windows_int64,
        )


class Cookbook:
    """Each try of C++ takes about a second, so a recipe that cannot help is left out."""

    def __init__(self, stand_ins: StandIns, compiler: Compiler) -> None:
        self.stand_ins, self.compiler = stand_ins, compiler
        self.clashes = Clashes(stand_ins.source, compiler)

    def is_in_some_header(self, name: str) -> bool:
        """If that cannot be told, it may be."""
        includes = self.stand_ins.includes()
        standards = (*OTHER_STANDARDS[self.compiler.standard], "gnu++11")
        texts = (self.compiler.text_of_headers(includes, each) for each in standards)
        return any(not text or re.search(rf"\b{name}\b", text) for text in texts)

    def is_slip(self, error: str) -> bool:
        """Is it a mistake that no other standard or word size can mend?"""
        place = re.match(r"(?:\./)?main\.cpp:(\d+):", error)
        code = bare_code(self.stand_ins.source)
        if not place or OF_ANOTHER_BUILD.search(code):
            return False
        if not self.stand_ins.has_only_system_headers():
            return False
        if undeclared := UNDECLARED.search(error):
            name = undeclared[1] or undeclared[2]
            # The headers use single letters too, but offer none.
            if len(name) == 1:
                return True
            return not name.startswith("_") and not self.is_in_some_header(name)
        line = int(place[1])
        nearby = self.stand_ins.source.split("\n")[max(line - 2, 0) : line]
        return bool(MISSING_PUNCTUATION.search(error)) and not any(map(SINCE_CPP11.search, nearby))

    def after(self, recipe: Recipe, errors: Sequence[str]) -> Iterator[Recipe]:
        """Each changes one thing."""
        # Then the compiler itself gave up, or a header is missing, as it may be only at 32 bits.
        if not errors or ": fatal error: " in errors[0]:
            if recipe.flags == NARROW:
                yield replace(recipe, flags=WIDE)
            return
        renamed = replace(recipe, renamed=recipe.renamed | self.clashes.names_behind(errors))
        # No other change can mend that.
        if self.clashes.redeclared(errors[0]):
            yield renamed
            return
        if names_a_limit(errors):
            yield replace(recipe, has_integer_limits=True)
        is_slip = recipe.standard == self.compiler.standard and self.is_slip(errors[0])
        if not is_slip or self.stand_ins.has_windows_habits():
            yield replace(recipe, is_surrounded=True)
        yield renamed
        if is_slip:
            return
        if recipe.flags == NARROW:
            yield replace(recipe, flags=WIDE)
        elif self.stand_ins.has_int64():
            yield replace(recipe, has_windows_int64=True)
        for standard in OTHER_STANDARDS.get(recipe.standard, ()):
            yield replace(recipe, standard=standard)
