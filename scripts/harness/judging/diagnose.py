"""Says what a failure suggests: where it went wrong, what it rests on, and the game's own view."""

from __future__ import annotations

import signal
from collections.abc import Iterator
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


def culprit(failure: Attempt) -> int:
    """The case to blame. A crash loses buffered answers, but shrinking leaves its case last."""
    return len(failure.test.cases) - 1 if failure.verdict == "RE" else failure.first_wrong_line()


def about_the_ending(problem: Problem, failure: Attempt) -> Iterator[str]:
    verdict, result = failure.verdict, failure.run
    if verdict in ("TLE", "MLE") and not problem.limits_are_confirmed:
        yield "This problem's time and memory limits are unconfirmed."
    if verdict == "TLE" and result.cpu_seconds < result.elapsed_seconds / 4:
        yield "The program spent its time asleep or waiting."
    if verdict == "OLE":
        yield "Does the reading loop stop at the end of the input?"
    if verdict == "RE" and result.status < 0:
        yield f"The program was killed by a signal: {signal.strsignal(-result.status)}."
        yield "Is an array too small? For C or C++ source, --sanitize names the line."
    elif verdict == "RE" and not result.errors:
        yield f"The program ended with status {result.status}."
        if not problem.is_codeforces:
            yield "Whether HDU minds a status other than 0 is unconfirmed."


def about_the_sequence(shrinker: Shrinker, failure: Attempt) -> Iterator[str]:
    wrong = culprit(failure)
    if failure.verdict not in ("WA", "RE") or wrong == 0:
        return
    alone = shrinker.try_on([failure.test.cases[wrong]])
    if alone.verdict != "AC":
        return
    got = failure.run.output.splitlines()[wrong:]
    cause = "state leaks between cases"
    if failure.verdict == "WA" and not got:
        cause = "the program stops early"
    elif shrinker.problem.label and got[:1] == alone.run.output.splitlines():
        cause = "the case number does not go up"
    yield f"Case {wrong + 1} passes alone and fails after the ones before it: {cause}."


def remarks(shrinker: Shrinker, failure: Attempt) -> list[str]:
    doubts = {shrinker.problem.unconfirmed(case) for case in failure.test.cases} - {""}
    return [
        *(f"This rests on an unconfirmed bound: {doubt}." for doubt in sorted(doubts)),
        *about_the_ending(shrinker.problem, failure),
        *about_the_sequence(shrinker, failure),
    ]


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
