# Shared by the judge's suites. `judge` sets out, err and status.
# shellcheck disable=SC2154

# A right solution of hdu1847, with $1 before main, $2 at its start and $3 at its end.
cards() {
    printf '#include <%s.h>\n' stdio stdlib string unistd
    printf '%s\nint main(void) { int n; %s\n' "$1" "$2"
    printf 'while (scanf("%%d", &n) == 1) puts(n %% 3 ? "Kiki" : "Cici");\n%s return 0; }\n' "${3:-}"
}

# echoes TOP EXPRESSION: prints the expression for each number n that it reads.
echoes() {
    printf '#include <stdio.h>\n#include <stdlib.h>\n%s\n' "$1"
    printf 'int main(void) { long long n; while (scanf("%%lld", &n) == 1) printf("%%lld\\n", (long long)(%s)); }\n' "$2"
}

# gets VERDICT ID FILE [OPTION...]
gets() {
    judge "${@:2}"
    equal "${out%%:*}$err" "$1" || { echo "$out" && return 1; }
    if [ "$1" = AC ]; then equal "$status" 0; else equal "$status" 1; fi
}

# add_test NAME INPUT [ANSWER]: NAME is the answer's, in the folder `tests`.
add_test() {
    mkdir -p "$(dirname "tests/$1")"
    printf '%b' "$2" >"tests/${1%.*}.in"
    [ $# = 2 ] || printf '%b' "$3" >"tests/$1"
}

counting_tests() {
    add_test 1.out '1\n' 1
    add_test 2.out '2\n22\n' '2 22'
}

# put FILE TEXT
put() {
    mkdir -p "$(dirname "$1")"
    printf '%b' "$2" >"$1"
}

# program NAME COMMANDS
program() {
    printf '#!/bin/sh\n%s\n' "$2" >"$1"
    chmod +x "$1"
}

# refuses PHRASE ARGUMENT...
refuses() {
    judge "${@:2}"
    equal "$status$out" 2
    contains "$err" "$1"
}

# as_a_user COMMAND...: captures it, without root's power over every file and group.
as_a_user() {
    local powers=-dac_override,-dac_read_search,-chown
    [ "$(id -u)" = 0 ] || { capture "$@" && return; }
    command -v setpriv || skip "root may use every file, and setpriv is not installed"
    capture setpriv "--inh-caps=$powers" "--bounding-set=$powers" "$@"
}

# expect ID/FILE VERDICT [PHRASE...] <SOURCE: its report has each PHRASE, or lacks it after a "!".
expect() {
    mkdir -p "class/${1%/*}"
    cat >"class/$1"
    printf '%s\n' "${@:2}" >"class/$1.expected"
}

all_get_what_is_expected() {
    local folder report file verdict phrase count=0
    for folder in class/*; do
        script judge.py "${folder#*/}" "$folder" --json >>reports 2>/dev/null || true
    done
    while IFS= read -r report; do
        file=$(cut -d '"' -f 4 <<<"$report") count=$((count + 1))
        {
            read -r verdict
            contains "$report" "\"verdict\": \"$verdict\"" || return
            while IFS= read -r phrase; do
                case $phrase in
                !*) lacks "$report" "${phrase#!}" ;;
                *) contains "$report" "$phrase" ;;
                esac || return
            done
        } <"$file.expected"
    done <reports
    equal "$count" "$(find class -name '*.expected' | grep -c .)"
}

# shellcheck disable=SC2034
NARROW=(-m32 -msse2 -mfpmath=sse -ffloat-store)

has_32_bits() {
    echo '#include <errno.h>
          int main(void) { return 0; }' | "$CC" -m32 -x c - -o probe && ./probe
}
