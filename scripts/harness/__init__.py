"""Makes inputs, runs programs and compares their answers."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("GRUNDY_BUILD", ROOT / "build")).resolve()


class HarnessError(Exception):
    """A fault of the call or of the harness, not of the program under test."""


def built(name: str) -> str:
    """The path of something that `make` builds, such as bin/grundy."""
    if not (BUILD / name).is_file():
        raise HarnessError(f"{BUILD / name} is missing; run `make` first")
    return str(BUILD / name)
