load ../helpers

@test "table: rows of values that follow from the results" {
    equal "$(values hdu3032 --to 8)" "0 1 2 4 3 5 6 8 7"
    equal "$(values hdu3537 --to 7)" "1 2 4 7 8 11 13 14"
    equal "$(values hdu5011 --to 5)" "0 1 2 3 4 5"
    equal "$(values cf832a:2 --to=5)" "0 0 1 1 0 0"
    equal "$(values hdu3980:3 --to 500)" "$(values octal:0.007 --to 500)"
    equal "$(values nim --to 0)" 0
}

@test "table: a grid's TSV has a header, then two numbers and a value" {
    "$BIN/grundy" table hdu5754:queen --to 7 --format tsv >grid
    equal "$(head -n 1 grid)" $'rows to go\tcolumns to go\tvalue'
    equal "$(awk -F '\t' '$3 == "0" && $1 <= $2 { print $1, $2 }' grid | xargs)" "0 0 1 2 3 5 4 7"
    equal "$(values hdu5754:knight --to 2)" "loss draw draw draw draw win draw win draw"
    equal "$(values hdu4387 --to 5)" "loss win loss win"
}

@test "table: text wraps at the period, and fits the terminal" {
    equal "$(COLUMNS=80 "$BIN/grundy" table octal:0.07 --to 80 | tail -n +2 | cut -c 1-2 | xargs)" "0 34 68"
    for game in octal:0.07 nim hdu1525 cf1369f; do
        COLUMNS=45 "$BIN/grundy" table "$game" --to 70 >text
        contains "$(cat text)" " |"
        empty "$(awk 'length > 45' text)"
    done
}

@test "table: colour only at a terminal, and never under NO_COLOR" {
    table=("$BIN/grundy" table hdu1847 --to 2 --)
    lacks "$("$BIN/grundy" table hdu1847)" $'\033'
    contains "$(NO_COLOR='' script tests/drive.py terminal "${table[@]}" "" " 2")" $'\033['
    plain=$(NO_COLOR=1 script tests/drive.py terminal "${table[@]}" "" " 2")
    contains "$plain" "0 1 2"
}

@test "table: every game has a picture that is well-formed and has a legend" {
    for game in $(each_game | sed -E 's/^(cf832a|hdu3980|hdu5754)$/&:3/'); do
        "$BIN/grundy" table "$game" --to 9 --format svg >"${game//:/-}.svg"
        contains "$(cat "${game//:/-}.svg")" "the mover loses"
    done
    "$PYTHON" -c 'import sys, xml.dom.minidom as dom; [dom.parse(f) for f in sys.argv[1:]]' ./*.svg
}

@test "table: the sparse-space method agrees with the plain recurrence on every three-digit code" {
    "$GRUNDY_BUILD/libexec/splits-test" 1100
}

@test "take: a list may hold ranges, and --lost lists the lost heaps" {
    equal "$(values take:1,5-9,6)" "$(values take:1,5,6,7,8,9)"
    equal "$("$BIN/grundy" table take:3-7 --to 21 --lost | tail -n 1)" "0 1 2 10 11 12 20 21"
    fails_with 2 'found "7-3"' table take:7-3
    fails_with 1 "up to 10000 takes" table take:1-10001
}
