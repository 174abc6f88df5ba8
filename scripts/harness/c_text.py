"""Tells the code in C, C++ or Java source from its comments and literals."""

import re

TOKEN = re.compile(
    r"""
      (?P<comment> /\*.*?\*/ | //(?:\\\n|[^\n])* )
    | (?P<literal> \b(?:u8|[uUL])?R"(?P<fence>[^\s()\\]*)\(.*?\)(?P=fence)"
                 | "{3}[ \t]*\n(?:\\.|[^\\])*?"{3}  # Java's text block
                 | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*' )
    | \b\d(?:'?[\w.])*  # The mark in 1'000 opens no literal.
    """,
    re.DOTALL | re.VERBOSE,
)


def change_of_depth(directive: str) -> int:
    """How a preprocessor's line, such as `ifdef`, changes the number of open #ifs."""
    if directive.startswith("if"):
        return 1
    return -1 if directive == "endif" else 0


def without_comments(text: str) -> str:
    """Comments become spaces, so that offsets still hold."""
    return TOKEN.sub(lambda token: " " * len(token[0]) if token["comment"] else token[0], text)


def bare_code(text: str) -> str:
    """So do strings and characters."""
    return TOKEN.sub(lambda token: " " * len(token[0]) if token.lastgroup else token[0], text)


def names_in(text: str) -> set[str]:
    return set(re.findall(r"\b[A-Za-z_]\w*", bare_code(text)))


def outermost(text: str) -> str:
    """The code outside all braces, which become {}, and without the preprocessor's lines."""
    code = re.sub(r"(?m)^[ \t]*#(?:\\\n|.)*", "", bare_code(text))
    depth, kept = 0, []
    for piece in re.split(r"([{}])", code):
        if piece == "}" and depth > 0:
            depth -= 1
        if depth == 0:
            kept.append(piece)
        if piece == "{":
            depth += 1
    return "".join(kept)
