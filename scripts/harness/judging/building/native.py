"""Builds a C or C++ submission as written, as near as this system allows to how a judge would."""

from __future__ import annotations

import re
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from ... import ROOT
from ...c_text import bare_code, outermost
from ...once import once
from .caution import Caution
from .compiler import PLAIN_C, SANITIZED, CompileError, Compiler, Flags, run_compiler
from .messages import errors_in, is_a_conflict, line_reached, up_to_second_error, without_echoes
from .recipes import Cookbook, Recipe
from .stand_ins import (
    INT64_HEADER,
    LIMITS_HEADER,
    MATH_HEADER,
    ON_LENIENT_WINDOWS,
    POSIX_HEADERS,
    StandIns,
)

MISSING_RETURN = re.compile(
    r"^(?:\./)?main\.\w+:(\d+):\d+: warning: "
    r"(?:no return statement|control reaches end|non-void function does)",
    re.MULTILINE,
)
# A function's name and parameters, and then its body or the old style's declarations.
DEFINITION = re.compile(r"\b(\w+)\s*\((?:(?:[^()]|\([^()]*\))*\)\s*\{|[\w\s,]+\)\s*[A-Za-z])")
# What tells one error from another: its line and column, or else all but an object file's name.
PLACE = re.compile(r"^\S*?(\w+\.\w+:\d+:\d+:).*|\S*\.o\b")


def true_mistake(tries: Sequence[tuple[Recipe, CompileError]]) -> CompileError:
    """What is left once Windows habits are allowed for. An error above the first try's is ours."""
    first_recipe, first_error = tries[0]
    fair = [
        (recipe, error)
        for recipe, error in tries
        if recipe.standard == first_recipe.standard
        and not 0 < line_reached(error) < line_reached(first_error)
    ]
    return max(fair, key=lambda pair: (pair[0].allowances(), line_reached(pair[1])))[1]


@dataclass(frozen=True)
class Build:
    recipe: Recipe
    program: Path
    warnings: str
    # The lines of names.h that clashed with the submission.
    dropped: frozenset[int]

    def missing_return(self) -> str:
        """The line at which a function can end without returning its value, if there is one."""
        found = MISSING_RETURN.search(self.warnings)
        return found[1] if found else ""


