load helpers

@test "a table on stdin: seeded ones are read right in many layouts, and damaged ones refused" {
    script tests/printed_tables.py "$BIN/grundy" >report
    [ "$(grep -c read report)" -ge 100 ]
}

@test "a table on stdin: grundy reads its own, at any width and with outcomes" {
    for columns in 30 80; do
        for format in text tsv; do
            COLUMNS=$columns "$BIN/grundy" table octal:0.07 --to 999 --format $format >table
            equal "$("$BIN/grundy" period - <table)" "period 34, preperiod 53, observed up to 999"
            COLUMNS=$columns "$BIN/grundy" table take:1,2 --to 59 --misere --format $format >table
            contains "$(tr '\n' '\r' <table | "$BIN/grundy" guess -)" "lost heaps: 1 4 7"
        done
    done
    contains "$("$BIN/grundy" table hdu1525 --row 1 --to 99 | "$BIN/grundy" period -)" "g(n + 1) = g(n) + 1"
    contains "$(yes 1 | "$BIN/grundy" period - --to 99)" "observed up to 99"
}

@test "a table on stdin: one that starts at heap 1 says what was assumed" {
    feed "$(for n in {1..60}; do echo "sg[$n]=$((n % 3))"; done)" "$BIN/grundy" guess -
    contains "$out" "g(n) = n mod 3"
    contains "$err" "heap 0 is assumed to be lost, with the value 0"
}

@test "a table on stdin: values that count up like heaps are taken where that is plain" {
    halves=$(for n in {0..99}; do echo $((n / 2)); done)
    contains "$("$BIN/grundy" guess - <<<"$halves")" "g(2q + 1) = q"
    contains "$("$BIN/grundy" guess - <<<"[$(xargs <<<"$halves")]")" "g(2q + 1) = q"
    contains "$(seq 0 99 | xargs -n 10 | "$BIN/grundy" guess -)" "g(n) = n"
    contains "$({ echo 0 && seq 0 98; } | xargs -n 50 | "$BIN/grundy" guess -)" "g(n) = n - 1"
    game half.c 'for (number take = 1; take <= n / 2; take++) leave_one(n - take);'
    contains "$(values half.c --to 199 | "$BIN/grundy" guess -)" "g(2q + 1) = g(q)"
}

@test "a table on stdin: a refusal names its cause" {
    for bad in '0 1 x|heap 2, found "x"' '0 1 2|too few values' '|no values' '0,1,,2|a cell is empty' \
        '0 1 -2|found "-2"' '0 0\n1 1\n2\n3 1\n4 0 \n5 1\n6 0\n7 1\n8 0\n9 1|line 3: expected a heap and its value' \
        'g(0)=0\ng(1)=1\ng(3)=1|heap 2 has no value' 'g(5)=0\ng(6)=1|count up from 0 or 1' \
        '0 0 1 0 2 1 3 1 4 2 5 2|put them between [ and ]' '0 0 0\n1 1 1\n2 2 1\n|more than one value' \
        '9\n0 1 2 0 1 2 0 1 2|looks like a count' 'n = 5\n0 1 2|may be a title' '0 1 win|are mixed' \
        'True False|only words such as "True"' '? 1 2|a cell is empty' 'k=2 0 1 2|may be a title' \
        'take 1 3 4\n0 1 0 1 2 3 2|may be a title' "$("$BIN/grundy" table take:1 --lost)|drop --lost" \
        "$("$BIN/grundy" table take:1 --lost --format tsv)|heap 1 has no value" \
        "$("$BIN/grundy" table take:1 --to 199 --format tsv | tail -n +2 | LC_ALL=C sort | sed 5d)|heap 101 has no value" \
        "n,g\n$(seq -f %g, 0 99)|heaps with no values" 'n,g\n#REF!,0\n1,1\n2,0\n3,1|line 2' \
        "$("$BIN/grundy" table hdu5754:queen --format tsv)|of a grid just one" \
        "$("$BIN/grundy" table hdu5754:queen)|of a grid just one"; do
        feed "${bad%|*}" "$BIN/grundy" guess -
        equal "$status$out" 1
        contains "$err" "${bad##*|}"
    done
}
