load ../helpers
load submissions

# A wrong solution's first line starts with its verdict, and perhaps what it takes to get it.
gets_its_verdict() {
    local id=$1 file=$2 first verdict options=()
    first=$(head -n 1 "$file")
    verdict=$(grep -oE '[A-Z]+' <<<"$first" | head -n 1)
    case $first in *--sanitize*) options=(--sanitize) ;; esac
    judge "$id" "$file" --json "${options[@]}"
    equal "${file##*/} $(field verdict)" "${file##*/} $verdict"
    [ "$verdict" = AC ] || contains "$(field why)" "The judge's answer"
    if [ "$verdict" = WA ]; then
        [ "$(field expected | wc -l)" -le 4 ]
        [ "$(field input | wc -w)" -le 8 ]
    fi
}

@test "wrong solutions: each gets its verdict, and each WA a tiny input" {
    for id in $(all_problems); do
        for file in "$ROOT/testdata/$id"/wrong/*.c; do
            grep -q "32-bit build" "$file" || gets_its_verdict "$id" "$file"
        done
    done
}

@test "wrong solutions: a long is too short in a 32-bit build" {
    has_32_bits || skip "this compiler cannot make 32-bit programs"
    gets_its_verdict cf832a "$ROOT/testdata/cf832a/wrong/long-is-32-bits.c"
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
