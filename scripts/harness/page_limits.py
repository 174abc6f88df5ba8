"""Checks that each problem's page states the bounds and limits that its cases.py uses."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator

from . import ROOT
from .problem import Problem, chosen_problems

# Smaller numbers in an input's description are lower bounds or codes.
LEAST_BOUND = 10


def bullet(page: str, title: str) -> str:
    found = re.search(rf"- \*\*{title}:\*\* (.*(?:\n  .*)*)", page)
    return " ".join(found[1].split()) if found else ""


def upper_bounds(text: str) -> set[int]:
    """Takes 1000, 10^8 - 1, "< 10^5" and "below 2^31"."""
    numbers = re.findall(r"(< |below )?(\d+)(?:\^(\d+))?( - 1)?", text)
    bounds = {
        int(base) ** int(power or 1) - bool(under or less) for under, base, power, less in numbers
    }
    return {bound for bound in bounds if bound >= LEAST_BOUND}


def disagreements(problem: Problem) -> Iterator[str]:
    page = (ROOT / "problems" / problem.id / "README.md").read_text(encoding="utf-8")
    limits = f"{problem.seconds} s, {problem.megabytes} MB."
    limits = limits if problem.limits_are_confirmed else f"unconfirmed; we use {limits}"
    if bullet(page, "Limits") != limits:
        yield f"its limits should read: {limits}"
    needed = {bound for bound in (problem.largest, problem.most_items) if bound >= LEAST_BOUND}
    stated = upper_bounds(bullet(page, "Input"))
    if not needed <= stated <= needed | {problem.most_cases}:
        yield f"its input has the bounds {sorted(stated)}, and cases.py {sorted(needed)}"


def main() -> int:
    problems = chosen_problems(None)
    faults = [f"{each.id}'s page: {fault}" for each in problems for fault in disagreements(each)]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
