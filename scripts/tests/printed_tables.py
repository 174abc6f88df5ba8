"""Prints seeded tables as people do. Each must be read right, and a damaged one never misread."""

import random
import subprocess
import sys


def rows(values, width):
    return [(n, values[n : n + width]) for n in range(0, len(values), width)]


def joined(cells, between=" "):
    return between.join(map(str, cells))


def each(template, between="\n"):
    return lambda v, _: between.join(template.format(*pair) for pair in enumerate(v))


WITH_HEAPS = [
    *map(each, ["{} {}", "sg[{}]={}", "g({}) = {}", '"{}","{}"', "| {} | {} |"]),
    *map(each, ["n={}: {}", "{};{};", "Case #{}: {}"]),
    each("{}:{}", " "),
    each("{} {}", ", "),
    lambda v, _: str(dict(enumerate(v))),
    lambda v, _: str(list(enumerate(v))),
    lambda v, w: "# A000001, 2 columns\nn,g(n)\n" + each("{},{}")(v, w),
    lambda v, w: "\n".join(f"{n:3} | {joined(row)}" for n, row in rows(v, w)),
    lambda v, w: "\n".join(reversed(each("{} {}")(v, w).split("\n"))),
    lambda v, _: f"n;{joined(range(len(v)), ';')}\ng;{joined(v, ';')}",
    lambda v, _: "\n".join(f"{joined(range(n, n + len(r)))}\n{joined(r)}" for n, r in rows(v, 20)),
]
BARE = [
    lambda v, _: f"values = {v}",
    lambda v, _: joined(v, "\t\t"),
    lambda v, _: "[ " + joined(v, "\n, ") + "]",
    lambda v, _: "value\n" + joined(v, "\n"),
    lambda v, _: "Grundy values for n = 0 to 99:\n" + joined(v),
    lambda v, w: "\n".join(joined(row) for _, row in rows(v, w)),
    lambda v, w: "\n".join(joined(row, ",") for _, row in rows(v, w)),
    lambda v, w: (
        "int sg[1005] = {\n" + "".join(f"\t{joined(r, ', ')},\n" for _, r in rows(v, w)) + "};"
    ),
]


def period_of(text):
    done = subprocess.run([sys.argv[1], "period", "-"], input=text.encode(), capture_output=True)
    return done.returncode, done.stdout.decode()


rng = random.Random(1)
for layout in (WITH_HEAPS + BARE) * 6:
    turn = [rng.randrange(rng.choice([2, 4, 12])) for _ in range(rng.randrange(1, 8))]
    values = [0, 13, *(turn * 99)[: rng.randrange(60, 99)]]
    width = rng.choice([2, 3, 4, 5, 10, 16])
    clean, text = period_of(str(values)), layout(values, width)
    assert "observed" in clean[1]
    untidy = "\ufeff\r\n" + text.replace("\n", " \r\n\r\n") + "\r\n"
    assert period_of(text) == period_of(untidy) == clean, text
    if layout in WITH_HEAPS or ("," in text and "\n, " not in text):
        for damage in "", "x", "-1", "1.5":
            at = rng.randrange(2, len(values) - 2 * width)
            text = layout([*values[:at], 77777, *values[at + 1 :]], width).replace("77777", damage)
            assert period_of(text) == (1, ""), text
    print("read")
