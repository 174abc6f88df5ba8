"""The short form: a program's own code first, and after it only the helpers that it calls."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from ..c_text import bare_code, change_of_depth, names_in
from . import COMMON, BundleError
from .paste import DIRECTIVE

# Each header that a program may include, and the one that its helpers are taken from.
PLAIN = {"judge_io.h": "plain_io.h", "plain_io.h": "plain_io.h", "sg.h": "sg.h"}
# No source holds a zero byte, so these can mark where the headers were included.
MARKS = {COMMON / name: f"\0{plain}\0" for name, plain in PLAIN.items()}
MARKS_IN_A_ROW = re.compile(r"\0[\w.]+\0(?:\s*\0[\w.]+\0)*")
INCLUDES = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>"
# Templates redefine these, and the system's headers need them as they are.
TYPE_WORDS = {"char", "short", "int", "long", "unsigned", "float", "double"}
DIVIDER = "/* The helpers, pasted in by bundle.py --short. */"
WIDEST_LINE = 100
DEFINITION = re.compile(
    r"""^(?P<comment> /\*[^\n]*\*/\n )?
        (?: \#ifndef\ \w+\n )?
        (?: GRUNDY_MAYBE_UNUSED\  )?
        (?P<code> \#define\ (?P<macro> (?:SG|JUDGE)_\w+ ) [^\n]*
                | typedef\ (?: [^\n]*; | [^\n]*\{\n .*? ^\}[^\n]* )
                | (?P<head> static\ [^{]*? (?P<function> \w+ ) \( [^{]*\) ) \n\{\n .*? ^\} )$""",
    re.MULTILINE | re.DOTALL | re.VERBOSE,
)


@dataclass(frozen=True)
class Helper:
    """A macro, a type or a function."""

    header: str
    defines: set[str]
    # What stands before the program's own code: all of a macro or type, or a prototype.
    declaration: str
    # What stands after it, for a function.
    definition: str = ""


def function_text(head: str, code: str) -> str:
    body = code[code.index("\n{\n") :]
    one_line = f"{head} {' '.join(body.split())}"
    return one_line if body.count(";") == 1 and len(one_line) <= WIDEST_LINE else head + body


def helpers_in(header: str) -> Iterator[Helper]:
    """Within a header, a name belongs to the first definition that mentions it."""
    seen: set[str] = set()
    for found in DEFINITION.finditer((COMMON / header).read_text()):
        names = {name for name in names_in(found["code"]) if re.match(r"(?i)sg_|judge_", name)}
        if found["function"]:
            head = " ".join(found["head"].split())
            text = (found["comment"] or "") + function_text(head, found["code"])
            yield Helper(header, {found["function"]}, f"{head};", text)
        else:
            yield Helper(header, names - seen, found["code"])
        seen |= names


def needed(helpers: Sequence[Helper], names: set[str]) -> list[Helper]:
    """Those with these names and all that they use, which comes before them in a header."""
    kept: list[Helper] = []
    for helper in reversed(helpers):
        if helper.defines & names:
            kept.insert(0, helper)
            names = names | names_in(helper.declaration + helper.definition)
    return kept


def paragraphs(groups: Iterable[Iterable[str]]) -> str:
    return "\n\n".join(filter(None, map("\n".join, groups)))


def macros_in(text: str) -> dict[str, bool]:
    """Those that may be defined at its end, and whether each is so whatever the #ifs do."""
    macros: dict[str, bool] = {}
    depth = 0
    for directive in DIRECTIVE.finditer(bare_code(text)):
        kind, name, *_ = *re.findall(r"\w+", directive[1]), ""
        depth += change_of_depth(kind)
        if kind == "define":
            macros[name] = depth == 0 or macros.get(name, False)
        elif kind == "undef" and name in macros:
            macros[name] = False
    return macros


def clashes(macros: Iterable[str], names: set[str]) -> list[str]:
    """A template's `#define int long long` must not reach the helpers. Their settings must."""
    return sorted(x for x in names.intersection(macros) if not re.match("SG_|JUDGE_|ONLINE_", x))


def opening_part(
    includes: list[str], helpers: Sequence[Helper], called: set[str], macros: dict[str, bool]
) -> str:
    """What stands in place of an #include, after the program's own `macros`."""
    types = []
    for helper in (each for each in helpers if not each.definition):
        own = helper.defines.intersection(macros)
        if not own:
            types.append(helper.declaration)
        elif not macros[min(own)]:
            types.append(f"#ifndef {min(own)}\n{helper.declaration}\n#endif")
    functions = [each.declaration for each in helpers if each.definition and each.defines & called]
    text = paragraphs([includes, types, functions])
    hidden = clashes(macros, names_in(text) | TYPE_WORDS)
    before = [f'#pragma push_macro("{name}")\n#undef {name}' for name in hidden]
    return paragraphs([before, [text], [f'#pragma pop_macro("{name}")' for name in hidden]])


def closing_part(helpers: Sequence[Helper], macros: Iterable[str]) -> str:
    text = "\n\n".join(helper.definition for helper in helpers if helper.definition)
    text = re.sub(r"(?m)(?<=; }\n)\n(?=static .*; }$)", "", text)
    undone = [f"#undef {name}" for name in clashes(macros, names_in(text))]
    return f"\n{paragraphs([[DIVIDER, *undone], [text]])}\n" if text else ""


def shorten(marked: str) -> str:
    """Takes a program in which MARKS stand for our headers."""
    own = MARKS_IN_A_ROW.sub("", marked)
    names = names_in(own)
    headers = dict.fromkeys(marked.split("\0")[1::2])
    offered = [helper for header in headers for helper in helpers_in(header)]
    if "plain_io.h" in headers:
        tuned = set(re.findall(r"(?i)\bjudge_\w+", (COMMON / "judge_io.h").read_text()))
        if internal := (names & tuned).difference(*(helper.defines for helper in offered)):
            raise BundleError(f"{min(internal)} is internal to judge_io.h, so --short lacks it")
    helpers = needed(offered, names)
    declared: set[str] = set()

    def declarations(marks: re.Match[str]) -> str:
        includes = [] if declared else [INCLUDES]
        new = set(marks[0].split("\0")[1::2]) - declared
        declared.update(new)
        here = [helper for helper in helpers if helper.header in new]
        return opening_part(includes, here, names, macros_in(marked[: marks.start()]))

    return MARKS_IN_A_ROW.sub(declarations, marked) + closing_part(helpers, macros_in(own))
