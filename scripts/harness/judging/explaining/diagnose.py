"""Says what a failure suggests: where it went wrong, what it rests on, and the game's own view."""

from __future__ import annotations

import resource
import signal
from collections.abc import Iterator
from decimal import Decimal, InvalidOperation
from textwrap import indent

from ... import built
from ...difference import first_difference, first_different_byte, have_same_words
from ...excerpt import INDENT, MOST_LINES, excerpt_around, is_in_excerpt
from ...problem import Task
from ...process import Program, run
from ...verdict import Attempt, as_bytes, as_text, attempt
from ..building.candidates import Candidate, NativeCandidate
from ..building.caution import Caution
from ..building.compiler import RUBBISH
from .sanitizer import finding
from .shrink import Shrinker

MOST_NUMBERS_IN_A_COMMAND = 20
# For a problem with no strategy.c, `grundy why` can take many seconds to refuse a case.
SECONDS_TO_EXPLAIN = 3
SIGNAL_HINTS: dict[int, str] = {
    signal.SIGFPE: "That is a division, or a remainder, by zero.",
    signal.SIGSEGV: "Is an array too small, or a pointer bad?",
    signal.SIGBUS: "Is an array too small, or a pointer bad?",
}


def spell_one_number(one: bytes, other: bytes) -> bool:
    try:
        return Decimal(as_text(one)) == Decimal(as_text(other))
    except InvalidOperation:
        return False


class Diagnosis:
    """What can be said with no knowledge of the problem."""

    def __init__(self, task: Task, candidate: Candidate, failure: Attempt) -> None:
        self.task, self.candidate, self.program = task, candidate, candidate.program
        self.failure, self.verdict = failure, failure.verdict
        self.outputs = as_bytes(failure.test.expected), failure.run.output
        self.difference = None
        if self.verdict == "WA":
            self.difference = first_difference(*self.outputs, self.task.ignores_letter_case)

    def retried_with(self, program: Program) -> Attempt:
        return attempt(self.task, program, self.failure.test, self.failure.is_as_saved)

    def about_the_code(self) -> Iterator[str]:
        """What other builds of the same source make of the failing input."""
        native = self.candidate.as_native()
        if not native or self.verdict not in ("WA", "RE", "TLE"):
            return
        is_slow, sanitized = self.verdict == "TLE", None
        if not is_slow and (program := native.sanitized()):
            sanitized = self.retried_with(program)
        if sanitized and (fault := finding(sanitized.run.errors)):
            yield f"The sanitizers report {fault}."
        elif not is_slow and (line := native.build.missing_return()):
            yield f"At line {line} a function can end without returning its value."
        # The sanitized build has 64 bits too.
        elif (not sanitized or sanitized.verdict != "WA") and self.passes_at_64_bits(native):
            yield from self.about_the_width(native.source.has_bare_long())

    def about_the_width(self, has_long: bool) -> Iterator[str]:
        """--bits 64 widens `long`, as no real judge does, and so could hide a true failure."""
        is_slow = self.verdict == "TLE"
        if not self.task.has_real_judge() or (is_slow and not has_long):
            yield Caution("Only a 32-bit compiler fails it on this input; try --bits 64.")
            if is_slow:
                yield "With 32 bits, arithmetic on `long long` is several times as slow."
            else:
                yield "With 32 bits, `long` and `size_t` hold only 32. Use `long long`."
        else:
            yield Caution("It passes only if `long` or `size_t` has 64 bits; use `long long`.")
            yield "On HDU and Codeforces a `long` has 32 bits, with every compiler."
        if self.task.is_codeforces:
            yield "Of Codeforces's compilers, G++20 and G++23 are 64-bit, and so is their `size_t`."

    def passes_at_64_bits(self, native: NativeCandidate) -> bool:
        """Only where 32 bits had to pass. Elsewhere 64 have had their round."""
        if native.compilers.bits != 32 or not native.is_narrow:
            return False
        if not (wide := native.other_width()) or self.retried_with(wide.program).verdict != "AC":
            return False
        if not (filled := wide.filled(RUBBISH)):
            return True
        return not filled.blames_the_rubbish(self.task, self.retried_with(filled.program))

    def about_the_signal(self, number: int) -> Iterator[str]:
        stack = resource.getrlimit(resource.RLIMIT_STACK)[1]
        is_cramped = stack != resource.RLIM_INFINITY and stack < self.program.megabytes * 2**20
        if number == signal.SIGSEGV and is_cramped:
            yield Caution(
                f"The stack could not be raised above {stack / 2**20:g} MB here, so deep "
                "recursion may be the cause; see `ulimit -Hs`."
            )
        elif number in SIGNAL_HINTS:
            yield SIGNAL_HINTS[number]

    def about_the_ending(self, has_cause: bool) -> Iterator[str]:
        verdict, result = self.verdict, self.failure.run
        if self.failure.is_as_saved:
            yield "This run had the input as it was saved, with no last line end."
        if verdict in ("TLE", "MLE") and not self.task.limits_are_confirmed:
            yield "This problem's time and memory limits are unconfirmed."
        # One that has used up its CPU time may only have been kept waiting by a busy machine.
        little = min(self.program.seconds, result.elapsed_seconds / 4)
        if verdict == "TLE" and result.cpu_seconds < little:
            yield "The program spent its time asleep or waiting."
        if verdict == "OLE":
            yield "Does the reading loop stop at the end of the input?"
        if verdict == "RE" and result.status < 0:
            yield f"The program was killed by a signal: {signal.strsignal(-result.status)}."
            if not has_cause:
                yield from self.about_the_signal(-result.status)
        elif verdict == "RE" and not result.errors:
            yield f"The program ended with status {result.status}."
            if self.task.is_hdu:
                yield "Whether HDU minds a status other than 0 is unconfirmed."

    def about_the_answers(self) -> Iterator[str]:
        if not self.difference:
            return
        yield f"The answer and the output differ: {self.difference}."
        wanted, got = self.difference.one.word(), self.difference.other.word()
        if spell_one_number(wanted, got):
            yield "Those two spell one number, but numbers are compared as text."
        if wanted.lower() == got.lower() and have_same_words(*self.outputs, ignores_case=True):
            yield Caution(
                "Only letter case differs; if the statement allows that, add --ignore-case."
            )

    def excerpts(self) -> tuple[list[str], list[str]] | None:
        """The lines around the first difference, if the first lines do not show it."""
        if self.difference:
            one, other = self.difference.places()
        elif self.verdict in ("WA", "PE"):
            one, other = first_different_byte(*self.outputs)
        else:
            return None
        if is_in_excerpt(one.text, one.offset) and is_in_excerpt(other.text, other.offset):
            return None
        return excerpt_around(one.text, one.offset), excerpt_around(other.text, other.offset)

    def remarks(self) -> list[str]:
        causes = list(self.about_the_code())
        return [*self.about_the_ending(bool(causes)), *causes, *self.about_the_answers()]

    def explanation(self) -> str:
        return ""


