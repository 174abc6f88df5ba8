"""The judge's report, for people and as JSON."""

from __future__ import annotations

import json
import sys
from dataclasses import asdict, dataclass, field
from pathlib import Path

from ...excerpt import INDENT, counted, excerpt, visible
from ...verdict import VERDICTS
from ..building.messages import from_first_error

# In a class, the verdict of a file that the judge could not try. Its `errors` say why.
NOT_JUDGED = "ERROR"


@dataclass
class Report:
    """All the fields but the last are the keys of the JSON object."""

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
    test: str | None = None
    # What to show of the answer and the output, if their first lines hide the difference.
    excerpts: tuple[list[str], list[str]] | None = None

    def as_json(self, file: Path | None) -> str:
        members = asdict(self)
        del members["excerpts"]
        return json.dumps(({"file": str(file)} if file else {}) | members)

    def as_text(self) -> str:
        lines = [f"{self.verdict}: {VERDICTS[self.verdict]}"]
        if self.verdict == "AC":
            lines[0] += f"; {counted(self.cases, 'case')} showed no difference"
        if self.verdict != "CE":
            lines[0] += f" ({self.seconds:.2f} s, {self.kilobytes / 1024:.1f} MB)"
        if self.test:
            lines.append(f"test: {visible(self.test)}")
        if self.input is not None and self.expected is not None and self.got is not None:
            lines += ["input:", *excerpt(self.input)]
            if lines[-1].endswith(("...", "more line", "more lines")):
                lines.append(f"{INDENT}(--save DIR writes all of it)")
            expected, got = self.excerpts or (
                excerpt(self.expected, marks_ends=True),
                excerpt(self.got, marks_ends=True),
            )
            lines += ["expected:", *expected, "got:", *got]
        if self.errors:
            lines += ["compiler:" if self.verdict == "CE" else "stderr:"]
            lines += excerpt(from_first_error(self.errors).expandtabs())
        lines += self.remarks + [f"note: {note}" for note in self.notes]
        lines += self.why.splitlines()
        if self.verdict != "AC":
            lines.append(f"To repeat: {self.command}")
        return "\n".join(lines)


def show_progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{text:<70.70}\r", end="", file=sys.stderr, flush=True)
