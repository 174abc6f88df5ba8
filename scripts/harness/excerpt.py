"""Shows a part of a text safely."""

INDENT = "    "
MOST_LINES = 12
WIDEST_LINE = 160
LINES_AROUND, COLUMNS_BEFORE = 3, 40


def visible(text: str, ascii_only: bool = False) -> str:
    """Escapes what would not show, and in answers also what might only look like ASCII."""
    return "".join(
        c if c.isprintable() and (c.isascii() or not ascii_only) else ascii(c)[1:-1] for c in text
    )


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"


def shown_line(line: str, ascii_only: bool) -> str:
    shown = visible(line[:WIDEST_LINE], ascii_only)
    return f"{shown} ..." if len(line) > WIDEST_LINE else shown


def first_lines(text: str, count: int, marks_ends: bool) -> list[str]:
    *whole, rest = text.split("\n", count)
    lines = [f"{line}\n" for line in whole] if marks_ends else whole
    return [*lines, rest] if rest and len(lines) < count else lines


def count_lines(text: str) -> int:
    ends = text.count("\n")
    return ends + 1 if text and not text.endswith("\n") else ends


def excerpt(text: str, marks_ends: bool = False) -> list[str]:
    """The first lines, indented. With marks, a trailing space or a missing line end shows."""
    lines = first_lines(text, MOST_LINES, marks_ends)
    shown = [INDENT + shown_line(line, marks_ends) for line in lines]
    if (hidden := count_lines(text) - len(lines)) > 0:
        shown.append(f"{INDENT}... and {counted(hidden, 'more line')}")
    return shown or [f"{INDENT}(nothing)"]


def line_and_column(text: bytes, offset: int) -> tuple[int, int]:
    """Both count from 0."""
    return text.count(b"\n", 0, offset), offset - text.rfind(b"\n", 0, offset) - 1


def is_in_excerpt(text: bytes, offset: int) -> bool:
    line, column = line_and_column(text, offset)
    return line < MOST_LINES and column < WIDEST_LINE - COLUMNS_BEFORE


def excerpt_around(text: bytes, offset: int) -> list[str]:
    """The lines around a place, with their numbers. Its own line may lose its start."""
    line, column = line_and_column(text, offset)
    first, start = max(line - LINES_AROUND, 0), offset - column
    for _ in range(line - first):
        start = text.rfind(b"\n", 0, start - 1) + 1
    rest = text[start:].decode(errors="backslashreplace")
    lines = first_lines(rest, line - first + 1 + LINES_AROUND, marks_ends=True)
    if column >= WIDEST_LINE - COLUMNS_BEFORE:
        before = text[offset - column : offset].decode(errors="backslashreplace")
        lines[line - first] = "... " + lines[line - first][max(len(before) - COLUMNS_BEFORE, 0) :]
    width = len(str(first + len(lines)))
    shown = [
        f"{INDENT}{number:{width}} | {shown_line(each, ascii_only=True)}"
        for number, each in enumerate(lines, first + 1)
    ]
    hidden = count_lines(rest) - len(lines)
    last = f"... and {counted(hidden, 'more line')}" if hidden else "(the end)"
    return [*shown, INDENT + last]
