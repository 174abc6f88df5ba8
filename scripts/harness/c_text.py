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
# The name in `int (*name)[9]`.
POINTER_IN_BRACKETS = re.compile(r"\(\s*[*&]\s*(\w+)[^()]*\)")
PARAMETERS_OR_SIZE = re.compile(r"\([^()]*\)|\[[^][]*\]")
TEMPLATE_ARGUMENTS = re.compile(r"<[\w\s:,*&@]*>")
INITIAL_VALUE = re.compile(r"=[^,;{]*")
# A type is followed by a name, unless it comes after a colon or an arrow.
DECLARED_NAME = re.compile(r"(?::|->)\s*\w+|\b(\w+)\s*(?=[@=,;{]|:[^:])")
NAMESPACE_START = re.compile(r"\bnamespace\s*\w*\s*\{")
ENUM_BODY = re.compile(r"\benum\b[^;{]*\{([^}]*)")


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
        depth -= piece == "}" and depth > 0
        kept += [piece] * (depth == 0)
        depth += piece == "{"
    return "".join(kept)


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
