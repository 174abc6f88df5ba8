load helpers

values() {
    "$BIN/grundy" table "$@" --format tsv | tail -n +2 | awk '{ print $NF }' | xargs
}

period() {
    "$BIN/grundy" period "$@" | head -n 1
}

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
        equal "$(COLUMNS=45 "$BIN/grundy" table "$game" --to 70 | awk 'length > 45')" ""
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
    for game in $("$BIN/grundy" list | cut -d ' ' -f 1 | sed -E 's/^(cf832a|hdu3980|hdu5754)$/&:3/'); do
        "$BIN/grundy" table "$game" --to 9 --format svg >"${game//:/-}.svg"
        contains "$(cat "${game//:/-}.svg")" "the mover loses"
    done
    "$PYTHON" -c 'import sys, xml.dom.minidom as dom; [dom.parse(f) for f in sys.argv[1:]]' ./*.svg
}

# The periods of octal games are from Achim Flammenkamp's table.
@test "period: known octal games are proved" {
    equal "$(period octal:0.07)" "period 34, preperiod 53, proved"
    equal "$(period octal:0.77)" "period 12, preperiod 71, proved"
    equal "$(period octal:0.156)" "period 349, preperiod 3479, proved"
    equal "$(period hdu3980:2)" "period 34, preperiod 53, proved"
}

@test "period: a proof takes all the values that its theorem asks for" {
    contains "$(period octal:0.77 --to $((2 * 71 + 2 * 12 + 2 - 1)))" proved
    lacks "$(period octal:0.77 --to $((2 * 71 + 2 * 12 + 2 - 2)))" proved
    equal "$(period take:1,4,10 --to $((16 + 11 + 10 - 1)))" "period 11, preperiod 16, proved"
    lacks "$(period take:1,4,10 --to $((16 + 11 + 10 - 2)))" proved
}

@test "period: a promising start proves nothing" {
    for code in 0.4 0.04 0.004; do
        lacks "$(period "octal:$code" --to 5)" proved
    done
    for code in 0.04 0.004 0.6 0.007; do
        equal "$(period "octal:$code" --to 3000)" "no period up to 3000"
    done
    equal "$(period octal:0.4)" "period 34, preperiod 54, proved"
}

@test "period: a table that ends before the largest move shows nothing" {
    equal "$(period take:1,2,99999 --to 20000)" "no period up to 20000"
    equal "$(period hdu3980:2000 --to 1000)" "no period up to 1000"
}

@test "period: with no theorem it is only observed" {
    equal "$(period hdu1847 --to 1000)" "period 3, preperiod 0, observed up to 1000"
    equal "$("$BIN/grundy" period hdu3032 --to 100)" \
        $'no period up to 100\ng(n + 4) = g(n) + 4 for n >= 1, observed up to 100'
}

@test "table: the sparse-space method agrees with the plain recurrence on every three-digit code" {
    starts_many_solvers
    "$GRUNDY_BUILD/libexec/splits-test" 1100
}

@test "period: long ones are proved within the usual budget" {
    equal "$(period octal:0.127)" "period 4, preperiod 46578, proved"
    equal "$(period octal:0.16)" "period 149459, preperiod 105351, proved"
    equal "$(period octal:0.56)" "period 144, preperiod 326640, proved"
}
