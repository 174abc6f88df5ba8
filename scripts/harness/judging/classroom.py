"""Judges many files at once, on all cores."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor, as_completed
from contextlib import suppress
from pathlib import Path

from .. import HarnessError
from ..excerpt import visible
from .building.compiler import SANITIZED, WIDE, CompileError
from .building.submission import LARGEST_SOURCE, is_cpp
from .reporting.report import NOT_JUDGED, Report, show_progress
from .rounds import SlowInCompany
from .trial import Settings, Trial

# From this many uses on, precompiling bits/stdc++.h saves more than it costs.
LEAST_TO_PRECOMPILE = 4


def uses_all_headers(path: Path) -> bool:
    with suppress(OSError):
        is_usual = is_cpp(path) and path.is_file() and path.stat().st_size <= LARGEST_SOURCE
        return is_usual and b"bits/stdc++.h" in path.read_bytes()
    return False


def precompile(settings: Settings, pool: Executor) -> None:
    """A fault here only costs time. If it matters, each file will report it."""
    compilers = settings.compilers
    with suppress(CompileError, HarnessError):
        compiler = compilers.chosen(True)
        kinds = {SANITIZED}
        if not settings.sanitize:
            kinds.add(compilers.usual_flags(compiler))
            # Each file that fails is built for 64 bits too.
            if compilers.bits is None:
                kinds.add(WIDE)
        list(pool.map(compiler.precompile, kinds))


def judge_or_defer(trial: Trial, is_alone: bool) -> bool:
    """Returns whether it was judged."""
    try:
        trial.judge(is_alone)
    except SlowInCompany:
        return False
    except (HarnessError, OSError) as error:
        trial.report.verdict, trial.report.errors = NOT_JUDGED, str(error)
    return True


def judge_all(
    settings: Settings, files: Sequence[Path], blank_report: Callable[[Path], Report]
) -> dict[Path, Report]:
    trials = {file: Trial(settings, file, blank_report(file), lambda _: None) for file in files}
    done: list[Path] = []

    def announce(file: Path) -> None:
        done.append(file)
        line = f"{len(done)}/{len(files)} {trials[file].report.verdict} {visible(str(file))}"
        if sys.stderr.isatty():
            show_progress(line)
        else:
            print(line, file=sys.stderr)

    show_progress(f"judging {len(files)} files")
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    with ThreadPoolExecutor(cores) as pool:
        if sum(map(uses_all_headers, files)) >= LEAST_TO_PRECOMPILE:
            precompile(settings, pool)
        jobs = {pool.submit(judge_or_defer, trials[file], False): file for file in files}
        for job in as_completed(jobs):
            if job.result():
                announce(jobs[job])
    for file in files:
        if file not in done:
            judge_or_defer(trials[file], True)
            announce(file)
    return {file: trial.report for file, trial in trials.items()}