class NativeSource:
    def __init__(self, text: str, home: Path, compiler: Compiler) -> None:
        """`home` is where the file's own headers are."""
        self.text, self.home, self.compiler = text, home, compiler
        self.stand_ins = StandIns(text)
        self.folder = Path(tempfile.mkdtemp(dir=compiler.folder))
        self.search_flags = ["-idirafter", "spare", "-idirafter", "respelt"]
        self.search_flags += ["-iquote", str(home), "-iquote", str(ROOT / "common")]
        name = f"main{compiler.suffix}"
        files = {f"spare/{header}": held for header, held in self.stand_ins.headers().items()}
        # On a disk that ignores letter case, Windows.h must not be the same file as windows.h.
        files |= {f"respelt/{header}": held for header, held in self.stand_ins.respelt().items()}
        files[name] = text
        files[f"around{compiler.suffix}"] = self.stand_ins.around(
            name, compiler.is_clang and compiler.is_cpp
        )
        for path, held in files.items():
            (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / path).write_text(held, encoding="utf-8")

    @once
    def own_functions(self) -> list[str]:
        """C is preprocessed, so that what its own headers and macros define counts too."""
        names = set(self.stand_ins.own_names)
        if not self.compiler.is_cpp:
            flags = ("-xc", "-DONLINE_JUDGE", *self.search_flags)
            code = self.compiler.preprocessed(self.text, *flags, folder=self.folder)
            # The system's headers define thousands, too many for a command, and all start with _.
            names.update(x for x in DEFINITION.findall(outermost(code)) if not x.startswith("_"))
        return sorted(names)

    def compile_without(self, recipe: Recipe, dropped: frozenset[int]) -> Build:
        compiler = self.compiler
        (self.folder / "spare/names.h").write_text(self.stand_ins.declarations(dropped))
        program = Path(tempfile.mkdtemp(dir=self.folder)) / "main"
        command = [*compiler.command, *compiler.lenient_flags(), *recipe.flags]
        if recipe.forgives_no_return:
            command += compiler.no_trap_flags(recipe.flags)
        if recipe.keeps_own_functions or not compiler.is_cpp:
            command += [f"-fno-builtin-{name}" for name in self.own_functions()]
        if recipe.filling:
            command += compiler.filling_flags(recipe.filling)
        if not recipe.is_optimised:
            command.append("-O0")
        command += [f"-std={recipe.standard}", "-o", str(program)]
        command += self.search_flags
        if recipe.renamed:
            headers = POSIX_HEADERS if recipe.renamed & compiler.posix_names() else ""
            if recipe.renamed & compiler.math_names():
                headers += MATH_HEADER
            macros = "".join(f"#define {name} {name}_renamed\n" for name in recipe.renamed)
            (self.folder / "spare/renamed.h").write_text(headers + macros)
            command += ["-include", "spare/renamed.h"]
        if recipe.has_windows_int64:
            command += ["-include", str(INT64_HEADER)]
        if recipe.has_integer_limits:
            command += ["-include", str(LIMITS_HEADER)]
        command += [("around" if recipe.is_surrounded else "main") + compiler.suffix]
        command += compiler.link_flags("-m32" in recipe.flags)
        return Build(recipe, program, without_echoes(run_compiler(command, self.folder)), dropped)

    def compile(self, recipe: Recipe) -> Build:
        """While the first error points at lines of names.h, those yield to the student's code."""
        dropped: frozenset[int] = frozenset()
        errors = []
        while True:
            try:
                return self.compile_without(recipe, dropped)
            except CompileError as error:
                errors.append(error)
            about_first = up_to_second_error(str(errors[-1]))
            blamed = set(map(int, re.findall(r"spare/names\.h:(\d+)", about_first)))
            if blamed <= dropped:
                raise max(errors, key=line_reached)
            dropped |= blamed

    def first_that_compiles(self, first: Recipe) -> Build:
        """Changes one thing at a time, and goes on from each change that moves the first error."""
        recipes = [first]
        cookbook = Cookbook(self.stand_ins, self.compiler)
        errors: dict[str, tuple[Recipe, CompileError]] = {}
        for recipe in recipes:
            try:
                return self.compile(recipe)
            except CompileError as error:
                complaints = [line[0] for line in errors_in(str(error))]
                place = PLACE.sub(r"\1", complaints[0]) if complaints else ""
                if place not in errors:
                    errors[place] = recipe, error
                    others = cookbook.after(recipe, complaints)
                    recipes += [each for each in others if each not in recipes]
        raise true_mistake(list(errors.values()))

    def in_some_standard(self, flags: Flags) -> Build:
        """Plain C comes last. Its headers leave names such as `getline` to the file."""
        try:
            return self.first_that_compiles(Recipe(self.compiler.standard, flags))
        except CompileError as error:
            if self.compiler.is_cpp or not is_a_conflict(str(error)):
                raise
            try:
                return self.first_that_compiles(Recipe(PLAIN_C, flags))
            except CompileError as plain_error:
                raise max(error, plain_error, key=line_reached) from None

    def build(self, flags: Flags) -> Build:
        build = self.in_some_standard(flags)
        is_cpp = self.compiler.is_cpp
        # C lets these pass, but then cuts a returned pointer short, or exits with any status.
        is_risky = self.stand_ins.void_main or "implicit-function-declaration" in build.warnings
        if is_risky and not is_cpp and not build.recipe.is_surrounded:
            with suppress(CompileError):
                build = self.compile(replace(build.recipe, is_surrounded=True))
        if is_cpp and build.missing_return() and flags != SANITIZED:
            forgiving = replace(build.recipe, forgives_no_return=True)
            # Some code compiles only when it is optimised.
            unoptimised = self.rebuilt(build, replace(forgiving, is_optimised=False))
            return unoptimised or self.rebuilt(build, forgiving) or build
        return build

    def rebuilt(self, build: Build, recipe: Recipe) -> Build | None:
        """By another recipe, if this system can make it. The first build's warnings still hold."""
        if self.compiler.fault_with(recipe.flags):
            return None
        recipes = [recipe]
        # With 32 bits int64_t is `long long` by itself, and with 64 it may have to be made so.
        if self.stand_ins.has_int64() and not recipe.has_windows_int64:
            recipes.append(replace(recipe, has_windows_int64=True))
        for each in recipes:
            with suppress(CompileError):
                return replace(self.compile(each), warnings=build.warnings)
        return None

    def has_bare_long(self) -> bool:
        return bool(
            re.search(r"\blong\b", re.sub(r"\blong\s+(long|double)\b", "", bare_code(self.text)))
        )

    def notes(self, build: Build) -> Iterator[str]:
        yield from self.stand_ins.about_calls(build.program.read_bytes())
        yield from self.stand_ins.notes(build.recipe.is_surrounded, build.dropped, build.warnings)
        if names := ", ".join(sorted(build.recipe.renamed - ON_LENIENT_WINDOWS)):
            yield f"these names were kept apart from this system's, which Windows lacks: {names}"
        if names := ", ".join(sorted(build.recipe.renamed & ON_LENIENT_WINDOWS)):
            yield Caution(
                "Codeforces allows these global names, but other judges may refuse them, "
                f"as math.h has them too: {names}"
            )
        if build.recipe.has_windows_int64:
            yield "int64_t was made `long long`, as on Windows"
        if build.recipe.has_integer_limits:
            yield Caution("INT_MAX and its kin were supplied, but some judges need limits.h")
        usual, used = self.compiler.standard, build.recipe.standard
        if used != usual:
            yield f"it does not compile as {usual}, so {used.replace('++2b', '++23')} was used"
        if build.recipe.forgives_no_return:
            yield Caution(
                f"line {build.missing_return()}: a function can end without returning its value; "
                "old compilers let that pass and new ones crash on it, so it was built to pass"
            )
