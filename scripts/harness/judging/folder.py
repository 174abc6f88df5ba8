"""Any problem, given as a folder of tests: each NAME.in, with NAME.out, NAME.ans or a reference."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from .. import HarnessError
from ..excerpt import excerpt, visible
from ..problem import Task
from ..process import Program, run
from ..verdict import Test, as_bytes, as_text, first_difference, words_of
from . import CompileError
from .compiler import Compilers
from .handed_in import contents, has_suffix
from .report import from_first_error
from .saved import as_plain_text
from .submission import Submission
from .suite import SANITIZED_OF_EACH_KIND, require_no_tests, to_sanitize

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
            self.program = submission.build(sanitize=False)
        except CompileError as error:
            messages = excerpt(from_first_error(str(error)).expandtabs())
            raise HarnessError("\n".join([f"{self.name} does not compile:", *messages])) from None
        # Cutting its `long` to 32 bits would make wrong answers, and fail the right students.
        if submission.is_narrow:
            self.program = submission.other_width() or self.program

    def answer(self, path: Path, given: bytes) -> bytes:
        result = run(self.program, given)
        if result.has_failed():
            raise HarnessError(f"on {path}, {self.name} {result.ending()}")
        return result.output


def agreed_answer(path: Path, answers: dict[str, bytes]) -> bytes:
    if not answers:
        raise HarnessError(f"{path} has no {path.stem}.out or {path.stem}.ans, and no --reference")
    (source, answer), *others = answers.items()
    for other_source, other in others:
        if difference := first_difference(answer, other):
            raise HarnessError(f"{source} and {other_source} differ on {path}: {difference}")
    return answer


class Folder:
    def __init__(self, path: Path, task: Task, reference: Reference | None) -> None:
        self.problem = task
        # What the coach should know about the tests, whoever is judged.
        self.notes: list[str] = []
        files = list(contents(path))
        inputs = [file for file in files if has_suffix(file, [".in"])]
        if not inputs:
            raise HarnessError(f"{path} holds no tests; each is a file whose name ends in .in")
        stored: dict[Path, list[Path]] = {file.with_suffix(""): [] for file in inputs}
        for file in (file for file in files if has_suffix(file, [".out", ".ans"])):
            if file.with_suffix("") in stored:
                stored[file.with_suffix("")].append(file)
            else:
                self.notes.append(visible(f"{file} was not used, as it has no {file.stem}.in"))
        self.tests = []
        for file in sorted(inputs, key=lambda file: file.stat().st_size):
            given = self.read(file)
            if not given.strip():
                self.notes.append(visible(f"{file} is empty"))
            answers = {str(each): self.read(each) for each in stored[file.with_suffix("")]}
            if reference:
                answers[reference.name] = reference.answer(file, given)
            answer = as_text(agreed_answer(file, answers))
            self.tests.append(Test(str(file.relative_to(path)), (), as_text(given), answer))
        if not any(words_of(as_bytes(test.expected)) for test in self.tests):
            cause = f": {reference.name} printed nothing on any test" if reference else ""
            raise HarnessError(f"every answer in {path} is empty{cause}")

    def read(self, file: Path) -> bytes:
        saved = file.read_bytes()
        if (text := as_plain_text(saved)) is None:
            self.notes.append(visible(f"{file} is not text, so it was used byte for byte"))
        return saved if text is None else text

    def for_sanitizers(self) -> Iterator[Test]:
        return to_sanitize(self.tests, 3 * SANITIZED_OF_EACH_KIND)

    def export(self, folder: Path) -> int:
        """Each test keeps its name."""
        for place in {(folder / test.source).parent for test in self.tests} | {folder}:
            require_no_tests(place)
        for test in self.tests:
            path = folder / test.source
            path.parent.mkdir(parents=True, exist_ok=True)
            path.with_suffix(".in").write_bytes(as_bytes(test.text))
            path.with_suffix(".out").write_bytes(as_bytes(test.expected))
        return len(self.tests)
