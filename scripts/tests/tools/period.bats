load ../helpers

period() {
    "$BIN/grundy" period "$@" | head -n 1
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

@test "period: long ones are proved within the usual budget" {
    equal "$(period octal:0.127)" "period 4, preperiod 46578, proved"
    equal "$(period octal:0.16)" "period 149459, preperiod 105351, proved"
    equal "$(period octal:0.56)" "period 144, preperiod 326640, proved"
}

@test "period: values that only repeat for a few turns at each scale have none" {
    game halve.c 'if (n) leave_one(n - 1); if (n && n % 2 == 0) leave_one(n / 2);'
    for last in 100 1000 12345 1000000; do
        equal "$("$BIN/grundy" period halve.c --to $last)" "no period up to $last"
    done
}
