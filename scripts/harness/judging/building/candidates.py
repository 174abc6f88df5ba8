"""The programs that one file can become, by each choice that the judge has to make for it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ...once import once
from ...problem import Task
from ...process import Program
from ...verdict import Attempt, attempt
from .caution import Caution
from .compiler import NARROW, RUBBISH, SANITIZED, WIDE, ZEROS, Compilers
from .native import Build, NativeSource
from .recipes import Recipe

# A leak is no fault in a submission, and a report must not look like a refusal of bad input.
SANITIZER_SETTINGS = {
    "ASAN_OPTIONS": "detect_leaks=0:exitcode=99:handle_abort=1:allow_addr2line=1",
    "UBSAN_OPTIONS": "exitcode=99:print_stacktrace=1",
}
# Filling a large array at each call takes time that the program itself does not. The memory stays
# the same, as it is also the size of each thread's stack.
RUBBISH_TIME_FACTOR = 3
# Rubbish mostly costs as much as zeros, but in padded structs or at -O0 it can cost 40 times that.
MOST_RUBBISH_TO_ZEROS = 100


def program_of(build: Build, limits: Program) -> Program:
    command = [str(build.program)]
    seconds = limits.seconds * (RUBBISH_TIME_FACTOR if build.recipe.filling == RUBBISH else 1)
    if build.recipe.flags == SANITIZED:
        return Program(command, 3 * seconds, 2048, SANITIZER_SETTINGS, is_sanitized=True)
    return replace(limits, command=command, seconds=seconds)


class Candidate:
    """Java, Python or an executable, which leaves the judge no choice."""

    def __init__(self, program: Program) -> None:
        self.program = program

    def alternatives(self) -> Iterator[Candidate]:
        """Those that may pass in its place. Each is built only when it is asked for."""
        return iter(())

    def as_native(self) -> NativeCandidate | None:
        """Itself, if it is C or C++ and not already under the sanitizers."""
        return None

    def filled(self, filling: str) -> NativeCandidate | None:
        """With RUBBISH or ZEROS in each local variable until it is set, if that can be built."""
        return None

    def choices(self) -> list[str]:
        return []

    def notes(self, task: Task) -> Iterator[str]:
        return iter(())


class NativeCandidate(Candidate):
    """One build of C or C++."""

    def __init__(
        self, source: NativeSource, build: Build, limits: Program, compilers: Compilers
    ) -> None:
        super().__init__(program_of(build, limits))
        self.source, self.build, self.recipe = source, build, build.recipe
        self.limits, self.compilers = limits, compilers
        self.is_narrow = build.recipe.flags == NARROW

    def rebuilt(self, recipe: Recipe) -> NativeCandidate | None:
        """If the chosen compiler makes no 32-bit programs, any other that does builds those."""
        source = self.source
        if recipe.flags == NARROW and source.compiler.fault_with(NARROW):
            if not (other := self.compilers.narrow(source.compiler.is_cpp)):
                return None
            source = NativeSource(source.text, source.home, other)
        if not (build := source.rebuilt(self.build, recipe)):
            return None
        return NativeCandidate(self.source, build, self.limits, self.compilers)

    @once
    def sanitized(self) -> Program | None:
        candidate = self.rebuilt(replace(self.recipe, flags=SANITIZED))
        return candidate.program if candidate else None

    @once
    def other_width(self) -> NativeCandidate | None:
        if self.is_narrow:
            return self.rebuilt(replace(self.recipe, flags=WIDE))
        if self.recipe.flags == SANITIZED or not self.source.compiler.fault_with(NARROW):
            return None
        return self.rebuilt(replace(self.recipe, flags=NARROW))

    @once
    def optimised(self) -> NativeCandidate | None:
        recipe = self.recipe
        return None if recipe.is_optimised else self.rebuilt(replace(recipe, is_optimised=True))

    @once
    def filled(self, filling: str) -> NativeCandidate | None:
        return self.rebuilt(replace(self.recipe, filling=filling))

    def blames_the_rubbish(self, task: Task, result: Attempt) -> bool:
        """Did a run with rubbish fail by what the variables held, and not by the cost of that?"""
        if result.verdict == "TLE":
            if not (zeroed := self.filled(ZEROS)):
                return False
            with_zeros = attempt(task, zeroed.program, result.test, result.is_as_saved)
            if with_zeros.verdict != "AC":
                return False
            ample = MOST_RUBBISH_TO_ZEROS * with_zeros.run.cpu_seconds
            if ample > self.program.seconds:
                patient = replace(self.program, seconds=ample)
                result = attempt(task, patient, result.test, result.is_as_saved)
        return result.verdict not in ("AC", "MLE")

    def as_reference(self) -> NativeCandidate:
        """It gets no second try, and a 32-bit `long` or a built-in `y1` would spoil its answers."""
        return self.rebuilt(replace(self.recipe, flags=WIDE, keeps_own_functions=True)) or self

    def alternatives(self) -> Iterator[Candidate]:
        """The single changes come first, so that no more is said to be needed than is."""
        if other := self.optimised():
            yield other
        if self.compilers.bits is None and (resized := self.other_width()):
            yield resized
            if other := resized.optimised():
                yield other

    def also_required(self) -> Candidate | None:
        """Where 32 bits must pass, and the chosen compiler could only build for 64."""
        return self.other_width() if self.compilers.bits == 32 and not self.is_narrow else None

    def as_native(self) -> NativeCandidate | None:
        return None if self.program.is_sanitized else self

    def choices(self) -> list[str]:
        return [
            "32 bits" if self.is_narrow else "64 bits",
            "-O2" if self.recipe.is_optimised else "-O0",
            *(["rubbish in its unset variables"] if self.recipe.filling else []),
        ]

    def notes(self, task: Task) -> Iterator[str]:
        if not self.source.has_bare_long():
            return
        if self.is_narrow:
            likeness = ", as on the real judge" if task.has_real_judge() else ""
            yield f"`long` has 32 bits in this build{likeness}"
        elif task.has_real_judge():
            yield Caution("`long` has 64 bits in this build, but only 32 on the real judge")
        elif self.compilers.bits != 64:
            yield "`long` has 64 bits in this build"
