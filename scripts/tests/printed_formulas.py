"""Evaluates the text of the formulas that `guess` prints for seeded tables."""

import random
import re
import subprocess
import sys
from functools import cache

COUNT = 900


@cache
def compiled(text):
    text = re.sub(r"(\d)([nqgw(])", r"\1*\2", text).replace("mod", "%").replace("/", "//")
    return compile(text, "formula", "eval")


def arithmetic(text, **names):
    return eval(compiled(text), {"floor": int}, names)


def by_line(line, n, g):
    """What a line such as "g(3q + 1) = 2g(q) - 1" says of n, or None."""
    left, right = re.fullmatch(r"[gw]\((.*?)\) *= (.*)", line).groups()
    if listed := re.fullmatch(r"(?:(\d*q) \+ )?(.*) for r = 0 to \d+", right):
        q, r = divmod(n, int(left.split("q")[0]))
        return arithmetic(listed[1] or "0", q=q) + int(listed[2].split(",")[r])
    if left == "n":
        right, _, start = re.sub(r" otherwise| on", "", right).partition(" from ")
        return arithmetic(right, n=n) if n >= int(start or 0) else None
    q, rest = divmod(n - arithmetic(left, q=0), int(left.split("q")[0]))
    return None if rest else arithmetic(right, q=q, g=g, w=g)


def evaluate(text):
    formula, _, rest = text.partition("except")
    lines = re.findall(r"(?m)^[gw]\(.*", formula)
    known = {int(n): int(value) for n, value in re.findall(r"[gw]\((\d+)\) = (\d+)", rest)}
    for value, end in re.findall(r"\(n\) = (\d+) for n < (\d+)", rest):
        known |= dict.fromkeys(range(int(end)), int(value))
    for n in range(COUNT):
        if n not in known:
            said = (by_line(line, n, known.__getitem__) for line in lines)
            known[n] = next(value for value in said if value is not None)
    return [known[n] for n in range(COUNT)]


def random_table(rng):
    length, start = rng.choice([1, 1, 2, 3, 6, 17]), rng.choice([0, 0, 1, 3, 10, 14])
    if rng.random() < 0.6:
        step, run = rng.choice([0, 0, 1, 1, 5]), rng.randrange(1, 4)
        turn = [
            rng.choice([r // run, rng.randrange(4)] if step else [r // run]) for r in range(length)
        ]
        turn = rng.choice([turn, turn[::-1], [7] * length])
        first = rng.choice([[0] * start, [rng.randrange(9) for _ in range(start)]])
        return (first + [turn[n % length] + n // length * step for n in range(COUNT)])[:COUNT]
    m = rng.choice([2, 3, 4])
    rules = [
        (rng.choice([0, 1, 2]), rng.randrange(1, m), rng.randrange(3), rng.randrange(3))
        for _ in range(m)
    ]
    table = [rng.randrange(3) for _ in range(m)]
    for n in range(m, COUNT):
        k, c, a, b = rules[n % m]
        table.append(k * table[c * (n // m)] + a * (n // m) + b)
    return table


def guess(table, *flags):
    command = [sys.argv[1], "guess", "-", "--from", "0", *flags]
    return subprocess.run(command, input=str(table), capture_output=True, text=True).stdout


rng = random.Random(1)
with open("formulas.c", "w") as code, open("expected", "w") as expected:
    calls = ""
    for i in range(150):
        table = random_table(rng)
        if max(table) >= 2**31 or not (text := guess(table)).startswith("g("):
            continue
        assert evaluate(text) == table, text
        code.write(guess(table, "--format=c").replace("grundy_value", f"g{i}"))
        calls += f'for (n = 0; n < {COUNT}; n++) printf("%llu\\n", g{i}(n));\n'
        print(*table, sep="\n", file=expected)
        print("evaluated")
    code.write(f"#include <stdio.h>\nint main(void) {{ int n; {calls} return 0; }}\n")
