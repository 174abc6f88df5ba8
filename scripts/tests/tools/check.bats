load ../helpers

@test "check: a true claim is said to hold on exactly the inputs asked for" {
    practice stairs.c
    capture "$BIN/grundy" check stairs.c --size 3 --from 1 --to 4
    equal "$status $out" "0 the claim holds on $((4 + 4 * 4 + 4 * 4 * 4)) inputs
  1 number from 1 to 4
  2 numbers from 1 to 4
  3 numbers from 1 to 4
claims tested: claims_win
for the first player, 80 won, 4 lost and 0 drawn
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
    lacks "$out" "a sum"
    pairs c.c 'if (a > 0) leave_pair(a - 1, b);'
    claims c.c win 'at[0] % 2'
    contains "$("$BIN/grundy" check c.c --size 2 --to 2)" "the claim holds"
    capture "$BIN/grundy" check c.c
    contains "$out" "this input is a sum of 2 pairs, played side by side; --size 2 tests one pair"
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

@test "check: it says what the inputs tried are worth" {
    lists a.c 'if (at[0] == 1) leave_nothing(); if (at[0] == 2) leave_position(at, size);'
    cp a.c b.c
    claims a.c win 'at[0] == 1'
    claims b.c draw 'at[0] == 2'
    ending() {
        "$BIN/grundy" check "$1" --size 1 --from "$2" --to "$3" | tail -n +4 | paste -sd / -
    }
    equal "$(ending a.c 0 3)" \
        "for the first player, 1 won, 2 lost and 1 drawn/draws were not told from losses: that needs a claims_draw/not proved"
    equal "$(ending b.c 0 3)" \
        "for the first player, 1 won, 2 lost and 1 drawn/wins were not told from losses: that needs a claims_win/not proved"
    contains "$(ending a.c 1 1)" "/every input tried is won, so this tests little/"
    contains "$(ending a.c -3 -1)" "0 won, 3 lost and 0 drawn/every input tried is lost, so"
    equal "$(ending b.c 2 2)" "for the first player, 0 won, 0 lost and 1 drawn/every input tried is drawn, so this tests little/not proved"
    game c.c 'if (n) leave_one(n - 1);'
    claims c.c value 'at[0] % 2'
    equal "$(ending c.c 0 4)" "for the first player, 2 won, 3 lost and 0 drawn/not proved"
}

@test "check: it tells an input from the first position that it becomes" {
    lists a.c ''
    echo 'void first_position(number *at, number size) { at[size] = 7; leave_position(at, size + variant); }' >>a.c
    claims a.c win 1
    capture "$BIN/grundy" check a.c:1
    contains "$out" $'\n\nthe input is 0, and this is its first position:\n  0 7\n'
    contains "$("$BIN/grundy" why a.c:1 5)" $'the input is 5, and this is its first position:\n  5 7\n'
    lacks "$("$BIN/grundy" why a.c 5)" "the input is"
}

@test "check: with both --size and --to there is no budget, and without, it says where it stopped" {
    lists a.c 'for (int i = 0; size == 8 && i < 400; i++) leave_position(at, 1000);'
    claims a.c win 'size == 8'
    capture "$BIN/grundy" check a.c --size 8 --to 1
    contains "$out" "holds on 510 inputs"
    lacks "$out" short
    contains "$("$BIN/grundy" check a.c --to 1)" $'it stopped short of 1 on the inputs of these lengths: 8\nnot proved'
}

@test "check: an input that fits only in an empty memory is tried there" {
    lists a.c 'for (number i = 2; size == 1 && i < 1000; i++) at[i] = 1LL << 60; if (at[1]++ < 3000) leave_position(at, 1000);'
    claims a.c win 0
    contains "$("$BIN/grundy" check a.c --size 1 --to 4)" $'holds on 5 inputs\n  1 number from 0 to 4\n'
}

@test "check: a claim is known by its whole type" {
    needs c++
    lists a.cpp ''
    echo 'bool claims_win(int) { return false; }' >>a.cpp
    fails_with 1 "\`claims_win\` must take (const number *at, number size)" check a.cpp
    lists a.c ''
    echo 'number claims_win(const number *at, number size) { if (at[0] < 0) return 1; }' >>a.c
    capture "$BIN/grundy" check a.c --size 1
    contains "$err" "Wreturn-type"
}

@test "check: it names the claims that it tested, so that a misspelt one shows" {
    game a.c 'if (n) leave_one(n - 1);'
    claims a.c win 'at[0] % 2'
    echo 'number claim_value(const number *at, number size) { return 42; }' >>a.c
    contains "$("$BIN/grundy" check a.c --size 1)" $'\nclaims tested: claims_win\n'
    claims a.c value 'at[0] % 2'
    contains "$("$BIN/grundy" check a.c --size 1)" $'\nclaims tested: claims_win, claims_value\n'
}

@test "check: a claim that fails beside a main is told that main was not run" {
    game a.c 'if (n) leave_one(n - 1);'
    echo 'number odd;' >>a.c
    claims a.c win 'at[0] & odd'
    capture "$BIN/grundy" check a.c --size 1
    lacks "$out" main
    echo 'int main(void) { odd = 1; }' >>a.c
    capture "$BIN/grundy" check a.c --size 1
    contains "$out" $'by the rules he wins\nthe file\'s `main` was not run'
}

@test "check: an input too large ends its range alone, and testing nothing is an error" {
    # Long lists of large numbers fill the memory soonest.
    lists a.c 'if (size == 1 ? at[0] < 3 : size < 999) return; for (int i = 1; i < 999; i++) at[i] = 1LL << 60;
        at[0]++; leave_position(at, 999);'
    claims a.c win 0
    fails_with 1 "nothing was tested: the input 3 is too large to search; for so small" check a.c --size 1 --from 3
    fails_with 1 "smaller numbers; for so small an input, perhaps play never ends" why a.c 3
    fails_with 1 "too large to search" why a.c 99
    lacks "$err" "never ends"
    capture "$BIN/grundy" check a.c --size 2 --to 3
    contains "$status $out" $'  1 number from 0 to 2; 3 is too large to search; for so small an input, perhaps play never ends'
    contains "$out" $'\n  2 numbers from 0 to 3'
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

@test "check: a length at which the work ran out with no legal input is named" {
    lists grid.c 'if (at[size - 1]-- > 0) leave_position(at, size);'
    echo 'void first_position(number *at, number size) { if (size == at[0] + 1 && size != 2) leave_position(at, size); }' >>grid.c
    claims grid.c win 'size == 9 || at[size - 1] % 2'
    capture "$BIN/grundy" check grid.c --size 9
    contains "$status $out" "0 the claim holds"
    contains "$out" $'with no legal input covered, at these lengths: 8 9\nif such inputs exist, give --size, and a small --to'
    capture "$BIN/grundy" check grid.c --size 3 --to 2
    lacks "$out" "ran out"
}

@test "check and table: a range of more than 10^9 lists is refused, unless a claim fails at once" {
    lists any.c 'if (size == 9) __builtin_trap();'
    fails_with 1 "too many lists of 9 numbers from -1 to 9: the limit is 10^9" table any.c --size 9 --from -1 --to 9 --format tsv
    capture "$BIN/grundy" table any.c --size 9 --to 9
    contains "$err" "crashed at the position 0 0 0"
    claims any.c win 'size == variant'
    fails_with 1 "the limit is 10^9" check any.c --size 3 --to 1000
    capture "$BIN/grundy" check any.c:2 --size 3 --to 1000
    contains "$out" "the claim fails at 0 0"
}
