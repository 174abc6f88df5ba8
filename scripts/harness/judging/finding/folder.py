"""Any problem, given as a folder of tests: inputs, with stored answers or a reference."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from ... import HarnessError
from ...difference import first_difference, have_same_words, readable
from ...excerpt import counted, excerpt, visible
from ...problem import Task
from ...process import Program, Run, run
from ...saved import as_plain_text
from ...verdict import SPARE_OUTPUT, Test, as_bytes, as_text
from ..building.compiler import CompileError, Compilers
from ..building.messages import from_first_error
from ..building.submission import Submission
from .layout import Layout
from .suite import SANITIZED_OF_EACH_KIND, to_sanitize

# A reference may be a plain search, so its limits are looser than the students'.
REFERENCE_TIME_FACTOR, REFERENCE_MEGABYTES = 10, 2048


class Reference:
    def __init__(self, path: Path, task: Task, compilers: Compilers) -> None:
        self.name = f"the reference {path}"
        if not path.is_file():
            raise HarnessError(f"{self.name} is not a file")
        limits = Program([], REFERENCE_TIME_FACTOR * task.seconds, REFERENCE_MEGABYTES)
        submission = Submission(path, task, limits, compilers, [])
        try:
            candidate = submission.build(sanitize=False)
        except CompileError as error:
            messages = excerpt(from_first_error(str(error)).expandtabs())
            raise HarnessError("\n".join([f"{self.name} does not compile:", *messages])) from None
        native = candidate.as_native()
        self.program = native.as_reference().program if native else candidate.program
        self.task, self.needs_line_end = task, False

    def answer(self, path: Path, given: bytes, tries_as_saved: bool) -> bytes:
        result = run(self.program, given)
        if result.has_failed():
            raise HarnessError(f"on {path}, {self.name} {result.ending()}")
        if tries_as_saved and not self.needs_line_end:
            self.require_same_as_saved(path, given[:-1], result)
        return result.output

    def require_same_as_saved(self, path: Path, saved: bytes, first: Run) -> None:
        """A `feof` loop repeats its last answer for the line end that the input gained."""
        hurried = replace(self.program, seconds=self.task.seconds + 2 * first.cpu_seconds)
        second = run(hurried, saved, 2 * len(first.output) + SPARE_OUTPUT)
        # One that waits for a line end would do so on every input.
        self.needs_line_end = second.limit_passed != "none"
        difference = first_difference(first.output, second.output, self.task.ignores_letter_case)
        if difference and not second.has_failed():
            added, bare = ("\n".join(excerpt(readable(x.output).decode())) for x in (first, second))
            raise HarnessError(
                f"{path} has no last line end, and {self.name} gives two answers: {difference}\n"
                f"with a line end added:\n{added}\nas it was saved:\n{bare}\n"
                "mend the reference, or end the input with a line end if the first answer is right"
            )


def require_agreement(path: Path, answers: dict[str, bytes], ignores_case: bool) -> None:
    (source, answer), *others = answers.items()
    for other_source, other in others:
        if other != answer and (difference := first_difference(answer, other, ignores_case)):
            is_case = have_same_words(answer, other, ignores_case=True)
            advice = "; if letter case does not matter, add --ignore-case" if is_case else ""
            raise HarnessError(
                f"{source} and {other_source} differ on {path}: {difference}{advice}"
            )


def is_blank(test: Test) -> bool:
    return not readable(as_bytes(test.expected)).strip()


class Folder:
    def __init__(self, layout: Layout, task: Task, reference: Reference | None) -> None:
        self.problem, self.reference = task, reference
        found = f"found {counted(len(layout.answers), 'test')} in {visible(task.id)}"
        # What the coach should know about the tests, whoever is judged.
        self.notes = [found, *layout.passed_over]
        inputs = sorted(layout.answers, key=lambda file: (file.stat().st_size, file))
        self.tests = [self.test_of(file, layout.answers[file]) for file in inputs]
        if all(map(is_blank, self.tests)):
            cause = f": {reference.name} printed nothing on any test" if reference else ""
            raise HarnessError(f"every answer in {task.id} is empty{cause}")
        if not reference and any(test.text for test in self.tests):
            self.require_no_lost_input()

    def require_no_lost_input(self) -> None:
        """A failed copy leaves a file with no bytes, on which the right programs would fail."""
        for test in self.tests:
            if not test.text and not is_blank(test):
                raise HarnessError(
                    f"{Path(self.problem.id, test.source)} is empty, but its answer and other "
                    "inputs are not; write it, or give --reference to confirm it"
                )

    def read(self, file: Path) -> tuple[bytes, bool]:
        """What it holds, and whether that is text."""
        saved = file.read_bytes()
        if (text := as_plain_text(saved)) is None:
            self.notes.append(visible(f"{file} is not text, so it was used byte for byte"))
            return saved, False
        return text, True

    def test_of(self, file: Path, stored: Sequence[Path]) -> Test:
        given, is_text = self.read(file)
        # Some editors add no last line end, and the usual getchar reader waits for one for ever.
        gains_line_end = is_text and given != b"" and not given.endswith(b"\n")
        if gains_line_end:
            given += b"\n"
        if not given or given.isspace():
            self.notes.append(visible(f"{file} is empty"))
        answers = {str(each): self.read(each)[0] for each in stored}
        if self.reference:
            tries_as_saved = gains_line_end and not stored
            answers[self.reference.name] = self.reference.answer(file, given, tries_as_saved)
        elif not answers:
            raise HarnessError(
                f"{file} has no {file.stem}.out or {file.stem}.ans; add one, or give --reference"
            )
        elif lost := [name for name, answer in answers.items() if not answer]:
            raise HarnessError(
                f"{lost[0]} is empty, and may be a failed copy; restore it, or give --reference, "
                "or put one line end in it if nothing is the right answer"
            )
        require_agreement(file, answers, self.problem.ignores_letter_case)
        answer = next(iter(answers.values()))
        name = str(file.relative_to(self.problem.id))
        return Test(name, (), as_text(given), as_text(answer), gains_line_end)

    def in_order(self) -> Iterator[Test]:
        return iter(self.tests)

    def for_sanitizers(self) -> Iterator[Test]:
        return to_sanitize(self.tests, 3 * SANITIZED_OF_EACH_KIND)
