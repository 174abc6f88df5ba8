load helpers

sg_test() {
    "$GRUNDY_BUILD/libexec/sg-test" "$1"
}

@test "sg.h: outcomes and sums" {
    sg_test outcomes
}

@test "sg.h: mex finds a gap anywhere, whatever lies above it" {
    sg_test mex
}

@test "sg.h: mex is safe 1000 calls deep on a 1 MB stack" {
    (ulimit -s 1024 && sg_test recursion)
}

@test "sg.h: the table for powers of two gives hdu1847's n mod 3" {
    sg_test powers-of-two
}

@test "sg.h: a table from a caller's options gives Nim" {
    sg_test nim
}

@test "sg.h: a value past the limit stops the program" {
    capture sg_test past-the-limit
    equal "$status" 1
    contains "$err" SG_MEX_LIMIT
}

# The lengths come from their definition, by trying every option.
@test "Every-SG: why shows the proof's move, which shortens each game of hdu3595 by 1" {
    "$PYTHON" -c 'import functools, random, re, subprocess, sys
def options(a, b):
    return [tuple(sorted((a, rest))) for rest in range(b - a, -1, -a)] if a else []
@functools.cache
def length(game):
    lengths = [length(option) for option in options(*game)]
    return 1 + max((n for n in lengths if n % 2 == 0), default=min(lengths, default=-1))
random.seed(1)
outcomes = set()
for largest in [9, 200] * 15:
    games = [tuple(sorted(random.choices(range(largest), k=2))) for _ in range(random.randint(1, 4))]
    case = map(str, sum(games, (len(games),)))
    said = subprocess.check_output([sys.argv[1], "why", "hdu3595", *case], text=True)
    is_won = max(map(length, games)) % 2 == 1
    shorter = (option for game in games for option in options(*game) if length(option) == length(game) - 1)
    assert re.findall("by 1 leaves (.*)", said) == [" ".join(map(str, shorter))] * is_won, said
    outcomes.add(is_won)
assert len(outcomes) == 2' "$BIN/grundy"
}
