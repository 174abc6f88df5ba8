#!/usr/bin/env python3
"""Paste a C program's local headers into it, making the single file that a judge takes."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from harness import ROOT
from harness.bundling import BundleError
from harness.bundling.paste import Paster
from harness.bundling.shorten import MARKS, shorten


def find_program(name: str) -> Path:
    solutions = {path.parent.name: path for path in ROOT.glob("problems/*/solution.c")}
    if name.lower() in solutions:
        return solutions[name.lower()]
    if Path(name).is_file():
        return Path(name).resolve()
    raise BundleError(f"{name} is neither a file nor one of: {', '.join(sorted(solutions))}")


def bundle(program: Path, is_short: bool, output: Path | None) -> None:
    paster = Paster(MARKS if is_short else {})
    text = paster.expand(program)
    text = shorten(text) if is_short else text
    if output and output.exists() and any(map(output.samefile, paster.sources)):
        raise BundleError(f"the bundle would overwrite {output}, which is one of its sources")
    with open(output or sys.stdout.fileno(), "wb") as file:
        file.write(text.encode("latin-1"))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("program", help="a problem id, or any C file")
    add("-o", "--output", type=Path, help="write to this file, not to stdout")
    add("--short", action="store_true", help="the form to read: plain I/O, and no unused helper")
    arguments = parser.parse_args()
    try:
        bundle(find_program(arguments.program), arguments.short, arguments.output)
    except (BundleError, OSError) as error:
        print(f"bundle.py: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
