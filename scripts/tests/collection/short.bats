load ../helpers

# Builds a problem's submit.c as ./program.
build() {
    "$CC" "${@:2}" "$ROOT/problems/$1/submit.c" -o program
}

# stops INPUT ANSWERS MESSAGE
stops() {
    feed "$1" ./program
    equal "$status $out" "1 $2"
    equal "$err" "$3"
}

@test "submit.c: an untidy file gives the same answers" {
    build hdu1847
    feed '\xef\xbb\xbf1\r\n\r\n\t3\xc2\xa04\xe3\x80\x806\xa07\xa1\xa19\r10\x1a' ./program
    equal "$status $(xargs <<<"$out")$err" "0 Kiki Cici Kiki Cici Kiki Cici Kiki"
}

@test "submit.c: a wide digit is refused, and does not end a number" {
    build cf832a
    stops '10 1\xef\xbc\x90' "" \
        "expected the sticks crossed out in a turn, found something other than a digit"
}

@test "submit.c: each answer appears as soon as its case is typed" {
    build hdu3980
    script tests/drive.py terminal ./program -- 2 "" "3 1" aekdycoin "4 2" abcdxyzk
}

@test "submit.c: bad input stops it with the answers so far and one line" {
    build hdu1847
    for word in five -3 3x '3\x00' '\xff\xfe'; do
        stops "1\n$word\n6\n" Kiki "expected the number of cards, found something other than a digit"
    done
    stops '18446744073709551615 18446744073709551616' Cici \
        "expected the number of cards, found a number past 64 bits"
    build hdu5754
    stops '2\n1 5 5\n5 5 5\n' G "expected the type of piece, found a number out of range"
    build hdu3032
    stops '2\n1\n1\n3\n1 2' Alice "expected the size of a heap, found the end of the input"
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

@test "memory: under 8 MB with untouched arrays counted, also with every table of Paint Chain" {
    for id in $(all_problems); do
        # On macOS the fourth column is no total.
        [ "$(size "$BIN/$id" | awk 'NR == 2 { print $1 + $2 + $3 }')" -lt 2000000 ]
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
