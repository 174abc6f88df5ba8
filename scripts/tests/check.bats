load helpers

@test "check: a true claim is said to hold on exactly the inputs asked for" {
    practice stairs.c
    capture "$BIN/grundy" check stairs.c --size 3 --from 1 --to 4
    equal "$status $out" "0 the claim holds on $((4 + 4 * 4 + 4 * 4 * 4)) inputs
  1 number from 1 to 4
  2 numbers from 1 to 4
  3 numbers from 1 to 4
not proved"
}

@test "check: no input is passed over" {
    for odd in -1,-1,-1 -1,2,0 0,-1,2 2,-1,2 2,2,2; do
        lists a.c ''
        claims a.c win "size == 3 && !__builtin_memcmp(at, (number[]){$odd}, 3 * sizeof *at)"
        capture "$BIN/grundy" check a.c --size 3 --from -1 --to 2
        contains "$status $out" "1 the claim fails at ${odd//,/ }
claims_win says that the first player wins, but by the rules he loses"
    done
}

@test "check: either claim may fail, for heaps and pairs too, and why follows" {
    game a.c 'for (number t = 1; t <= 2 && t <= n; t++) leave_one(n - t);'
    claims a.c win 'at[0] % 3 != (size > 1 ? at[1] % 3 : 0)'
    claims a.c value 'size == 1 ? at[0] % 3 : (at[0] + at[1]) % 3'
    capture "$BIN/grundy" check a.c --size 2
    equal "$status $out" "1 the claim fails at 1 1
claims_value says 2, but by the rules the Grundy value is 0

$("$BIN/grundy" why a.c 1 1)"
    pairs b.c 'if (a > 0) leave_pair(a - 1, b);'
    claims b.c win 'at[0] % 2 != (size > 2 && at[2] % 2)'
    contains "$("$BIN/grundy" check b.c --size 4 --to 2)" $'holds on 90 inputs\n  2 numbers from 0 to 2\n  4 numbers'
    capture "$BIN/grundy" check b.c --misere
    contains "$out" "fails at 0 0"
}

@test "check: a draw is no win, and has no Grundy value" {
    lists a.c 'if (at[0] == 1) leave_nothing(); if (at[0] == 2) leave_position(at, size);'
    claims a.c win 'at[0] == 1 || (variant && at[0] == 2)'
    contains "$("$BIN/grundy" check a.c --size 1 --to 3)" "holds on 4 inputs"
    capture "$BIN/grundy" check a.c:1
    contains "$out" "but by the rules he draws"
    claims a.c value 'at[0] == 2 ? -1 : at[0]'
    capture "$BIN/grundy" check a.c
    contains "$out" $'fails at 2\nclaims_value says -1, but by the rules there is no Grundy value'
}

@test "check: an input too large ends its range alone, and testing nothing is an error" {
    lists a.c 'if (size == 1 && at[0] > 2) at[0]++, leave_position(at, size);'
    claims a.c win 0
    capture "$BIN/grundy" check a.c --to 3
    contains "$status $out" $'  1 number from 0 to 2; 3 is too large to search\n  2 numbers from 0 to 3'
    echo 'void first_position(number *at, number size) {}' >>a.c
    fails_with 1 "nothing was tested" check a.c --to 2
    fails_with 2 "no number from 3 to 2" check a.c --from 3 --to 2
    fails_with 2 "after --size" check a.c --size 0
    fails_with 2 "nim has no claim" check nim
}

@test "check: a mistake in a claim is named, with its input" {
    game a.c 'if (n) leave_one(n - 1);'
    claims a.c value 'size == 1 ? at[0] % 2 : 7 / variant'
    fails_with 1 "crashed at the claim for the input 0 0: division by zero" check a.c
    fails_with 2 "a heap cannot hold -1" check a.c --from -1
    claims a.c win '(leave_nothing(), 0)'
    fails_with 1 "the claim for the input 0 makes a move" check a.c
}
