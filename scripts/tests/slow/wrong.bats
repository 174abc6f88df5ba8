load ../helpers
load ../submissions

right_ones() {
    for id in $(all_problems); do
        file=$ROOT/problems/$id/submit.c
        [ -f "$file" ] || file=$GRUNDY_BUILD/submit/$id.c
        expect "$id/right.c" AC '"notes": []' <"$file"
    done
    for id in hdu3595 hdu3980; do
        expect "$id/usual.c" AC <"$ROOT/testdata/$id/usual.c"
    done
}

# A wrong solution's first line starts with its verdict, and perhaps what it takes to get it.
wrong_ones() {
    for id in $(all_problems); do
        for file in "$ROOT/testdata/$id"/wrong/*.c; do
            first=$(head -n 1 "$file")
            verdict=$(grep -oE '[A-Z]+' <<<"$first" | head -n 1)
            case $first in
            *--sanitize*)
                gets "$verdict" "$id" "$file" --sanitize
                contains "$out" "The judge's answer"
                ;;
            *"32-bit build"*) ;;
            "/* AC"*) expect "$id/stored-${file##*/}" AC <"$file" ;;
            *) expect "$id/stored-${file##*/}" "$verdict" "The judge's answer" <"$file" ;;
            esac
        done
    done
}

# Only a threshold or a bound shows these, so they test the generators and the shrinker.
wrong_only_at_full_size() {
    changed() {
        local right=$ROOT/problems/${1%/*}/submit.c
        expect "$1" "${@:3}" < <(sed "$2" "$right")
        if cmp -s "$right" "class/$1"; then echo "$2 changes nothing" && return 1; fi
    }
    changed cf1369f/half.c 's|return s > e / 2 |return s > e * 0.5 |' WA
    changed cf1369f/quarter.c 's|(s > e / 4)|(s > e * 0.25)|' WA
    changed cf1369f/few-rounds.c 's|rounds > 0; rounds--|(unsigned short)rounds > 0; rounds--|' WA 'case 1 on stdin' 'Lee moves first'
    changed hdu1730/mod-64.c 's|right - left - 1|(&) \& 63|' WA '"input": "1 66\n'
    changed hdu3032/small-table.c 's|^    return size;|    return size % 100000;|;s|return size - 1|return size % 100000 ? size - 1 : 0|' \
        WA '"input": "1\n1\n'
    changed hdu3032/eight-megabytes.c 's|^#define LARGEST_HEAP|static long read;\
#define getchar() (++read > 8000000 ? 32 + 17 * (read % 2) : fgetc(stdin))\
&|' WA
    changed hdu3537/flags.c 's|^    int half;|& static volatile char seen[100000000]; seen[position] = 1;|' MLE
    changed hdu5754/ratio.c 's|u \* u <= d \* (u + d)|u <= d * 1.61804|' WA
    changed hdu4387/last-row.c 's|return cells == 2 \* stones + 1|return cells % 999999 == 2 * stones + 1|' WA
}

# A problem's files are judged as one class, so that its tests are made only once.
@test "wrong solutions: each gets its verdict and each stored WA a tiny input, and right ones are accepted" {
    right_ones
    wrong_ones
    wrong_only_at_full_size
    all_get_what_is_expected
    grep -F /stored- reports | "$PYTHON" -c 'import json, sys
wrong = [each for each in map(json.loads, sys.stdin) if each["verdict"] == "WA"]
large = [each for each in wrong if len(each["input"].split()) > 8 or each["expected"].count("\n") > 3]
assert wrong and not large, large'
}

@test "wrong solutions: a long is too short in a 32-bit build" {
    has_32_bits || skip "this compiler cannot make 32-bit programs"
    gets WA cf832a "$ROOT/testdata/cf832a/wrong/long-is-32-bits.c"
    contains "$out" "use \`long long\`"
    lacks "$out" --bits
    contains "$out" "The judge's answer"
}

# Where a time limit is passed depends on the machine, so only the answer is checked there.
@test "wrong solutions: each fails on the input that its page gives" {
    has_32_bits || skip "this compiler cannot make 32-bit programs"
    for id in $(all_problems); do
        for file in "$ROOT/testdata/$id"/wrong/*.c; do
            IFS='`' read -r _ input _ answer _ < <(grep -F "wrong/${file##*/})" "$ROOT/problems/$id/README.md" |
                cut -d '|' -f 3-)
            tr / '\n' <<<"$input" >input
            tr / '\n' <<<"$answer" >answer
            "$BIN/$id" <input | diff --label "$file" answer -
            case $(head -n 1 "$file") in
            *TLE*) continue ;;
            *RE*) flags=(-fsanitize=undefined -fno-sanitize-recover=all) ;;
            *) flags=("${NARROW[@]}") ;;
            esac
            "$CC" -O2 -w "${flags[@]}" "$file" -o wrong
            ending=$("$GRUNDY_BUILD/libexec/grundy-limit" 1 32768 10000 input output errors ./wrong)
            if [ "${ending:0:7}" = "none 0 " ] && cmp -s answer output; then
                echo "$file is right on $input"
                return 1
            fi
        done
    done
}
