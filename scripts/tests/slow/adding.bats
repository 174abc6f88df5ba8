# The messages quote a field's name in backticks.
# shellcheck disable=SC2016
load ../helpers

# From the code blocks of the manual, beside one other problem.
add_take3() {
    enter_copy hdu1847
    mkdir {problems,testdata}/take3
    for file in problems/take3/{solution,rules}.c testdata/take3/cases.py; do
        code_block docs/adding-a-problem.md "## $file" >"$file"
    done
    printf '3\n4\n' >testdata/take3/sample-1.in
    printf 'First\nSecond\n' >testdata/take3/sample-1.out
}

@test "a thirteenth problem, as the docs give it, is built, bundled, checked and listed" {
    add_take3
    make short
    contains "$(make check P=take3)" "take3: agrees with the rules"
    contains "$(make verify P=take3)" "take3    ok"
    contains "$(build/bin/grundy list)" take3
    contains "$(build/bin/grundy period take3)" "period 4, preperiod 0"
    contains "$(build/bin/grundy why take3 6)" $'  take 2\nThe judge\'s answer: First'
    contains "$(echo hint | build/bin/grundy play take3)" "You can win"
    contains "$(make judge P=take3 SRC=build/submit/take3.c)" "AC: "
    contains "$(make bench P=take3)" "| take3 "
}

@test "each field that a rules.c lacks is supplied or named, and its helpers may have any name" {
    add_take3
    with_fields() {
        cat >problems/take3/rules.c <<C
#include "../../study/rules.h"
void position(number_list *p) { list_append(p, read_number("the stones", 0, 99)); }
void offer(const number_list *p) {
    for (number take = 1; take <= 3 && take <= p->at[0]; take++) {
        number_list *next = draft_from(p);
        next->at[0] -= take;
        offer_move(next, "take %lld", take);
    }
}
const rules take3_rules = {.framing = UNTIL_END, $1};
C
        make
    }
    with_fields '.read_case = position, .offer_moves = offer'
    contains "$(build/bin/grundy why take3 8)" "Alice moves first and loses"
    contains "$(echo hint | build/bin/grundy play take3 5)" "You can win: take 1"
    capture build/bin/grundy play take3
    contains "$status $err" '2 grundy: the rules of take3 lack the field `deal`'
    with_fields '.offer_moves = offer'
    capture build/bin/grundy why take3 1
    contains "$status $err" '1 grundy: the rules of take3 lack the field `read_case`'
    with_fields '.read_case = position'
    capture build/bin/grundy play take3 1
    contains "$status $err" 'lack the field `offer_moves`'
}
