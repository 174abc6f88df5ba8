load ../helpers

@test "why: the sum of heaps goes by values, not sizes" {
    capture "$BIN/grundy" why take:1,2,3 1 5
    contains "$out" $'1 xor 1 = 0\nAlice moves first and loses'
    contains "$out" "take 1 from 1  ->  take 1 from 5"
}

@test "why: it lists exactly the winning moves" {
    equal "$("$BIN/grundy" why nim 3 5 7 | sed -n '/Winning/,$p' | xargs)" \
        "Winning moves: take 1 from 3 take 1 from 5 take 1 from 7"
}

@test "why: a variant stands in for its number, and stdin for the arguments" {
    expected=$("$BIN/grundy" why hdu5754 4 3 5)
    contains "$expected" "answer: B"
    equal "$("$BIN/grundy" why HDU5754:Queen 3 5)" "$expected"
    equal "$(printf '4\r\n3 5\r\n' | "$BIN/grundy" why hdu5754)" "$expected"
    equal "$("$BIN/grundy" why hdu3980:2 9)" "$("$BIN/grundy" why hdu3980 9 2)"
}

@test "why: large heaps are tried move by move, and a long list is cut short" {
    capture "$BIN/grundy" why hdu3032 2 4003 4003
    contains "$out" "4004 xor 4004 = 0"
    contains "$out" "and $((4003 + 2001 - 12)) more"
    contains "$("$BIN/grundy" why hdu3537 2 200 300)" "400 xor 601 = 969"
    contains "$("$BIN/grundy" why hdu3537 1 $((2 ** 32)))" "has Grundy value $((2 ** 33))"
}

@test "why: a judge's whole file is not mistaken for one case" {
    capture "$BIN/grundy" why hdu3032 <"$ROOT/testdata/hdu3032/sample-1.in"
    equal "$status$out" 2
    contains "$err" "no count of cases"
}

@test "why: every legal case of every stored input gets its stored answer" {
    PYTHONPATH=$ROOT/scripts "$PYTHON" -c 'import re
from harness.plan import stored_tests
from harness.problem import chosen_problems
from harness.strategy import check_why, has_strategy
for problem in filter(has_strategy, chosen_problems(None)):
    solved = {(case, re.sub(r"^Case #?\d+: ", "", line)) for test in stored_tests(problem)
              for case, line in zip(test.cases, test.expected.splitlines()) if problem.is_legal([case])}
    assert solved
    check_why(problem, solved)'
}

@test "why: it says where the answer comes from, and shows the working for small cases too" {
    capture "$BIN/grundy" why hdu1730 2 6 1 3 2 5
    contains "$out" $'from a search of the rules.\nrow 1 has black at 1 and white at 3: a gap of 1'
    contains "$out" "the gaps xor to 3"
    contains "$("$BIN/grundy" why hdu1525 1836311903 1134903170)" $'the theorem.\n1836311903 / 1134903170 is about 1.618034, only just below'
    contains "$("$BIN/grundy" why hdu5754 4 1000 900)" "the difference 100 is (161, 261)"
    contains "$("$BIN/grundy" why hdu3595 2 2 3 2 5)" "the longest length is 3"
    contains "$("$BIN/grundy" why hdu4387 1000000 400000)" $'cell 1 to 400001\n  (this list is not complete'
}

@test "why: a long list keeps the part that the move is in, and a lost one gets a reply" {
    { echo 100001 && seq 50000 && seq 50000 -1 1 && echo 70000; } >case
    capture "$BIN/grundy" why hdu5011 <case
    contains "$out" $'pile 70000 has Grundy value 70000\nthe xor of all 100001 values = 70000'
    contains "$out" $'Winning moves:\n  take 70000 from 70000\n  (this list is not complete'
    [ "$(wc -l <<<"$out")" -lt 24 ]
    # shellcheck disable=SC2046
    capture "$BIN/grundy" why nim $(seq 29873 30000)
    contains "$out" $'more\nheap 29952 has Grundy value 29952\n... 46 more'
    contains "$("$BIN/grundy" why nim $((10 ** 18)) $((10 ** 18)))" \
        "take 1 from $((10 ** 18))  ->  take 1 from $((10 ** 18))"
}

# shellcheck disable=SC2046
@test "why: nothing within the limits is refused" {
    "$BIN/grundy" why hdu3537 45 $(seq 956 1000)
    "$BIN/grundy" why hdu3032 128 $(seq 1 128)
    "$BIN/grundy" why octal:0.77 $(seq 1000 1200)
    "$BIN/grundy" why "octal:0.$(printf '7%.0s' {1..32})" 100000
    contains "$("$BIN/grundy" why take:1-3 $((10 ** 18 + 3)))" $'Winning moves:\n  take 3 from'
}

@test "why: a heap past the limit of a game with no theorem is refused" {
    capture "$BIN/grundy" why take:odd 5 30001
    equal "$status$out" 1
    contains "$err" "the limit for take:odd is 30000"
}

@test "misere: Nim is lost with an odd count of single stones, or a larger heap and a xor of 0" {
    for heaps in {0..3}\ {1..3}\ {1..3}; do
        read -r a b c <<<"$heaps"
        if ((a < 2 && b < 2 && c < 2 ? (a + b + c) % 2 : (a ^ b ^ c) == 0)); then result=loses; else result=wins; fi
        capture "$BIN/grundy" why nim --misere "$a" "$b" "$c"
        contains "$heaps $out" "Alice moves first and $result"
        lacks "$out" xor
    done
    equal "$(values take:1-2 --misere --to 4)" "win loss win win loss"
    feed '1\n' "$BIN/grundy" play nim 1 --misere
    contains "$out" "I win."
    fails_with 2 "not for hdu1847" why hdu1847 3 --misere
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
