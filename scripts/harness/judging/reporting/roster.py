"""A class's reports as one table for the terminal."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from ...excerpt import visible
from ..building.caution import Caution
from ..building.messages import from_first_error
from .report import Report

Reports = Mapping[Path, Report]
WIDEST_INPUT = 48
PYTHON_ERROR = re.compile(r'File "main\.py", (line \d+)\n(?: .*\n)*(\w+Error: .*)')


def reason(report: Report) -> str:
    """The failing test's name or input, or else the first line of the error."""
    error = from_first_error(report.errors).partition("\n")[0]
    if python := PYTHON_ERROR.search(report.errors):
        error = f"{python[1]}: {python[2]}"
    return (report.test or report.input or error).strip()


def in_groups(reports: Reports) -> list[list[Path]]:
    """The accepted files, then those that fail alike, the commonest failure first."""
    groups: dict[tuple[str, str], list[Path]] = {}
    for file, report in reports.items():
        groups.setdefault((report.verdict, reason(report)), []).append(file)
    return [groups[key] for key in sorted(groups, key=lambda x: (x[0] != "AC", -len(groups[x]), x))]


def measurements(report: Report) -> tuple[str, str]:
    has_run = report.verdict == "AC" or report.input is not None
    return (f"{report.seconds:.2f}", f"{report.kilobytes / 1024:.1f}") if has_run else ("", "")


def columns_taken(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)


def as_table(reports: Reports, footnotes: Sequence[str], has_names: bool) -> str:
    heading = "Failing input" if has_names else "Failing input (/ is a line end)"
    rows = [("File", "Verdict", "Seconds", "MB", heading)]
    for group in in_groups(reports):
        for file in group:
            report = reports[file]
            text = reason(report).replace("\n", "/")
            if report.input and not has_names and len(text) > WIDEST_INPUT:
                text = f"{text[:WIDEST_INPUT]} ..."
            if text and len(group) > 1:
                text = f"{text}  ({len(group)} files)" if file == group[0] else "the same"
            warnings = [
                f"note: {x}" for x in report.remarks + report.notes if isinstance(x, Caution)
            ]
            text = "  ".join([text, *warnings]).strip()
            rows.append((visible(str(file)), report.verdict, *measurements(report), visible(text)))
    widths = [max(map(columns_taken, column)) for column in zip(*rows)]
    lines = [
        "  ".join(cell + " " * (width - columns_taken(cell)) for cell, width in zip(row, widths))
        for row in rows
    ]
    counts = Counter(report.verdict for report in reports.values()).most_common()
    summary = f"{len(reports)} in all: " + ", ".join(f"{n} {verdict}" for verdict, n in counts)
    return "\n".join([*map(str.rstrip, lines), *footnotes, summary])
