"""The forms in which a solution is submitted: the tuned bundle, and the short submit.c."""

from __future__ import annotations

import subprocess
from pathlib import Path

from . import ROOT, HarnessError, built
from .process import Program
from .tools import tool


def short_source(name: str) -> Path | None:
    """A problem has none until `make short` is run."""
    path = ROOT / "problems" / name / "submit.c"
    return path if path.exists() else None


def sources(name: str) -> list[Path]:
    return [Path(built(f"submit/{name}.c")), *filter(None, [short_source(name)])]


def compiled(source: Path, program: Path, *flags: str) -> Program:
    command = [*tool("CC", "cc"), "-O2", *flags, str(source), "-o", str(program)]
    result = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if result.returncode != 0:
        raise HarnessError(f"{source} does not compile: {result.stderr}")
    return Program([str(program)])
