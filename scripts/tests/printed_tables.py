"""Prints seeded tables as people do. Each is read right, or refused if damaged or doubtful."""

import random
import subprocess
import sys


def rows(values, width):
    return [(n, values[n : n + width]) for n in range(0, len(values), width)]


def joined(cells, between=" "):
    return between.join(map(str, cells))


def lines(values, width, between=" "):
    return "\n".join(joined(row, between) for _, row in rows(values, width))


def each(template, between="\n"):
    return lambda v, _: between.join(template.format(*pair) for pair in enumerate(v))


WITH_HEAPS = [
    *map(each, ["{} {}", "sg[{}]={}", "g({}) = {}", '"{}","{}"', "| {} | {} |"]),
    *map(each, ["n={}: {}", "{};{};", "Case #{}: {}"]),
    *map(each, ["{} stones have value {}", "{}\t{}", "[{}] -> {}", "({}, {}),"]),
    each("{}:{}", " "),
    each("sg({})={}", "; "),
    lambda v, _: "{" + each("{}: {}", ",\n ")(v, 0) + "}",
    lambda v, w: "\n".join(f"{n}: {row}" for n, row in rows(v, w)),
    lambda v, w: "| n | g |\n|---|---|\n" + each("| {} | {} |")(v, w),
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
    lambda v, w: f"[{lines(v, w)}]",
    lambda v, w: f"array([{lines(v, w, ',')}], dtype=int)",
    lambda v, w: lines(v, w + 4),
    lambda v, w: lines(v, w + 4, ","),
    lambda v, w: lines(v, w + 4, "\t"),
    lambda v, w: (
        "int sg[1005] = {\n" + "".join(f"\t{joined(r, ', ')},\n" for _, r in rows(v, w)) + "};"
    ),
]
# Each of these could be a right list of other values, or holds more than one heap's values.
DOUBTFUL = [
    lambda v, _: lines(v, 2),
    lambda v, _: lines(v, 3, ","),
    lambda v, _: "\n".join(f"{n} {g}" for n, g in enumerate(v) if n % 2 == 0),
    *map(each, ["{0} {1} 1", "{0} {1} {1} 0", "{0},{1},{1},{1},{1}", "{0}: {1} {1}", "7 {0} {1}"]),
    each("{1}({0})", " "),
    each("({0}, {1}, 0)", ", "),
    lambda v, w: "\n".join(joined([n, *row]) for n, row in rows(v, w)),
    lambda v, w: str([row for _, row in rows(v, w)]),
    lambda v, w: "1 3 4 5\n" + each("{} {}")(v, w),
    lambda v, w: "100\n" + each("{0} {1} {1} {1}")(v, w),
    lambda v, w: each("{} {}")(v, w) + f"\n[{len(v)} rows x 1 column]",
    *(lambda v, _, top=top: top + joined(v) for top in ["k = 1: ", "k = 2\n", "1 3\n", "0\t"]),
    lambda v, _: f"{len(v)}\n{joined(v)}",
    lambda v, _: f"{len(v) - 1} {joined(v)}",
    lambda v, _: str([None, *v[1:]]),
    lambda v, _: "[\nNone,\n" + joined(v[1:], ",\n") + "]",
]


def period_of(text):
    """With --from, no table is refused only for the lack of it."""
    command = [sys.argv[1], "period", "-", "--from", "0"]
    done = subprocess.run(command, input=text.encode(), capture_output=True)
    return done.returncode, done.stdout.decode()


def damaged(layout, values, width):
    text = layout(values, width)
    has_separators = layout in WITH_HEAPS or ("," in text and "\n, " not in text)
    for damage in ["x", "-1", "1.5", ""] if has_separators else ["x", "-1", "1.5"]:
        at = rng.randrange(2, len(values) - 2 * width - 8)
        yield layout([*values[:at], 77777, *values[at + 1 :]], width).replace("77777", damage)
    whole = text.split("\n")
    if layout in WITH_HEAPS and len(whole) > 5:
        at = rng.randrange(3, len(whole) - 2)
        yield "\n".join(whole[:at] + whole[at + 1 :])
        yield "\n".join(whole[: at + 1] + whole[at:])


rng = random.Random(1)
for layout in (WITH_HEAPS + BARE + DOUBTFUL) * 6:
    turn = [rng.randrange(rng.choice([2, 4, 12])) for _ in range(rng.randrange(1, 8))]
    values = [0, 13, *(turn * 99)[: rng.randrange(60, 99)]]
    width = rng.choice([2, 3, 4, 5, 10, 16])
    text = layout(values, width)
    if layout in DOUBTFUL:
        assert period_of(text) == (1, ""), text
        print("refused")
        continue
    clean = period_of(str(values))
    assert "observed" in clean[1]
    untidy = "\ufeff\r\n" + text.replace("\n", " \r\n\r\n") + "\r\n"
    assert period_of(text) == period_of(untidy) == clean, text
    for text in damaged(layout, values, width):
        assert period_of(text) == (1, ""), text
    print("read")
