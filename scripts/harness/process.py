"""Runs one program on one input, under limits, in a scratch folder."""

from __future__ import annotations

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from . import HarnessError, built

AMPLE_OUTPUT = 10**9


@dataclass(frozen=True)
class Program:
    """A command and its limits. The usual ones only stop a runaway."""

    command: list[str]
    seconds: float = 120
    megabytes: int = 1024
    environment: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Run:
    # "none", "time", "memory" or "output".
    limit_passed: str
    # The exit status, or minus the signal that ended the program.
    status: int
    cpu_seconds: float
    elapsed_seconds: float
    kilobytes: int
    output: bytes
    errors: str

    def ending(self) -> str:
        if self.limit_passed != "none":
            return f"passed its {self.limit_passed} limit"
        return f"ended with status {self.status}: {self.errors.strip()}"


@contextmanager
def staged(given: bytes) -> Iterator[Path]:
    """A scratch folder that holds the input."""
    with tempfile.TemporaryDirectory(prefix="grundy-") as scratch:
        (Path(scratch) / "in").write_bytes(given)
        (Path(scratch) / "work").mkdir()
        yield Path(scratch)


def run_staged(program: Program, folder: Path, most_output: int = AMPLE_OUTPUT) -> Run:
    files = [folder / name for name in ("in", "out", "err")]
    limits = (program.seconds, program.megabytes * 1024, most_output)
    launch = subprocess.run(
        [built("libexec/grundy-limit"), *map(str, limits), *map(str, files), *program.command],
        cwd=folder / "work",
        env=os.environ | program.environment,
        capture_output=True,
        text=True,
        errors="replace",
    )
    if launch.returncode != 0:
        raise HarnessError(f"cannot run {launch.stderr.strip() or program.command[0]}")
    passed, status, cpu, elapsed, peak = launch.stdout.split()
    output = files[1].read_bytes()[: most_output + 1]
    errors = files[2].read_text(encoding="utf-8", errors="replace")
    return Run(passed, int(status), float(cpu), float(elapsed), int(peak), output, errors)


def run(program: Program, given: bytes, most_output: int = AMPLE_OUTPUT) -> Run:
    with staged(given) as folder:
        return run_staged(program, folder, most_output)


def answer_of(reference: Program, text: str) -> str:
    """A trusted program's output. If it fails, that is our fault and never a verdict."""
    result = run(reference, text.encode())
    if result.limit_passed != "none" or result.status != 0 or not result.output:
        raise HarnessError(f"the reference {reference.command[0]} {result.ending()}")
    return result.output.decode()
