"""Runs one program on one input, under limits, in a scratch folder."""

from __future__ import annotations

import os
import re
import signal
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from subprocess import DEVNULL, PIPE
from threading import Timer

from . import HarnessError, built

AMPLE_OUTPUT = 10**9
# On some kernels AddressSanitizer fails at random before `main`, about once in four starts.
MOST_STARTS = 30
FAILED_START = re.compile(r"AddressSanitizer|Shadow memory range")
# The variables that change how Python or Java runs, and not where it finds things.
TUNING = re.compile(
    r"PYTHON(?!(?:PATH|HOME|USERBASE|NOUSERSITE|PLATLIBDIR|PYCACHEPREFIX|TZPATH|EXECUTABLE)$).+"
    r"|\w*JAVA\w*_OPTIONS"
)
launchers: set[subprocess.Popen[str]] = set()
stopping_signals: list[int] = []


class Stopped(Exception):
    """A signal has asked us to end. It holds that signal's number."""


def stop_at_signals() -> None:
    """Ends every run, in any thread, with Stopped, so that scratch folders are still removed."""

    def stop(number: int, _frame: object) -> None:
        stopping_signals.append(number)
        for launcher in list(launchers):
            launcher.terminate()

    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, stop)


@dataclass(frozen=True)
class Program:
    """A command and its limits. The usual ones only stop a runaway."""

    command: list[str]
    seconds: float = 120
    megabytes: int = 1024
    environment: dict[str, str] = field(default_factory=dict)
    # Where it runs, if not in an empty folder.
    folder: Path | None = None
    # If 0, the stack may use all of the memory.
    stack_kilobytes: int = 0
    is_sanitized: bool = False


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

    def has_failed(self) -> bool:
        return self.limit_passed != "none" or self.status != 0

    def is_sanitizers_own_crash(self) -> bool:
        """Once it has started, it catches a program's crash and prints the stack."""
        has_crashed = self.status == -signal.SIGSEGV or bool(FAILED_START.search(self.errors))
        return self.has_failed() and has_crashed and not self.output and "#0 0x" not in self.errors

    def ending(self) -> str:
        if self.limit_passed != "none":
            return f"passed its {self.limit_passed} limit"
        return f"ended with status {self.status}: {self.errors.strip()}".removesuffix(": ")


@contextmanager
def staged(given: bytes) -> Iterator[Path]:
    """A scratch folder that holds the input."""
    with tempfile.TemporaryDirectory(prefix="grundy-") as scratch:
        (Path(scratch) / "in").write_bytes(given)
        (Path(scratch) / "work").mkdir()
        yield Path(scratch)


def usual_environment() -> dict[str, str]:
    """No verdict may rest on chance, on this machine's language or on its shell's tuning."""
    kept = {name: value for name, value in os.environ.items() if not TUNING.fullmatch(name)}
    # Programs run elsewhere. "." goes with them, lest a classmate's file be taken for a library.
    for name in kept.keys() & {"CLASSPATH", "PYTHONPATH"}:
        places = kept[name].split(os.pathsep)
        kept[name] = os.pathsep.join(x if x in ("", ".") else os.path.abspath(x) for x in places)
    return kept | {"LC_ALL": "C.UTF-8", "PYTHONHASHSEED": "0"}


def run_staged(program: Program, folder: Path, most_output: int = AMPLE_OUTPUT) -> Run:
    files = [folder / name for name in ("in", "out", "err")]
    limits = (program.seconds, program.megabytes * 1024, most_output)
    stack = [f"--stack={program.stack_kilobytes}"] if program.stack_kilobytes else []
    with subprocess.Popen(
        [built("libexec/grundy-limit"), *stack, *map(str, (*limits, *files)), *program.command],
        cwd=program.folder or folder / "work",
        env=usual_environment() | program.environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    ) as launcher:
        launchers.add(launcher)
        if stopping_signals:
            launcher.terminate()
        said = launcher.communicate()[0]
        launchers.discard(launcher)
    if stopping_signals:
        raise Stopped(stopping_signals[0])
    if launcher.returncode != 0:
        raise HarnessError(f"cannot run {said.strip() or program.command[0]}")
    passed, status, cpu, elapsed, peak = said.split()
    output = files[1].read_bytes()[: most_output + 1]
    errors = files[2].read_text(encoding="utf-8", errors="replace")
    return Run(passed, int(status), float(cpu), float(elapsed), int(peak), output, errors)


def run(program: Program, given: bytes, most_output: int = AMPLE_OUTPUT) -> Run:
    for _ in range(MOST_STARTS):
        with staged(given) as folder:
            result = run_staged(program, folder, most_output)
        if not (program.is_sanitized and result.is_sanitizers_own_crash()):
            break
    return result


def output_of(program: Program, given: bytes) -> bytes | None:
    """For our own programs, with no launcher, which is three times as quick. None if it fails."""
    with subprocess.Popen(program.command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL) as process:
        alarm = Timer(program.seconds, process.kill)
        alarm.start()
        try:
            output = process.communicate(given)[0]
        finally:
            alarm.cancel()
    return output if process.returncode == 0 else None


def answer_of(reference: Program, text: str) -> str:
    """A trusted program's output. If it fails, that is our fault and never a verdict."""
    if not (output := output_of(reference, text.encode())) or stopping_signals:
        ending = run(reference, text.encode()).ending()
        raise HarnessError(f"the reference {reference.command[0]} {ending}")
    return output.decode()
