"""The contest systems whose packages say where their tests are."""

from __future__ import annotations

import os
from dataclasses import dataclass
from pathlib import Path

KATTIS_SAMPLES, KATTIS_SECRET = Path("data/sample"), Path("data/secret")
# Where other systems keep a statement's samples. Students keep theirs in `test` or `sample`.
SAMPLE_FOLDERS = ("att", "attachments", "statement", "testo", "manual")


@dataclass(frozen=True)
class Package:
    """Its paths start inside the folder of tests."""

    # Only the files in these count.
    homes: tuple[Path, ...]
    # Without a test here, any others are only samples.
    real_home: Path
    # What to say then, after the folder's name.
    lack: str


KATTIS = Package(
    (KATTIS_SAMPLES, KATTIS_SECRET),
    KATTIS_SECRET,
    f"has no test in {KATTIS_SECRET}; get the package's secret tests, or generate them first",
)
POLYGON = Package(
    (Path("tests"),),
    Path("tests"),
    "has no input with an answer in tests; get Polygon's full package, as the standard one "
    "lacks the answers and also its generated tests",
)
CMS = Package(
    (Path("input"), Path("output")),
    Path("input"),
    "has no test in input and output; generate the tests of this CMS task first",
)


def package_in(folder: Path) -> Package | None:
    if os.path.isdir(folder / KATTIS_SECRET):
        return KATTIS
    if os.path.isfile(folder / "problem.xml") and os.path.isdir(folder / "tests"):
        return POLYGON
    has_inputs = os.path.isdir(folder / "input") or os.path.isfile(folder / "gen/GEN")
    return CMS if has_inputs and os.path.isfile(folder / "task.yaml") else None


def samples_above(given: Path, folder: Path) -> Path | None:
    """The folder of samples that holds this input, unless it is the very one that was given."""
    for parent in list(given.parents)[:-1]:
        is_kattis = Path(os.path.abspath(folder / parent)).parts[-2:] == KATTIS_SAMPLES.parts
        if is_kattis or parent.name in SAMPLE_FOLDERS:
            return folder / parent
    return None
