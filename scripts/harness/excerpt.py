"""Shows the start of a text safely."""

INDENT = "    "
MOST_LINES = 12
WIDEST_LINE = 160


def visible(text: str, ascii_only: bool = False) -> str:
    """Escapes what would not show, and in answers also what might only look like ASCII."""
    return "".join(
        c if c.isprintable() and (c.isascii() or not ascii_only) else ascii(c)[1:-1] for c in text
    )


def excerpt(text: str, marks_ends: bool = False) -> list[str]:
    """The first lines, indented. With marks, a trailing space or a missing line end shows."""
    *whole, rest = text.split("\n")
    lines = [line + "\n" * marks_ends for line in whole[:MOST_LINES]]
    if rest and len(whole) < MOST_LINES:
        lines.append(rest)
    shown = [
        INDENT + visible(line[:WIDEST_LINE], marks_ends) + " ..." * (len(line) > WIDEST_LINE)
        for line in lines
    ]
    if (hidden := len(whole) + bool(rest) - len(lines)) > 0:
        shown.append(f"{INDENT}... and {hidden} more lines")
    return shown or [f"{INDENT}(nothing)"]
