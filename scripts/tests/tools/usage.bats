load ../helpers

@test "usage: help has examples for each verb, and there is a version" {
    for verb in list why play table period guess check oracle; do
        contains "$("$BIN/grundy" --help)" "    grundy $verb"
        contains "$("$BIN/grundy" "$verb" --help)" "    grundy $verb"
    done
    "$BIN/grundy" --version | grep -qE '^grundy [0-9]+\.[0-9]+\.[0-9]+$'
}

@test "usage: a mistyped game gets a suggestion" {
    fails_with 2 "did you mean hdu3032?" why hdu3023 1 1
    fails_with 2 "did you mean hdu1847?" table 1847
    fails_with 2 "did you mean take:squares?" table take:sqares
    fails_with 2 "did you mean hdu5754?" why wythoff 3 5
    fails_with 2 "grundy list" table backgammon
}

@test "usage: a wrong verb, option, variant or number is named" {
    fails_with 2 "which verb?"
    fails_with 2 'no verb "tabel"' tabel nim
    fails_with 2 "which game?" table
    fails_with 2 'unknown option "--too"' table nim --too 5
    fails_with 2 'after --to, found "-1"' table nim --to -1
    fails_with 2 'found "png"' table nim --format png
    fails_with 2 "needs a variant" table hdu3980
    fails_with 2 "king|rook|knight|queen" table hdu5754:bishop
    fails_with 2 "has no variants" table nim:3
    fails_with 2 'found "1,,2"' table take:1,,2
    fails_with 2 'found "0.8"' table octal:0.8
    fails_with 2 'found "\x1b"' why nim $'\033'
    fails_with 2 "no more numbers" why hdu3032 3 1 1
    fails_with 2 "left over" why hdu1847 1 2
    fails_with 2 "two pieces on one cell" why hdu1730 1 5 2 2
    fails_with 2 "no period" period hdu1525
}

@test "usage: an error in a case that starts with a count says how that was read" {
    fails_with 2 "no more numbers; 7 was read as the number of games" why hdu3595 7 18
    fails_with 2 "; 5 was read as the number of rounds" why cf1369f 5 8
    fails_with 2 "; 3 was read as the number of rows" play hdu1730 3 6 4 5
    fails_with 2 'found "9"; 2 was read as the number of rows' why hdu1730 2 5 9 1
    fails_with 2 "; 4 was read as the number of heads" why hdu3537 4 6
    fails_with 2 "; 3 was read as the number of heaps" why hdu3032 3 4
    fails_with 2 "count of cases; 1 was read as the number of heaps" why hdu5011 1 2 3
    capture "$BIN/grundy" why hdu3595 <<<"7 18"
    contains "$err" "the end of the input; 7 was read as the number of games"
    capture "$BIN/grundy" why hdu1525 7
    contains "$err" "no more numbers"
    lacks "$err" "was read as"
}

@test "usage: a size past a limit is refused" {
    fails_with 1 "limit for nim is 30000" table nim --to 30001
    fails_with 1 "limit for hdu1525 is 200" table hdu1525 --to 201
    fails_with 1 "limit for a picture" table hdu1847 --to 10001 --format svg
    fails_with 1 "limit for octal is 25000000" period octal:0.6 --to 25000001
    fails_with 1 "too many to list" play nim 5000
}

@test "usage: a closed pipe is quiet, and a full disk is an error" {
    (trap '' PIPE && "$BIN/grundy" table hdu1847 --to 1000000 --format tsv 2>errors) | head -n 1
    diff /dev/null errors
    [ -w /dev/full ] || skip "this system has no /dev/full"
    status=0
    "$BIN/grundy" list >/dev/full 2>errors || status=$?
    equal "$status" 1
    contains "$(cat errors)" "cannot write"
}
