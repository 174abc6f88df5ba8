"""Names the files that were passed over, in few lines."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from ...excerpt import visible

MOST_NAMED_ALIKE = 3


def name_of(path: Path) -> str:
    return f"{path}/" if os.path.isdir(path) else str(path)


def passed_over(name: str) -> str:
    return f"passed over: {visible(name)}"


def unused_names(unused: Sequence[Path], used: Sequence[Path], folder: Path) -> Iterator[str]:
    """A folder with no test is named whole, and many files of one kind by a pattern."""
    with_tests = {folder, *(parent for file in used for parent in file.parents)}
    alike: dict[Path, dict[str, None]] = defaultdict(dict)
    for path in unused:
        while path.parent not in with_tests:
            path = path.parent
        pattern = path if os.path.isdir(path) else path.parent / f"*{path.suffix}"
        alike[pattern][name_of(path)] = None
    for pattern, names in alike.items():
        if len(names) > MOST_NAMED_ALIKE:
            yield f"{pattern} ({len(names)} files, such as {Path(next(iter(names))).name})"
        else:
            yield from names
