"""The judge's report, for people and as JSON."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, field

from .verdict import VERDICTS

INDENT = "    "
MOST_LINES = 12
WIDEST_LINE = 160


@dataclass
class Report:
    """The fields are the keys of the JSON object."""

    problem: str
    seed: int
    command: str
    verdict: str = "AC"
    cases: int = 0
    seconds: float = 0
    kilobytes: int = 0
    input: str | None = None
    expected: str | None = None
    got: str | None = None
    errors: str = ""
    remarks: list[str] = field(default_factory=list)
    why: str = ""
    notes: list[str] = field(default_factory=list)

    def as_json(self) -> str:
        return json.dumps(asdict(self))

    def as_text(self) -> str:
        lines = [f"{self.verdict}: {VERDICTS[self.verdict]}"]
        if self.verdict == "AC":
            lines[0] += f"; {self.cases} cases showed no difference"
        if self.verdict != "CE":
            lines[0] += f" ({self.seconds:.2f} s, {self.kilobytes / 1024:.1f} MB)"
        if self.input is not None and self.expected is not None and self.got is not None:
            lines += ["input:", *excerpt(self.input)]
            if lines[-1].endswith(("...", "more lines")):
                lines.append(f"{INDENT}(--save DIR writes all of it)")
            lines += ["expected:", *excerpt(self.expected, marks_ends=True)]
            lines += ["got:", *excerpt(self.got, marks_ends=True)]
        if self.errors:
            lines += ["compiler:" if self.verdict == "CE" else "stderr:"]
            lines += excerpt(from_first_error(self.errors).expandtabs())
        lines += self.remarks + [f"note: {note}" for note in self.notes]
        lines += self.why.splitlines()
        if self.verdict != "AC":
            lines.append(f"To repeat: {self.command}")
        return "\n".join(lines)


def from_first_error(messages: str) -> str:
    """A compiler's warnings must not crowd out its error."""
    return messages[messages.rfind("\n", 0, max(0, messages.find(": error:"))) + 1 :]


def visible(text: str, ascii_only: bool) -> str:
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
