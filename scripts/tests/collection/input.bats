load ../helpers

# every_sample_survives BEFORE SPACE LINE_END AFTER: retypes each sample with those bytes.
every_sample_survives() {
    local id stem text
    for id in $(all_problems); do
        stem=$(first_sample "$id")
        text=$(<"$stem.in")
        text=${text// /$2}
        printf '%s' "$1${text//$'\n'/$3}$4" | "$BIN/$id" >actual 2>&1
        diff --label "$id" "$stem.out" actual
    done
}

# refuses ID INPUT ANSWERS MESSAGE
refuses() {
    feed "$2" "$BIN/$1"
    equal "$status" 1
    equal "[$out]" "[$3]"
    equal "$err" "$4"
}

@test "input: CRLF" {
    every_sample_survives "" " " $'\r\n' $'\r\n'
}

@test "input: CR alone" {
    every_sample_survives "" " " $'\r' $'\r'
}

@test "input: tabs, blank lines and trailing spaces" {
    every_sample_survives $'\n ' $'\t' $' \n\n' $'  \n\n'
}

@test "input: no final newline" {
    every_sample_survives "" " " $'\n' ""
}

@test "input: a BOM, and a trailing Ctrl-Z" {
    every_sample_survives $'\xef\xbb\xbf' " " $'\r\n' $'\x1a'
}

@test "input: no-break and ideographic spaces, in UTF-8 and older encodings" {
    every_sample_survives "" $'\xc2\xa0' $'\xe3\x80\x80\n' $'\xc2\xa0'
    every_sample_survives "" $'\xa0' $'\xa1\xa1\n' ""
}

@test "input: hdu1525 needs no final 0 0" {
    feed '34 12\n15 24\n' "$BIN/hdu1525"
    equal "$status $out$err" $'0 Stan wins\nOllie wins'
}

# Heads at 4k to 4k + 3 are lost, and stay so if any is listed again. Three of them are won.
@test "input: hdu3537 takes 100,000 heads of any size, and forgets them before the next case" {
    "$PYTHON" -c 'lost = [k * 2**40 + i for k in range(24999) for i in range(4)]
top = list(range(2**63 - 4, 2**63))
for heads in lost + top, lost + top[1:] + [0], lost + lost[:3] + lost[-1:], top[:1] * 100000, top[:1]:
    print(len(heads), " ".join(map(str, heads)))' >heads
    equal "$("$BIN/hdu3537" <heads | xargs)" "Yes No Yes No No"
}

@test "input: numbers and wide spaces may straddle two reads" {
    feed '\xef\xbb\xbf1234567890124\xe3\x80\x80999\xc2\xa01000\r\n\r\nx' \
        script tests/drive.py trickle "$BIN/hdu1847"
    equal "$out" $'Kiki\nCici\nKiki'
    contains "$err" "line 3:"
}

@test "input: numbers of every length are read and written exactly, across blocks" {
    cat >echo.c <<'C'
#include "judge_io.h"
int main(void) {
    while (judge_has_more()) {
        judge_write_number(judge_read("a number"));
        judge_write_line("");
    }
    return judge_finish();
}
C
    "$PYTHON" -c 'import random
random.seed(1)
edges = [10**k + d for k in range(20) for d in (-1, 0)] + [2**64 - 1]
others = [random.getrandbits(random.randint(1, 64)) for _ in range(50000)]
print("\n".join(map(str, edges + others)))' >numbers
    script bundle.py --short echo.c -o short.c
    { echo "#define JUDGE_PORTABLE" && cat echo.c; } >portable.c
    for source in echo.c portable.c short.c; do
        "$CC" -O2 -I "$ROOT/common" "$source" -o copy
        ./copy <numbers | cmp - numbers
        tr '\n' ' ' <numbers | ./copy | cmp - numbers
        sed $'s/^/000/; s/$/\r/' numbers | ./copy | cmp - numbers
    done
}

@test "output: a number of 20 digits is written at every distance from the buffer's end" {
    cat >fill.c <<'C'
#include "judge_io.h"
int main(void) {
    size_t room;
    for (room = 0; room <= 21; room++) {
        judge_flush("");
        while (judge_output_size < JUDGE_BLOCK - room)
            judge_write(" ");
        judge_write_number(JUDGE_MAX);
        if (judge_output_size > JUDGE_BLOCK)
            return 1;
    }
    return judge_finish();
}
C
    "$CC" -I "$ROOT/common" fill.c -o fill
    ./fill >numbers
    equal "$(awk '{ for (i = 1; i <= NF; i++) count[$i]++ } END { for (n in count) print count[n], n }' numbers)" \
        "22 18446744073709551615"
}

@test "input: both paths of the reader treat every byte after every count of digits alike" {
    "$CC" -O2 -DJUDGE_PORTABLE "$GRUNDY_BUILD/submit/hdu1847.c" -o portable
    "$PYTHON" -c 'import subprocess, sys
for digits in (0, 1, 3, 4, 7, 8, 9, 15, 16, 19, 20):
    for byte in b"\0\t\n\r /:?p\x7f\x80\xb0\xb9\xba\xff":
        text = b"1\n" + b"12345678901234567890"[:digits] + bytes([byte]) + b"5\n"
        runs = [subprocess.run([each], input=text, capture_output=True) for each in sys.argv[1:]]
        assert len({(run.returncode, run.stdout, run.stderr) for run in runs}) == 1, text
        assert (runs[0].returncode == 0) == (byte in b"\t\n\r "), text' "$BIN/hdu1847" ./portable
}

@test "terminal: each answer appears as soon as its case is typed" {
    script tests/drive.py terminal "$BIN/hdu1847" -- 1 Kiki 3 Cici ^D ""
}

@test "terminal: the program ends after the last counted case" {
    script tests/drive.py terminal "$BIN/hdu3980" -- 2 "" "3 1" aekdycoin "4 2" abcdxyzk
    script tests/drive.py terminal "$BIN/cf832a" -- "1 1 5" "is ignored"
}

@test "refused: a word, with the answers so far" {
    refuses hdu1847 '1\n3\nfive\n6\n' $'Kiki\nCici' 'line 3: expected the number of cards, found "five"'
}

@test "refused: the answers come before the message" {
    equal "$(printf '1\nx\n' | "$BIN/hdu1847" 2>&1 | head -n 1)" Kiki
}

@test "refused: a sign, a fraction, or a byte just outside the digits" {
    for word in -3 1.5 1e3 1234567: 1234567/ 12345678x; do
        refuses hdu1847 "$word\n" "" "line 1: expected the number of cards, found \"$word\""
    done
}

@test "refused: a number past 64 bits" {
    for number in 18446744073709551616 184467440737095516160; do
        refuses hdu1847 "$number\n" "" \
            "line 1: expected the number of cards (0 to 18446744073709551615), found \"$number\""
    done
}

@test "refused: control bytes are escaped, and an endless word is cut short" {
    refuses hdu1847 '\x1b[0m' "" 'line 1: expected the number of cards, found "\x1b[0m"'
    capture "$BIN/hdu1847" < <(yes 9 | tr -d '\n')
    contains "$err" '999..."'
}

@test "refused: lines are counted under any line end" {
    for end in '\n' '\r\n' '\r'; do
        refuses hdu1847 "1${end}${end}2${end}x" $'Kiki\nKiki' 'line 4: expected the number of cards, found "x"'
    done
}

@test "refused: a case that is cut off" {
    refuses hdu3032 '2\n1\n1\n3\n1 2' Alice 'line 5: expected the size of a heap, found the end of the input'
}

@test "refused: k = 0 and M = 0" {
    refuses cf832a '5 0\n' "" \
        'line 1: expected the sticks crossed out in a turn (1 to 18446744073709551615), found "0"'
    refuses hdu3980 '1\n5 0\n' "" \
        'line 2: expected the beads painted in a turn (1 to 18446744073709551615), found "0"'
}

@test "refused: piece type 5" {
    refuses hdu5754 '2\n1 5 5\n5 5 5\n' G 'line 3: expected the type of piece (1 to 4), found "5"'
}

@test "refused: two pieces on one cell" {
    refuses hdu1730 '1 5\n3 3\n' "" 'line 2: expected two different columns, found two pieces on one cell'
}

@test "refused: stones that leave no empty cell, and a round that starts past its limit" {
    refuses hdu4387 '3 1\n4 2\n' "Case 1: Bob" 'line 2: expected the number of stones (1 to 1), found "2"'
    refuses cf1369f '1\n5 4\n' "" \
        "line 2: expected the round's limit (5 to 18446744073709551615), found \"4\""
}

@test "refused: a size past a table, or past exact arithmetic" {
    refuses hdu3980 '2\n3 1\n10002 1\n' "Case #1: aekdycoin" \
        'line 3: expected N - M up to 10000, found a strip longer than the table'
    refuses hdu3537 '100001\n' "" 'line 1: expected the number of heads (0 to 100000), found "100001"'
    refuses hdu5754 '1\n4 2 4294967296\n' "" \
        'line 2: expected the number of columns (1 to 4294967295), found "4294967296"'
    refuses hdu3032 '1 1 18446744073709551615' "" \
        'line 1: expected the size of a heap (0 to 18446744073709551614), found "18446744073709551615"'
}

@test "refused: UTF-16, with or without a BOM" {
    for text in '\xff\xfe1\x00\n\x00' '\xfe\xff\x001\x00\n' '1\x00\n\x00'; do
        refuses hdu1847 "$text" "" \
            'line 1: expected the number of cards, found UTF-16 or binary data (save the file as UTF-8)'
    done
}

@test "refused: under ONLINE_JUDGE the status is 0" {
    "$CC" -DONLINE_JUDGE "$GRUNDY_BUILD/submit/hdu1847.c" -o judged
    feed '1\nfive\n' ./judged
    equal "$status $out" "0 Kiki"
    contains "$err" five
}

@test "input: numbers after the last counted case get a note" {
    feed '1\n1 5 5\n2 5 5\n' "$BIN/hdu5754"
    equal "$status $out" "0 G"
    equal "$err" "line 3: note: input after the last case is ignored"
}

@test "input: none at all is fine only where cases run to the end of the file" {
    for id in hdu1525 hdu1730 hdu1847 hdu3537 hdu3595 hdu4387 hdu5011; do
        feed "" "$BIN/$id"
        equal "$status$out$err" 0
    done
    for id in cf832a cf1369f hdu3032 hdu3980 hdu5754; do
        feed "" "$BIN/$id"
        equal "$status" 1
        contains "$err" "found the end of the input"
    done
}

@test "input: a failed read is an error" {
    capture "$BIN/hdu1847" <.
    equal "$status" 1
    contains "$err" "cannot read"
}

@test "output: a full disk is an error" {
    [ -w /dev/full ] || skip "this system has no /dev/full"
    status=0
    echo 1 | "$BIN/hdu1847" >/dev/full 2>errors || status=$?
    equal "$status" 1
    contains "$(cat errors)" "cannot write"
}
