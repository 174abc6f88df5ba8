"""A class's reports as CSV."""

from __future__ import annotations

import csv
import io
import os
import re
from collections import Counter
from pathlib import Path

from .roster import Reports, in_groups, measurements, reason

HEADER = ("file", "verdict", "seconds", "megabytes", "failing input", "notes")
MEASURED_COLUMNS = slice(2, 4)
LONGEST_CELL = 1000
# A spreadsheet takes a cell that starts so for a formula.
FORMULA = re.compile(r"\s*[-=+@]")
# It has a BOM, by which Excel knows UTF-8.
ENCODING = "utf-8-sig"


def is_own_csv(path: Path) -> bool:
    if not (os.path.isfile(path) and os.access(path, os.R_OK)):
        return False
    with open(path, encoding=ENCODING, errors="replace") as file:
        return file.readline(LONGEST_CELL).rstrip("\n") == ",".join(HEADER)


def as_cell(text: str) -> str:
    cell = text[:LONGEST_CELL]
    return f"'{cell}" if FORMULA.match(text) else cell


def as_csv(reports: Reports) -> bytes:
    output = io.StringIO()
    writer = csv.writer(output)
    writer.writerow(HEADER)
    for file in (file for group in in_groups(reports) for file in group):
        report = reports[file]
        # After "./" it is still the file's name, and no formula.
        name = f"./{file}" if FORMULA.match(str(file)) else file
        texts = (reason(report), "\n".join(report.remarks + report.notes))
        writer.writerow([name, report.verdict, *measurements(report), *map(as_cell, texts)])
    return output.getvalue().encode(ENCODING, "backslashreplace")


def marks_in(table: bytes) -> Counter[tuple[str, ...]]:
    """Its rows, without the measurements, which differ from run to run."""
    rows = list(csv.reader(io.StringIO(table.decode(ENCODING, "replace"), newline="")))
    for row in rows:
        del row[MEASURED_COLUMNS]
    return Counter(tuple(row) for row in rows if row)


def loses_marks(older: bytes, newer: bytes) -> bool:
    try:
        return bool(marks_in(older) - marks_in(newer))
    except csv.Error:
        return True
