load helpers

@test "values on stdin: a list from any language, or our TSV, tidy or not" {
    period="period 3, preperiod 0, observed up to 59"
    equal "$("$PYTHON" -c 'print([n % 3 for n in range(60)])' | "$BIN/grundy" period -)" "$period"
    "$BIN/grundy" table hdu1847 --format tsv | sed $'1s/^/\xef\xbb\xbf/; s/$/\r\\\n/' >table
    equal "$("$BIN/grundy" period - <table)" "$period"
    equal "$(tr '\t\n' ',\r' <table | "$BIN/grundy" period -)" "$period"
    contains "$("$BIN/grundy" guess - <table)" "g(n) = n mod 3"
    for bad in '0 1 x|heap 2, found "x"' '0 0\n1 1\n2 2\n|only the values' '0 1 2|too few values' '|no values' \
        'a\tb\tvalue\n0\t0\t0\n|a grid' 'heap\tvalue\n1\t1\n|expected heap 0'; do
        feed "${bad%|*}" "$BIN/grundy" guess -
        equal "$status$out" 1
        contains "$err" "${bad#*|}"
    done
}
