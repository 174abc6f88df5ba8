"""Says what a failure suggests: where it went wrong, what it rests on, and the game's own view."""

from __future__ import annotations

import signal
from textwrap import indent

from . import built
from .problem import Case, Problem
from .process import Program, run
from .report import INDENT
from .shrink import Shrinker
from .verdict import Attempt

MOST_NUMBERS_TO_EXPLAIN = 20
# `grundy why` can take seconds to refuse a case, and a report should not wait for that.
SECONDS_TO_EXPLAIN = 1


def remarks(shrinker: Shrinker, failure: Attempt) -> list[str]:
    problem, cases, status = shrinker.problem, failure.test.cases, failure.run.status
    found = sorted({problem.unconfirmed(case) for case in cases} - {""})
    found = [f"This rests on an unconfirmed bound: {doubt}." for doubt in found]
    if failure.verdict in ("TLE", "MLE") and not problem.limits_are_confirmed:
        found.append("This problem's time and memory limits are unconfirmed.")
    if failure.verdict == "RE" and status < 0:
        found.append(f"The program was killed by a signal: {signal.strsignal(-status)}.")
    elif failure.verdict == "RE":
        found.append(f"The program ended with status {status}.")
        if not problem.is_codeforces and not failure.run.errors:
            found.append("Whether HDU minds a status other than 0 is unconfirmed.")
    if failure.verdict == "TLE" and failure.run.cpu_seconds < failure.run.elapsed_seconds / 4:
        found.append("The program spent its time asleep or waiting.")
    if failure.verdict == "OLE":
        found.append("Does the reading loop stop at the end of the input?")
    wrong = failure.first_wrong_line()
    is_sequel = failure.verdict in ("WA", "RE") and wrong > 0
    if is_sequel and shrinker.try_on([cases[wrong]]).verdict == "AC":
        stopped = failure.verdict == "WA" and len(failure.run.output.splitlines()) <= wrong
        cause = "the program stops early" if stopped else "state leaks between cases"
        found.append(f"Case {wrong + 1} passes alone and fails after the ones before it: {cause}.")
    return found


def explanation(problem: Problem, case: Case) -> str:
    """The `grundy why` command for a case and what it prints, if the case is small enough."""
    if len(case) > MOST_NUMBERS_TO_EXPLAIN:
        return ""
    words = ["why", problem.id, *problem.case_text(case).split()]
    result = run(Program([built("bin/grundy"), *words], SECONDS_TO_EXPLAIN), b"")
    return (
        f"grundy {' '.join(words)}:\n{indent(result.output.decode(), INDENT)}"
        if result.status == 0
        else ""
    )
