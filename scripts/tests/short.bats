load helpers

# Builds a problem's submit.c as ./program.
build() {
    "$CC" "${@:2}" "$ROOT/problems/$1/submit.c" -o program
}

# stops ID INPUT ANSWERS MESSAGE
stops() {
    build "$1"
    feed "$2" ./program
    equal "$status $out" "1 $3"
    equal "$err" "$4"
}

@test "submit.c: the lesson comes first, and plain helpers add 75 lines, or 135 with a mex table" {
    for id in $(all_problems); do
        solution=$ROOT/problems/$id/solution.c submit=$ROOT/problems/$id/submit.c
        [ -f "$submit" ] || continue
        equal "$(head -n 7 "$submit")" "$(head -n 7 "$solution")"
        theorem=$(grep -m 1 '^static' "$solution")
        [ "$(grep -nF "$theorem" "$submit" | cut -d : -f 1)" -le 40 ]
        if grep -qE 'sg_(mex|table|take_table)' "$solution"; then spare=135; else spare=75; fi
        [ "$(wc -l <"$submit")" -le $(($(wc -l <"$solution") + spare)) ]
        empty "$(LC_ALL=C tr -d '\n -~' <"$submit")"
        empty "$(grep -E '#ifndef|#include "|unistd|__[a-z]|UNUSED|%ll|%I64' "$submit")"
    done
}

@test "submit.c: an untidy file gives the same answers" {
    build hdu1847
    feed '\xef\xbb\xbf1\r\n\r\n\t3\xc2\xa04\xe3\x80\x806\xa07\xa1\xa19\r10\x1a' ./program
    equal "$status $(xargs <<<"$out")$err" "0 Kiki Cici Kiki Cici Kiki Cici Kiki"
}

# agree ID FILES: both forms print the same and end alike on each of FILES, a Python expression.
agree() {
    build "$1"
    PYTHONPATH=$ROOT/scripts "$PYTHON" -c 'import subprocess, sys
from itertools import product
from random import Random
from harness.mangle import WIDE_BLANKS, damaged
sample, statuses = open(sys.argv[2], "rb").read(), set()
for text in eval(sys.argv[1]):
    runs = [subprocess.run([each], input=text, capture_output=True) for each in sys.argv[3:]]
    assert len({(run.returncode, run.stdout) for run in runs}) == 1, (text[:200], runs)
    statuses.add(runs[0].returncode)
assert statuses == {0, 1}, statuses' "$2" "$(first_sample "$1").in" "$BIN/$1" ./program
}

@test "submit.c: it takes and refuses the same damaged samples as the tuned form" {
    for id in $(all_problems); do
        [ ! -f "$ROOT/problems/$id/submit.c" ] || agree "$id" 'damaged(Random(1), [sample], 40)'
    done
}

@test "submit.c: it knows the same blanks as the tuned form, whole and broken" {
    agree cf832a '(b"10 1%c" % byte for byte in range(256))'
    # Each byte of a wide blank is changed, or has another put before it.
    agree hdu1847 '(before + blank[:at] + bytes([byte]) + blank[at + dropped:] + b"3"
        for before, blank, dropped in product((b"1", b"1 "), WIDE_BLANKS, (0, 1))
        for at in range(len(blank)) for byte in b" 0\x80\xa0\xa1\xbb\xbf\xef")'
}

@test "submit.c: a wide digit is refused, and does not end a number" {
    stops cf832a '10 1\xef\xbc\x90' "" \
        "expected the sticks crossed out in a turn, found something other than a digit"
}

@test "submit.c: each answer appears as soon as its case is typed" {
    build hdu3980
    script tests/drive.py terminal ./program -- 2 "" "3 1" aekdycoin "4 2" abcdxyzk
}

@test "submit.c: bad input stops it with the answers so far and one line" {
    for word in five -3 3x '3\x00' '\xff\xfe'; do
        stops hdu1847 "1\n$word\n6\n" Kiki "expected the number of cards, found something other than a digit"
    done
    stops hdu1847 '18446744073709551615 18446744073709551616' Cici \
        "expected the number of cards, found a number past 64 bits"
    stops hdu5754 '2\n1 5 5\n5 5 5\n' G "expected the type of piece, found a number out of range"
    stops hdu3032 '2\n1\n1\n3\n1 2' Alice "expected the size of a heap, found the end of the input"
    build hdu1847 -DONLINE_JUDGE
    feed '1\nfive\n' ./program
    equal "$status $out" "0 Kiki"
}

@test "submit.c: a failed read or write gives the status 1" {
    build hdu1847
    capture ./program <.
    equal "$status" 1
    [ -w /dev/full ] || skip "this system has no /dev/full"
    status=0
    ./program <<<1 >/dev/full || status=$?
    equal "$status" 1
}

@test "--short: a user's macros, headers and limit are honoured" {
    printf '#pragma once\n#include "judge_io.h"\n#define number 7\n' >mine.h
    cat >main.cpp <<'C'
#include "mine.h"
#define SG_MEX_LIMIT 64
#include <sg.h>
#define int long long
signed main() { // judge_read is not called.
    sg_value table[number + 1];
    const size_t takes[] = {1, 2, 3};
    sg_take_table(table, number, takes, 3);
    judge_write_number(table[number] + sizeof(sg_set));
    return judge_finish();
}
C
    script bundle.py --short main.cpp -o short.cpp
    lacks "$(cat short.cpp)" judge_read_in
    c++ -Wall -Wextra -Werror short.cpp
    equal "$(./a.out)" $((7 % 4 + 64 / 8))
}

@test "--short: what it cannot do is named" {
    printf '#include "judge_io.h"\nint main(void) { return judge_peek(0); }\n' >main.c
    capture script bundle.py --short main.c
    equal "$status$out" 1
    contains "$err" "judge_peek is internal"
    printf '#ifdef A\n#include "sg.h"\n#endif\n' >main.c
    capture script bundle.py --short main.c
    equal "$status$out" 1
    contains "$err" "outside any #if"
}

@test "memory: under 8 MB with untouched arrays counted, also with every table of Paint Chain" {
    for id in $(all_problems); do
        [ "$(size "$BIN/$id" | awk 'NR == 2 { print $4 }')" -lt 2000000 ]
    done
    { echo 1000 && printf '1000 %d\n' {1..1000}; } >input
    read -r passed status _ < <("$GRUNDY_BUILD/libexec/grundy-limit" 100 6000 100000 input output errors \
        "$BIN/hdu3980")
    equal "$passed $status" "none 0"
}

@test "hdu3537: evenly spaced heads do not clump in its hash set" {
    "$CC" -O2 -w "$ROOT/scripts/tests/clumps_test.c" -o clumps
    ./clumps
}
