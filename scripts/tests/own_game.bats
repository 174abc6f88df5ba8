load helpers

HALF='for (number take = 1; take <= n / 2; take++) leave_one(n - take);'

# game FILE BODY, and pairs FILE BODY
game() {
    printf '#include "game.h"\nvoid options(number n) { %s }\n' "$2" >"$1"
}

pairs() {
    printf '#include "game.h"\nvoid pair_options(number a, number b) { %s }\n' "$2" >"$1"
}

cells() {
    "$BIN/grundy" table "$@" --format tsv | tail -n +2 | awk '{ print $NF }' | xargs
}

# stops STATUS MESSAGE ARGUMENT...
stops() {
    feed "" "$BIN/grundy" "${@:3}"
    equal "$status$out" "$1"
    contains "$err" "$2"
}

@test "own game: any file name works, stays text, and nothing is left behind" {
    mkdir temporary
    # shellcheck disable=SC2016
    name='-我的 <Game> $(x) &.c'
    game "./$name" "$HALF"
    sed -i.old $'1s/^/\xef\xbb\xbf/; s/$/\r/' "./$name"
    TMPDIR=$PWD/temporary "$BIN/grundy" table "$name" --format svg >picture.svg
    equal "$("$PYTHON" -c 'import xml.etree.ElementTree as tree; print(tree.parse("picture.svg").getroot()[0].text)')" \
        "$name: Grundy values"
    game $'\xb2\x01.c' 'if (n == 3) *(volatile int *)0 = 0;'
    TMPDIR=$PWD/temporary stops 1 "??.c crashed at the heap 3" table $'\xb2\x01.c'
    equal "$(ls temporary)" ""
}

@test "own game: C++ may use namespace std, a variant and many heaps" {
    printf '%s\n' '#include <vector>' '#include "game.h"' 'using namespace std;' 'int search;' \
        'void options(number n) { vector<number> ones(n, 1); if (n > variant) leave_many(ones.data(), n); }' >Ones.cpp
    capture "$BIN/grundy" why Ones.cpp:2 2 3
    contains "$out" $'0 xor 1 = 1\nAlice moves first and wins.\nWinning moves:\n  split 3 into 1 + 1 + 1'
}

@test "own game: a heap of 0 may have a move, as in Mock Turtles" {
    game turtles.c 'leave_nothing(); for (number a = 0; a < n; a++) { leave_one(a); for (number b = 0; b < a; b++) leave_two(a, b); }'
    equal "$(cells turtles.c --to 7)" "1 2 4 7 8 11 13 14"
    printf '%s\n' {0..4}\ {0..5} | "$GRUNDY_BUILD/libexec/best-play-test" turtles.c
}

@test "own game: pairs give Wythoff's grid, add by xor, and may grow on the way" {
    pairs queen.c 'for (number t = 1; t <= a || t <= b; t++) { if (t <= a) leave_pair(a - t, b);
        if (t <= b) leave_pair(a, b - t); if (t <= a && t <= b) leave_pair(a - t, b - t); }'
    equal "$(cells queen.c --to 12)" "$(cells hdu5754:queen --to 12)"
    contains "$("$BIN/grundy" table queen.c --to 5 --lost)" "(0, 0) (1, 2) (2, 1) (3, 5) (5, 3)"
    contains "$("$BIN/grundy" why queen.c 0 2 1 1)" $'pair (1, 1) has Grundy value 2\n2 xor 2 = 0'
    printf '%s\n' {0..2}\ {1..3}\ {1..3}\ 2 | "$GRUNDY_BUILD/libexec/best-play-test" queen.c
    pairs climb.c 'if (a < 300000) leave_pair(a + 1, b);'
    contains "$(echo hint | "$BIN/grundy" play climb.c 1 0)" "You can win: turn (1, 0) into (2, 0)"
}

