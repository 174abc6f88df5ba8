# The short form that the bundler writes, beside the solution and the tuned form.
load ../helpers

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

# agree ID FILES: both forms print the same and end alike on each of FILES, a Python expression.
agree() {
    "$CC" "$ROOT/problems/$1/submit.c" -o program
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
