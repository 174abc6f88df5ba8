load ../helpers

# holds_until_a_slip FILE SED_COMMAND FIRST_FAILURE [OPTION...]. Each failure was worked out from the rules.
holds_until_a_slip() {
    if [ -f "$ROOT/scripts/tests/games/$1" ]; then
        sed 's|../../../study/||' "$ROOT/scripts/tests/games/$1" >"$1"
    else
        practice "$1"
    fi
    capture "$BIN/grundy" check "$1" --size 6 --to 4 "${@:4}"
    contains "$1 $status $out" "$1 0 the claim holds"
    sed "/^number claims/,\$ $2" "$1" >"slip-$1"
    capture "$BIN/grundy" check "slip-$1" "${@:4}"
    equal "$1 $status $(head -n 1 <<<"$out")" "$1 1 the claim fails at $3"
}

@test "check: each true claim holds, and one slip in it fails at a smallest input" {
    needs c++
    holds_until_a_slip stairs.c 's/\^=/+=/' "0 1 0 1"
    holds_until_a_slip moore.c 's/% 3/% 2/' "1 1"
    holds_until_a_slip tree.c 's/\^=/+=/' "0 0"
    holds_until_a_slip coins.c 's/i -= 2/i--/' "2 3"
    holds_until_a_slip one_each.c 's/i < size/i < 1/' "0 1"
    holds_until_a_slip in_order.c 's/ones % 2 == 1/ones % 2 == 0/' 1 --from 1
    holds_until_a_slip other_heap.c 's/most > sum/most >= sum/' 0
    holds_until_a_slip half_of_them.cpp 's/<= size/< size/' "0 1"
    holds_until_a_slip two_for_one.c 's/> 1;/> 2;/' "0 2"
    holds_until_a_slip northcott.c 's/ - 1) ^/) ^/' "0 1"
}

@test "check: with no option it finds a slip in a long list, and one in a large pair" {
    practice stairs.c
    sed -i.old 's/return total;/return total + (size == 8 \&\& at[0] * at[2] * at[6] * at[7] == 16);/' stairs.c
    capture "$BIN/grundy" check stairs.c
    contains "$out" "fails at 2 0 2 0 0 2 2 2"
    lists queen.c 'for (number t = 1, a = at[0], b = at[1]; t <= a || t <= b; t++) {
        if (t <= a) leave_position((number[]){a - t, b}, 2);
        if (t <= b) leave_position((number[]){a, b - t}, 2);
        if (t <= a && t <= b) leave_position((number[]){a - t, b - t}, 2); }'
    claims queen.c win 'at[at[0] > at[1]] != (number)(__builtin_llabs(at[0] - at[1]) * (variant ? 1.6176 : 1.618034))'
    "$BIN/grundy" check queen.c >first
    [ "$(sed -n 's/  2 numbers from 0 to //p' first)" -ge 100 ]
    "$BIN/grundy" check queen.c | diff first -
    capture "$BIN/grundy" check queen.c:1
    contains "$out" "fails at 54 88"
}

@test "check: misere Nim's rule holds for Nim, and a long run shows progress" {
    practice any.c
    echo 'number claims_win(const number *at, number size) { number total = 0, large = 0;
        while (size-- > 0) total ^= at[size], large |= at[size] > 1; return large ? total : !total; }' >>any.c
    contains "$("$BIN/grundy" check any.c --misere)" "the claim holds"
    lists slow.c 'extern long clock(void); for (long start = clock(); clock() < start + 4000;) {}'
    claims slow.c win 0
    script tests/drive.py terminal "$BIN/grundy" check slow.c --size 1 --to 250 -- "" "so far" "" "not proved"
    # No input here is legal.
    sed 's/position_options/first_position/; s/start + 4000/900000/' slow.c >few.c
    echo 'void position_options(number *at, number size) { leave_draw(); }' >>few.c
    for verb in check table; do
        capture script tests/drive.py terminal "$BIN/grundy" $verb few.c --size 1 --to 2 -- "" "so far" "" "see --size"
        contains "$status $out" "so far"
    done
}

@test "check: a table of heaps keeps to the budget" {
    practice any.c
    claims any.c win 1
    fails_with 1 "nothing was tested: the input 500000 is too large" check any.c --from 500000
}
