# The messages quote a field's name in backticks.
# shellcheck disable=SC2016
load ../helpers

# add_take3 PAGE ID...: from the code blocks of that page, beside those problems.
add_take3() {
    enter_copy "${@:2}"
    mkdir {problems,testdata}/take3
    for file in problems/take3/{solution,rules}.c testdata/take3/cases.py; do
        code_block "$1" "## $file" >"$file"
    done
    printf '3\n4\n' >testdata/take3/sample-1.in
    printf 'First\nSecond\n' >testdata/take3/sample-1.out
}

take3_works() {
    contains "$(make check P=take3)" "take3: agrees with the rules"
    contains "$(make verify P=take3)" "take3    ok"
    contains "$(build/bin/grundy list)" take3
    contains "$(build/bin/grundy period take3)" "period 4, preperiod 0"
    contains "$(build/bin/grundy why take3 6)" $'  take 2\nThe judge\'s answer: First'
    contains "$(echo hint | build/bin/grundy play take3)" "You can win"
    contains "$(make judge P=take3 SRC=build/submit/take3.c)" "AC: "
}

@test "a thirteenth problem, as the docs give it, is built, bundled, checked and listed" {
    add_take3 docs/adding-a-problem.md hdu1847
    make short
    take3_works
}

@test "so is one written for an earlier release, and each field that it lacks is supplied or named" {
    add_take3 scripts/tests/slow/released.md cf1369f hdu3032 hdu3980
    take3_works
    contains "$(make bench P=take3)" "| take3 "
    for file in problems/{cf1369f/rules,hdu3980/rules,hdu3032/strategy}.c testdata/hdu3032/referee.c; do
        code_block scripts/tests/slow/released.md "## second release: $file" >"$file"
    done
    make check P=hdu3032
    for arguments in "why cf1369f 2 1 4 3 10" "table cf1369f" "why hdu3980 9 2" "why hdu3980 900 2" "why hdu3032 1 999999999"; do
        # shellcheck disable=SC2086
        equal "$(build/bin/grundy $arguments)" "$("$BIN/grundy" $arguments)"
    done
    rm problems/hdu3032/strategy.c
    code_block scripts/tests/slow/released.md "## problems/hdu3032" >problems/hdu3032/rules.c
    make check P=hdu3032
    sed -i.old 's/read_counted_heaps/read_all_heaps/' problems/hdu3032/rules.c
    make
    contains "$(build/bin/grundy why hdu3032 1 2 3)" "split 3 into 1 + 2"
    cp problems/take3/rules.c whole.c
    without() {
        grep -vE "^    \.($1) =" whole.c >problems/take3/rules.c
        make
    }
    without 'id|title|summary|players|answer|draw|deal|parts'
    contains "$(build/bin/grundy why take3 8)" "Alice moves first and loses"
    contains "$(echo hint | build/bin/grundy play take3 5)" "You can win: take 1"
    capture build/bin/grundy play take3
    contains "$status $err" '2 grundy: the rules of take3 lack the field `deal`'
    without read
    capture build/bin/grundy why take3 1
    contains "$status $err" '1 grundy: the rules of take3 lack the field `read_case`'
    without 'moves|parts'
    capture build/bin/grundy play take3 1
    contains "$status $err" 'lack the field `offer_moves`'
}
