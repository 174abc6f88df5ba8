"""Any problem, given as a folder of tests: each NAME.in, with NAME.out, NAME.ans or a reference."""

from __future__ import annotations

import codecs
from collections.abc import Iterator
from pathlib import Path

from .. import HarnessError
from ..excerpt import excerpt
from ..problem import Task
from ..process import Program, run
from ..verdict import Test, as_text, first_difference
from . import CompileError
from .compiler import Compilers
from .handed_in import contents, has_suffix
from .report import from_first_error
from .submission import Submission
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
            self.program = submission.build(sanitize=False)
        except CompileError as error:
            messages = excerpt(from_first_error(str(error)).expandtabs())
            raise HarnessError("\n".join([f"{self.name} does not compile:", *messages])) from None
        # Cutting its `long` to 32 bits would make wrong answers, and fail the right students.
        if submission.is_narrow:
            self.program = submission.other_width() or self.program

    def answer(self, path: Path) -> bytes:
        result = run(self.program, path.read_bytes())
        if result.has_failed():
            raise HarnessError(f"on {path}, {self.name} {result.ending()}")
        return result.output


def agreed_answer(path: Path, stored: list[Path], reference: Reference | None) -> bytes:
    answers = {str(file): file.read_bytes().removeprefix(codecs.BOM_UTF8) for file in stored}
    if reference:
        answers[reference.name] = reference.answer(path)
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
        files = list(contents(path))
        inputs = [file for file in files if has_suffix(file, [".in"])]
        if not inputs:
            raise HarnessError(f"{path} holds no tests; each is a file whose name ends in .in")
        stored: dict[Path, list[Path]] = {file.with_suffix(""): [] for file in inputs}
        for file in files:
            if has_suffix(file, [".out", ".ans"]):
                stored.get(file.with_suffix(""), []).append(file)
        self.tests = []
        for file in sorted(inputs, key=lambda file: file.stat().st_size):
            answer = agreed_answer(file, stored[file.with_suffix("")], reference)
            name = str(file.relative_to(path))
            self.tests.append(Test(name, (), as_text(file.read_bytes()), as_text(answer)))
        if reference and not any(test.expected.strip() for test in self.tests):
            raise HarnessError(f"{reference.name} printed nothing on any test")

    def for_sanitizers(self) -> Iterator[Test]:
        return to_sanitize(self.tests, 3 * SANITIZED_OF_EACH_KIND)
