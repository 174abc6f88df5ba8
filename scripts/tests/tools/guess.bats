load ../helpers

@test "guess: the text and the C of seeded formulas give their tables, and the C has no idle step" {
    script tests/printed_formulas.py "$BIN/grundy" >report
    [ "$(grep -c evaluated report)" -ge 120 ]
    "$CC" -std=c89 -Wall -Wextra -Wno-unused-parameter -Werror formulas.c -o formulas
    ./formulas | diff expected -
    capture grep -E '[%/*] 1\b|[-+] 0\b' formulas.c
    equal "$status$out" 1
}

@test "guess: a climb from level ground is told in two lines" {
    game late.c 'for (number rest = 30; rest < n; rest++) leave_one(rest);'
    contains "$("$BIN/grundy" guess late.c --to 999)" $'g(n) = n - 30 from 30 on\nexcept g(n) = 0 for n < 30'
    contains "$("$BIN/grundy" guess late.c --to 999 --format c)" $'{\n    if (n < 30)\n        return 0;\n    return n - 30;\n}'
}

@test "guess: a cheap game is checked up to a million, or as far as its arrays go" {
    game a.c 'if (n) leave_one(n - 1); if (n == 900000) leave_one(0);'
    capture "$BIN/grundy" guess a.c
    contains "$out" "no formula found for the values or for who wins, up to 1000000"
    contains "$err" "a formula fits up to 899999, and then fails"
    game a.c 'static volatile char seen[100005]; seen[n] = 1; if (n) leave_one(n - 1);'
    capture "$BIN/grundy" guess a.c
    contains "$status $out" $'0 g(n) = n mod 2\n'
    contains "$out" "checked up to 100000;"
    contains "$err" "crashed at the heap 100005"
}

@test "guess: any mistake past the heap 20,000 only ends the table" {
    for mistake in 'leave_one(-5)|leaves -5, which is negative' 'leave_pair(1, 1)|leaves a pair' \
        '{ void free(void *), *malloc(__SIZE_TYPE__), *volatile p = malloc(9); free(p), free(p); }|a damaged heap' \
        '{ int puts(const char *); void exit(int); puts("too big"), exit(3); }|at the heap 30001: use'; do
        game a.c "if (n > 10000 * variant) ${mistake%|*}; if (n) leave_one(n - 1);"
        capture "$BIN/grundy" guess a.c:3
        contains "$status $out" $'0 g(n) = n mod 2\n'
        contains "$err" "${mistake#*|}"
        contains "$err" "the table ends at the heap 30000"
        capture "$BIN/grundy" guess a.c:1
        equal "$status" 1
    done
}

@test "period: a game whose first move comes past the heap 20,000 is not said to have none" {
    game a.c 'if (n > 30000) leave_one(n - 1);'
    capture "$BIN/grundy" period a.c
    equal "$out$err" "period 2, preperiod 30000, observed up to 1000000"
}

@test "guess: a short table with no formula is called short, and outcomes are said to have a formula" {
    table='print([n % 70 // 9 % 2 for n in range(int(__import__("sys").argv[1]))])'
    contains "$("$PYTHON" -c "$table" 100 | "$BIN/grundy" guess - --from 0)" "a longer one may show a formula"
    contains "$("$PYTHON" -c "$table" 1000 | "$BIN/grundy" guess - --from 0)" "period 70"
    capture "$BIN/grundy" guess octal:0.007 --to 3000
    contains "$out" "no formula found"
    lacks "$out" short
    contains "$(printf 'lose\nwin\n%.0s' {1..50} | "$BIN/grundy" guess - --from 0 | head -n 1)" "who wins has a formula, where"
}

@test "guess: a period that needs hundreds of exceptions is not offered" {
    table='print([n % 2 + 2 * (n % 5 == 0 and n < 5 * int(__import__("sys").argv[1])) for n in range(30000)])'
    contains "$("$PYTHON" -c "$table" 90 | "$BIN/grundy" guess - --from 0)" "g(n) = n mod 2"
    contains "$("$PYTHON" -c "$table" 200 | "$BIN/grundy" guess - --from 0)" "no formula found"
}

@test "guess and period: values in long runs are shown by where they change" {
    "$PYTHON" -c 'print([len(str(n)) for n in range(9000)])' >digits
    runs=$'the value changes only at 10, 100 and 1000, up to 8999\nits runs have the values 1, 2, 3 and 4'
    contains "$("$BIN/grundy" guess - --from 0 <digits)" "$runs"
    contains "$("$BIN/grundy" period - --from 0 <digits)" $'only the last of several long runs, and the value may change again\n'"$runs"
    contains "$("$PYTHON" -c 'print([int(n ** 0.5) for n in range(900)])' | "$BIN/grundy" period - --from 0)" "225, 256 and 13 more"
}

@test "a line of a grid: it has the grid's own cells, for every kind of game" {
    pairs a.c 'if (a) leave_pair(a - 1, b); for (number t = 1; t <= b; t++) leave_pair(a, b - t); if (a && b) leave_pair(0, b - 1);'
    for game in a.c "a.c --misere" hdu5754:knight hdu3595 hdu4387 hdu1730 cf1369f; do
        # shellcheck disable=SC2086
        set -- $game --to 8
        "$BIN/grundy" table "$@" --format tsv >grid
        equal "$(values "$@" --row 7)" "$(awk '$1 == 7 { print $3 }' grid | xargs)"
        equal "$(values "$@" --column 2)" "$(awk '$2 == 2 { print $3 }' grid | xargs)"
    done
    lists b.c 'while (at[1]-- > at[0]) leave_position(at, size); if (variant) leave_draw();'
    equal "$(values b.c --row 2 --to 4)" "0 0 0 1 2"
    equal "$(values b.c:1 --row 2 --to 2)" "draw draw draw"
}

@test "a line of a grid: period and guess take it, and a wrong use is named" {
    contains "$("$BIN/grundy" period hdu5754:rook --row 5 --to 300)" "g(n + 8) = g(n) + 8 for n >= 0"
    contains "$("$BIN/grundy" guess hdu5754:king --column 0)" $'g(n) = n mod 2\n'
    fails_with 2 "only for a game of two numbers" guess nim --row 1
    fails_with 2 "only for a game of two numbers" period - --row 1
    capture "$BIN/grundy" period hdu4387 --row 9
    contains "$err" "the line ends at 4"
    fails_with 2 "not both" table hdu1525 --row 1 --column 2
    fails_with 2 "--row K or --column K" guess hdu1525
    fails_with 1 "does not reach 15" table hdu4387 --row 15
}

@test "a line of a grid: one late draw turns all of it into outcomes" {
    lists a.c 'if (at[1] == 5) leave_draw(); else while (at[1]-- > 0) leave_position(at, size);'
    equal "$(values a.c --row 0 --to 6)" "loss win win win win draw win"
}

@test "a line of a grid: in misere play the grid and its lines hold outcomes" {
    # One stone goes at each move, and whoever takes the last loses.
    pairs a.c 'if (a) leave_pair(a - 1, b); if (b) leave_pair(a, b - 1);'
    equal "$("$BIN/grundy" table a.c --misere --to 1 | head -n 1)" "a.c, misere: outcomes for the mover"
    equal "$(values a.c --misere --to 1)" "win loss loss win"
    equal "$(values a.c --misere --row 1 --to 2)" "loss win loss"
}