@test "own game: each mistake is named, with its position" {
    stops 2 "cannot read missing.c" table missing.c
    game a.c oops && stops 1 "a.c does not compile" table a.c && contains "$err" oops
    echo 'int x;' >a.c && stops 1 "void options(number heap)" table a.c
    game a.c 'leave_one(n - 2);' && stops 1 "from the heap 0 leaves -2, which is negative" table a.c
    game a.c 'if (n > 3) leave_two(1, n);' && stops 1 "from the heap 4 leaves 4, which is no smaller" why a.c 9
    game a.c 'leave_any_split(n + 1);' && stops 1 "from the heap 1 leaves 1" guess a.c
    game a.c 'if (n) leave_one(n / variant / 2);' && stops 1 "at the heap 1: division by zero" table a.c
    game a.c 'static number seen[1005]; seen[n] = n; if (n) leave_one(seen[n - 1]);' &&
        stops 1 "at the heap 1005: an index outside an array" guess a.c
    game a.c 'if (n) leave_one(n - 1); if (n >= variant) leave_one(n - variant);' &&
        stops 1 "too short beside the variant" guess a.c:30000
    game a.c '(void)n;' && stops 1 "no heap in the table has a move" guess a.c
    game a.c 'leave_pair(1, 1);' && stops 1 "only pair_options" table a.c
    pairs a.c 'leave_pair(a, b - 1);' && stops 1 "from the pair (0, 0) leaves (0, -1)" table a.c
    pairs a.c 'if (a != b) leave_pair(b, a);' && stops 1 "cycle: from (2, 1) a move leads back to (1, 2)" why a.c 1 2
    stops 1 "cycle" why a.c 1 2 --misere
    stops 2 "second number of a pair" why a.c 1
    CC=no-such-cc stops 1 'cannot run the compiler "no-such-cc"' table a.c
}

@test "misere: Nim is lost with an odd count of single stones, or a larger heap and a xor of 0" {
    for heaps in {0..3}\ {1..3}\ {1..3}; do
        read -r a b c <<<"$heaps"
        if ((a < 2 && b < 2 && c < 2 ? (a + b + c) % 2 : (a ^ b ^ c) == 0)); then result=loses; else result=wins; fi
        capture "$BIN/grundy" why nim --misere "$a" "$b" "$c"
        contains "$heaps $out" "Alice moves first and $result"
        lacks "$out" xor
    done
    equal "$(cells take:1-2 --misere --to 4)" "win loss win win loss"
    feed '1\n' "$BIN/grundy" play nim 1 --misere
    contains "$out" "I win."
    stops 2 "not for hdu1847" why hdu1847 3 --misere
}

@test "take: a list may hold ranges, and --lost lists the lost heaps" {
    equal "$(cells take:1,5-9,6)" "$(cells take:1,5,6,7,8,9)"
    equal "$("$BIN/grundy" table take:3-7 --to 21 --lost | tail -n 1)" "0 1 2 10 11 12 20 21"
    stops 2 'found "7-3"' table take:7-3
    stops 1 "up to 10000 takes" table take:1-10001
}

@test "values on stdin: a list from any language, or our TSV, tidy or not" {
    period="period 3, preperiod 0, observed up to 59"
    equal "$("$PYTHON" -c 'print([n % 3 for n in range(60)])' | "$BIN/grundy" period -)" "$period"
    "$BIN/grundy" table hdu1847 --format tsv | sed $'1s/^/\xef\xbb\xbf/; s/$/\r\\\n/' >table
    equal "$("$BIN/grundy" period - <table)" "$period"
    equal "$(tr '\t\n' ',\r' <table | "$BIN/grundy" period -)" "$period"
    contains "$("$BIN/grundy" guess - <table)" "g(n) = n mod 3"
    for bad in '0 1 x|heap 2, found "x"' '0 0\n1 1\n2 2\n|only the values' '0 1 2|too few values' '|no values' \
        'a\tb\tvalue\n0\t0\t0\n|a grid' 'heap\tvalue\n1\t1\n|expected heap 0'; do
        feed "${bad%|*}" "$BIN/grundy" guess -
        equal "$status$out" 1
        contains "$err" "${bad#*|}"
    done
}

@test "period: values that only repeat for a few turns at each scale have none" {
    game halve.c 'if (n) leave_one(n - 1); if (n && n % 2 == 0) leave_one(n / 2);'
    for last in 100 1000 12345 1000000; do
        equal "$("$BIN/grundy" period halve.c --to $last)" "no period up to $last"
    done
}
