#!/usr/bin/env bash
# `make portability`: builds every bundle with stand-ins for the judges' compilers, and runs the
# stored cases. A missing compiler is listed as skipped, which fails when STRICT is set.
# The runners are called by name, so they look unreachable.
# shellcheck disable=SC2317
set -euo pipefail
# shellcheck source=scripts/make/project.sh
. "$(dirname "$0")/project.sh"

problems=$(chosen_problems)
scratch=$(mktemp -d)
trap 'stop_wine; rm -rf "$scratch"' EXIT
cd "$scratch"
failed=0

# Debian keeps wine64 off the PATH. Plain `wine` may start a 32-bit loader that is not installed.
wine=$(PATH=$PATH:/usr/lib/wine command -v wine64 || true)
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml='

wine_server() {
    "$(PATH=$PATH:/usr/lib/wine command -v wineserver)" "$@"
}

stop_wine() {
    if [ -d "$WINEPREFIX" ]; then
        wine_server -k || true
        wine_server -w || true
    fi
}

# The judges promise no more stack than this.
natively() {
    (ulimit -s 1024 && ./program.exe)
}

under_wine() {
    "$wine" program.exe | tr -d '\r'
}

report() {
    printf '%-8s%-22s%s\n' "$@"
}

skip() {
    report skipped "$1" "$2"
    [ -z "${STRICT:-}" ] || failed=1
}

# try NAME RUNNER COMPILER...: RUNNER is a function above, or "" only to compile.
try() {
    local name=$1 runner=$2 id input bundles=0 cases=0
    shift 2
    printf '#include <errno.h>\nint main(void) { return 0; }\n' >probe.c
    if ! "$@" probe.c -o program.exe >/dev/null 2>&1; then
        skip "$name" "$1 is missing, or cannot build for this target"
        return
    fi
    for id in $problems; do
        cp "$GRUNDY_BUILD/submit/$id.c" main.c
        if ! "$@" -O2 -DONLINE_JUDGE main.c -o program.exe; then
            report FAILED "$name" "$id does not compile cleanly"
            failed=1
            return
        fi
        bundles=$((bundles + 1))
        for input in "$ROOT/testdata/$id"/*.in; do
            [ -n "$runner" ] || break
            if ! "$runner" <"$input" | cmp -s - "${input%.in}.out"; then
                report FAILED "$name" "$id is wrong on ${input##*/}"
                failed=1
                return
            fi
            cases=$((cases + 1))
        done
    done
    report ok "$name" "$bundles bundles compiled, $cases stored cases run"
}

strict=(-Wall -Wextra -pedantic -Wno-long-long -Werror)
msvcrt=(-std=c89 -D__USE_MINGW_ANSI_STDIO=0 "${strict[@]}")

try "gcc C89" natively gcc -std=c89 "${strict[@]}"
try "gcc C11" natively gcc -std=c11 "${strict[@]}"
try "gcc 32-bit" natively gcc -m32 -std=c89 "${strict[@]}"
try "g++ C++98" natively g++ -x c++ -std=c++98 "${strict[@]}"
try "clang C89" natively clang -std=c89 "${strict[@]}"
try "tcc" natively tcc -Wall -Werror
try "musl" natively musl-gcc -std=c89 "${strict[@]}"
try "MinGW 32-bit" "" i686-w64-mingw32-gcc "${msvcrt[@]}"
if [ -n "$wine" ]; then
    mkdir "$WINEPREFIX"
    # A server that stays up makes each run quick.
    wine_server -p
    "$wine" wineboot -i >/dev/null 2>&1
    try "MinGW 64-bit, Wine" under_wine x86_64-w64-mingw32-gcc "${msvcrt[@]}"
else
    try "MinGW 64-bit" "" x86_64-w64-mingw32-gcc "${msvcrt[@]}"
    skip Wine "wine64 is missing"
fi
exit "$failed"
