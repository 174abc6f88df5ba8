load ../helpers
load ../submissions

# build_at LIMIT FLAG...
build_at() {
    "$CC" "${@:2}" -O2 -fsanitize=undefined -fno-sanitize-recover=all -DSG_MEX_LIMIT="$1" \
        "$ROOT/scripts/tests/sg_test.c" -o sg-test
}

# holds_at_each_limit FLAG...
holds_at_each_limit() {
    for limit in 1 31 32 33 '1 << 10' '0 ? 1 : 96' '64 | 1' 1e3; do
        build_at "$limit" "$@"
        for name in mex growing nim every-take; do
            ./sg-test "$name"
        done
        capture ./sg-test past-the-limit
        equal "$status $err" "1 sg.h: a Grundy value reached SG_MEX_LIMIT; define a larger one"
    done
    ./sg-test seeded-takes
}

@test "sg.h: any positive limit works, however it is written" {
    holds_at_each_limit
}

@test "sg.h: it works at 32 bits too" {
    has_32_bits || skip "no 32-bit libraries"
    holds_at_each_limit -m32
}

# The usual check of bounds passes over an array that ends a struct.
@test "sg.h: no word is used past the end of a set" {
    "$CC" -fsanitize=bounds-strict -E -x c /dev/null || skip "only gcc checks bounds strictly"
    for limit in 32 33 64; do
        build_at $limit -fsanitize=bounds-strict
        ./sg-test mex
        ./sg-test growing
        capture ./sg-test past-the-limit
        contains "$err" "reached SG_MEX_LIMIT"
    done
}
