"""Check that the pages show what their commands print, and that their local links resolve.

A `console` block holds commands, each after "$ ", and their output. A command that ends in
"> FILE.svg" makes a picture. Commands run at the top of the tree, with the built programs on PATH.
A block that starts with "/* NAME.c:", "// NAME.cpp:" or "# NAME.py:" is a file. A command that
names it, or names what such a command made, runs beside it.
"""

from __future__ import annotations

import argparse
import difflib
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from . import BUILD, ROOT

BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
SOURCE = re.compile(
    r"^```\w+\n((?:/\*|//|#) (\w+\.(?:c|cpp|py)):.*?)^```$", re.MULTILINE | re.DOTALL
)
LINK = re.compile(r"\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)")
# The judge's time and memory differ from run to run, and so does the width of their columns.
MEASUREMENT = re.compile(r"[\d.]+ s, [\d.]+ MB|(?<=[A-Z]{2}) +\d+\.\d\d +[\d.]+ *|(?<=  MB) +")
# Spaces that end a line, and the judge's progress, which a terminal would wipe.
UNSEEN = re.compile(r" +$|^\d+/\d+ [A-Z]+ .*\n", re.MULTILINE)


def output_of(command: str, folder: Path) -> str:
    path = os.pathsep.join([str(BUILD / "bin"), os.environ["PATH"]])
    return subprocess.run(
        ["bash", "-c", command],
        cwd=folder,
        env=os.environ | {"PATH": path, "COLUMNS": "100"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    ).stdout


def current_files(page: Path, scratch: Path) -> dict[Path, str]:
    """What the page and its pictures should hold."""
    files = {}
    for source in SOURCE.finditer(page.read_text(encoding="utf-8")):
        (scratch / source[2]).write_text(source[1], encoding="utf-8")

    def rerun(step: re.Match[str]) -> str:
        command, _, picture = step[1].rpartition(" > ")
        if picture.endswith(".svg"):
            files[ROOT / picture] = output_of(command, ROOT)
            return f"$ {step[1]}\n"
        is_beside = any(f" {file.name}" in step[1] for file in scratch.iterdir())
        output = UNSEEN.sub("", output_of(step[1], scratch if is_beside else ROOT))
        is_same = MEASUREMENT.sub("", output) == MEASUREMENT.sub("", step[2])
        return step[0] if is_same else f"$ {step[1]}\n{output}"

    files[page] = BLOCK.sub(
        lambda block: COMMAND.sub(rerun, block[0]) if block[1] == "console" else block[0],
        page.read_text(encoding="utf-8"),
    )
    return files


def prose_of(page: Path) -> str:
    return BLOCK.sub("", page.read_text(encoding="utf-8"))


def broken_links(page: Path) -> Iterator[str]:
    for name, anchor in LINK.findall(prose_of(page)):
        target = page.parent / name if name else page
        headings = re.findall(r"(?m)^#+ (.*)", prose_of(target)) if target.is_file() else []
        anchors = [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings]
        if not target.exists() or (anchor and anchor not in anchors):
            link = f"{name}#{anchor}" if anchor else name
            yield f"{page.relative_to(ROOT)}: broken link to {link}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--refresh", action="store_true", help="rewrite what is out of date")
    refresh = parser.parse_args().refresh
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    pages += [folder / "README.md" for folder in ROOT.glob("problems/*/") if folder.is_dir()]
    faults = [f"{page.relative_to(ROOT)} is missing" for page in pages if not page.exists()]
    for page in sorted(filter(Path.exists, pages)):
        with tempfile.TemporaryDirectory(prefix="grundy-") as scratch:
            files = current_files(page, Path(scratch))
        for path, wanted in files.items():
            found = path.read_text(encoding="utf-8") if path.exists() else ""
            if found != wanted and refresh:
                path.write_text(wanted, encoding="utf-8")
                print(f"refreshed {path.relative_to(ROOT)}")
            elif found != wanted:
                changes = list(difflib.unified_diff(found.splitlines(), wanted.splitlines(), n=1))
                faults += [f"{path.relative_to(ROOT)} is out of date; run `make pages`"]
                faults += [line[:100] for line in changes[2:20]]
        faults += broken_links(page)
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
