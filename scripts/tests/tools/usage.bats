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