class CaseDiagnosis(Diagnosis):
    """For one of our problems, whose input is known to be a row of cases."""

    def __init__(
        self, shrinker: Shrinker, candidate: Candidate, failure: Attempt, is_shrunk: bool
    ) -> None:
        super().__init__(shrinker.problem, candidate, failure)
        self.shrinker, self.problem = shrinker, shrinker.problem
        # A crash loses buffered answers, but shrinking leaves its case last.
        last = len(failure.test.cases) - 1
        self.culprit = last if self.verdict == "RE" else failure.first_wrong_line()
        self.knows_culprit = is_shrunk or last == 0 or self.verdict in ("WA", "PE")

    def about_the_answers(self) -> Iterator[str]:
        wrong = self.culprit
        if self.verdict not in ("WA", "RE") or wrong == 0 or not self.knows_culprit:
            return
        if wrong >= MOST_LINES:
            yield f"The first case that fails is case {wrong + 1}."
        alone = self.shrinker.try_on([self.failure.test.cases[wrong]])
        if alone.verdict != "AC":
            return
        got = self.failure.run.output.splitlines()[wrong:]
        cause = "state leaks between cases, or input is misread"
        if self.verdict == "WA" and not got:
            cause = "the program stops early"
        elif self.problem.label and got[:1] == alone.run.output.splitlines():
            cause = "the case number does not go up"
        yield f"Case {wrong + 1} passes alone and fails after the ones before it: {cause}."

    def doubts(self) -> set[str]:
        """The unconfirmed bounds that it rests on: none, if cases beyond doubt fail too."""
        doubts = set(map(self.problem.unconfirmed, self.failure.test.cases)) - {""}
        for test in [self.failure.test, *self.shrinker.suite.small()] if doubts else []:
            certain = [case for case in test.cases if not self.problem.unconfirmed(case)]
            if certain and self.shrinker.try_on(certain).verdict != "AC":
                return set()
        return doubts

    def remarks(self) -> list[str]:
        doubts = [f"This rests on an unconfirmed bound: {each}." for each in sorted(self.doubts())]
        return [*map(Caution, doubts), *super().remarks()]

    def explanation(self) -> str:
        """The `grundy why` command for the failing case, and what it prints."""
        if not self.knows_culprit:
            return ""
        case = self.failure.test.cases[self.culprit]
        text = self.problem.case_text(case)
        why = Program([built("bin/grundy"), "why", self.problem.id], SECONDS_TO_EXPLAIN)
        result = run(why, text.encode())
        is_short = len(case) <= MOST_NUMBERS_IN_A_COMMAND
        given = " ".join(text.split()) if is_short else f"(case {self.culprit + 1} on stdin)"
        shown = f"grundy why {self.problem.id} {given}:\n{indent(result.output.decode(), INDENT)}"
        return shown if result.status == 0 else ""
