load ../helpers
load ../submissions

# holds_at_each_limit FLAG...: the sanitizers see a word that is used past the end of a set.
holds_at_each_limit() {
    for limit in 1 31 32 33 1000; do
        "$CC" "$@" -O2 -fsanitize=undefined -fno-sanitize-recover=all -DSG_MEX_LIMIT="$limit" \
            "$ROOT/scripts/tests/sg_test.c" -o sg-test
        for name in mex growing nim every-take; do
            ./sg-test "$name"
        done
        for name in past-the-limit takes-past-the-limit; do
            capture ./sg-test "$name"
            equal "$status $err" "1 sg.h: a Grundy value reached SG_MEX_LIMIT; define a larger one"
        done
    done
    ./sg-test seeded-takes
}

@test "sg.h: any positive limit works" {
    holds_at_each_limit
}

@test "sg.h: it works at 32 bits too" {
    has_32_bits || skip "no 32-bit libraries"
    holds_at_each_limit -m32
}
