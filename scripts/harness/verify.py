"""Compare each solution with answers that do not come from it."""

from __future__ import annotations

import argparse
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path
from random import Random

from . import HarnessError, built
from .excerpt import excerpt
from .forms import compiled, short_source, sources
from .mangle import damaged
from .plan import asked, in_files, known, random_cases, random_files, stored_tests
from .problem import Problem, Solved, chosen_problems, is_sample, load_problem
from .process import Program, output_of, run
from .strategy import check_why, has_strategy, positions_tested
from .verdict import Attempt, Test, attempt

# Each kind of answer must make up this share of the large cases.
LEAST_SHARE = 0.1
QUICK_SMALL_CASES = 30
SWEEP_CHUNK_BYTES = 2_000_000
SANITIZED = ("-DONLINE_JUDGE", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all")


class Mismatch(Exception):
    pass


class Verifier:
    def __init__(self, problem: Problem, seed: int, is_quick: bool, scratch: Path) -> None:
        self.problem, self.rng, self.is_quick = problem, Random(seed), is_quick
        self.scratch = scratch
        self.solutions = [Program([built(f"bin/{problem.id}")])]
        if not is_quick and (short := short_source(problem.id)):
            self.solutions.append(compiled(short, scratch / short.name))
        self.at_the_bounds = [] if is_quick else list(problem.bounds(self.rng))
        self.oracle = Program([built("bin/grundy"), "oracle", problem.id])

    def check(self, tests: Iterable[Test], *programs: Program) -> int:
        """Our own output must be right to the byte, however lenient the judge."""
        count = 0
        for test in tests:
            for program in programs or self.solutions:
                if output_of(program, test.text.encode()) != test.expected.encode():
                    raise Mismatch(self.account_of(attempt(self.problem, program, test), program))
            count += test.expected.count("\n")
        return count

    def account_of(self, result: Attempt, program: Program) -> str:
        test, wrong = result.test, result.first_wrong_line()
        cases = test.cases or self.problem.parse(test.text)
        lines = [f"{result.verdict} against {test.source}, on case {wrong + 1}:"]
        lines += excerpt(self.problem.case_text(cases[wrong]))
        for name, text in (("expected", test.expected), ("got", result.run.output.decode())):
            lines += [f"  {name}:", *excerpt("".join(text.splitlines(True)[wrong:][:1]))]
        return "\n".join([*lines, f"  from {Path(program.command[0]).name}", result.run.errors])

    def against_search(self) -> str:
        problem = self.problem
        small = list(problem.small())[: QUICK_SMALL_CASES if self.is_quick else None]
        if not all(problem.is_legal([case]) for case in small):
            raise Mismatch("cases.py lists a small case that is not legal")
        files = in_files(problem, small)
        count = self.check(asked(problem, "the search", cases, self.oracle) for cases in files)
        return (
            f"search: {count} ({'the smallest' if self.is_quick else problem.small_cases_in_words})"
        )

    def at_the_reach(self) -> str:
        """This also tests the constructions, on which the large cases rest."""
        problem = self.problem
        largest, items = problem.largest_searched, problem.most_items_searched
        solved = random_cases(problem, self.rng, largest, items, 5 if self.is_quick else 300)
        tests = [known(problem, "a construction", file) for file in in_files(problem, solved)]
        self.check(tests, self.oracle)
        for path, test in zip(problem.stored(), stored_tests(problem)):
            if is_sample(path) and all(max(case, default=0) <= 100 for case in test.cases):
                self.check([test], self.oracle)
        return f"{self.check(tests)} seeded up to {largest}"

    def whole_range(self) -> str:
        problem, count = self.problem, 0
        command = [built(f"libexec/sweep-{problem.id}")]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as sweep:
            assert sweep.stdout
            title = sweep.stdout.readline().strip()
            while lines := sweep.stdout.readlines(SWEEP_CHUNK_BYTES):
                fields = "".join(lines).replace("\t", "\n").splitlines()
                cases, answers = fields[::2], fields[1::2]
                text = problem.frame("\n".join(cases) + "\n", len(cases))
                count += self.check([Test("the sweep", (), text, problem.output_text(answers))])
        if sweep.returncode != 0 or count == 0:
            raise HarnessError(f"{command[0]} failed")
        return f"sweep: {count} ({title})"

    def require_each_answer(self, solved: Sequence[Solved]) -> None:
        for pattern in self.problem.answers:
            share = sum(bool(re.fullmatch(pattern, answer)) for _, answer in solved) / len(solved)
            if share < LEAST_SHARE:
                raise Mismatch(f"only {share:.0%} of the large cases have the answer {pattern}")

    def by_construction(self) -> str:
        problem, rng = self.problem, self.rng
        count = 1 if self.is_quick else 100 if problem.most_cases > 1 else 1000
        files = list(random_files(problem, rng, problem.largest, count))
        if not self.is_quick:
            large = random_cases(problem, rng, problem.largest, 40, 300)
            self.require_each_answer(large)
            files += [*in_files(problem, large), *self.at_the_bounds]
        if not all(problem.is_legal([case for case, _ in file]) for file in files):
            raise Mismatch("cases.py made a file that is not legal")
        if not self.is_quick:
            files += random_files(problem, rng, problem.largest_verified, count // 2)
        twins = [[(problem.equivalent(rng, case), answer) for case, answer in f] for f in files]
        count = self.check(known(problem, "a construction", file) for file in files)
        count += self.check(known(problem, "a property", file) for file in twins)
        largest = problem.largest if self.is_quick else problem.largest_verified
        return f"constructions and properties: {count} up to {largest:.2g}"

    def by_strategy(self) -> str:
        """Constructions test only the code. Moves that keep its word test the theorem too."""
        problem, rng = self.problem, self.rng
        small = list(problem.small())[: QUICK_SMALL_CASES if self.is_quick else None]
        large = random_cases(problem, rng, problem.largest, 40, 5 if self.is_quick else 200)
        longest = [file[0] for file in self.at_the_bounds]
        check_why(problem, large[:20] + longest)
        searched = positions_tested(problem, "small", rng, small)
        refereed = positions_tested(problem, "large", rng, [case for case, _ in large + longest])
        return f"strategy: {searched} positions by the search and {refereed} at full size"

    def under_sanitizers(self) -> str:
        problem = self.problem
        stored = list(stored_tests(problem))
        texts = [test.text.encode() for test in stored if len(test.text) < 1000]
        inputs = list(damaged(self.rng, texts, 150))
        stored.append(known(problem, "a construction", problem.bench(self.rng)))
        for source in sources(problem.id):
            program = compiled(source, self.scratch / f"sanitized {source.name}", *SANITIZED)
            self.check(stored, program)
            # Looking for leaks is most of a short run's time, and only an allocation can leak.
            if "alloc" not in source.read_text():
                program = replace(program, environment={"ASAN_OPTIONS": "detect_leaks=0"})
            # Under ONLINE_JUDGE even a refusal has the status 0.
            for given in inputs:
                result = run(program, given)
                if result.status != 0 or result.errors.count("\n") > 1:
                    raise Mismatch(f"on {given[:200]!r} it {result.ending()}")
        return f"sanitizers: {len(stored) + len(inputs)} files"

    def verify(self) -> str:
        findings = [f"{self.against_search()} and {self.at_the_reach()}"]
        if not self.is_quick and (self.problem.folder / "sweep.c").exists():
            findings.append(self.whole_range())
        findings.append(self.by_construction())
        if has_strategy(self.problem):
            findings.append(self.by_strategy())
        if not self.is_quick:
            findings.append(self.under_sanitizers())
        return "; ".join(findings)


def verify(name: str, seed: int, is_quick: bool) -> tuple[bool, str]:
    try:
        with tempfile.TemporaryDirectory(prefix="grundy-") as scratch:
            findings = Verifier(load_problem(name), seed, is_quick, Path(scratch)).verify()
        return True, f"{name:8} ok      {findings}"
    except (Mismatch, HarnessError, OSError) as error:
        return False, f"{name:8} FAILED  {error}".rstrip()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("id", nargs="?", help="one problem; without it, all of them")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--quick", action="store_true", help="the slice that `make check` runs")
    arguments = parser.parse_args()
    try:
        names = [problem.id for problem in chosen_problems(arguments.id)]
    except (HarnessError, OSError) as error:
        print(f"verify: {error}", file=sys.stderr)
        return 2
    all_passed = True
    with ProcessPoolExecutor() as pool:
        for job in [pool.submit(verify, name, arguments.seed, arguments.quick) for name in names]:
            passed, line = job.result()
            print(line, flush=True)
            all_passed &= passed
    return 0 if all_passed else 1


if __name__ == "__main__":
    sys.exit(main())
