#!/usr/bin/env bash
# `make portability`: builds both forms of each solution with stand-ins for the judges' compilers,
# and runs the stored cases. A missing compiler is listed as skipped, which fails under STRICT.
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
wine_server=$(PATH=$PATH:/usr/lib/wine command -v wineserver || true)
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml='

stop_wine() {
    if [ -d "$WINEPREFIX" ]; then
        "$wine_server" -k || true
        "$wine_server" -w || true
    fi
}

# The judges promise no more stack than this.
natively() {
    (ulimit -s 1024 && ./program.exe <"$1")
}

# About once in a few thousand starts, an address that Wine needs is taken, and it gives up.
under_wine() {
    "$wine" program.exe <"$1" >output || "$wine" program.exe <"$1" >output
    tr -d '\r' <output
}

report() {
    printf '%-8s%-22s%s\n' "$@"
}

skip() {
    report skipped "$1" "$2"
    [ -z "${STRICT:-}" ] || failed=1
}

# Each problem's id, then a file to submit for it.
list_files() {
    local id
    for id in $problems; do
        echo "$id $GRUNDY_BUILD/submit/$id.c"
        [ ! -f "$ROOT/problems/$id/submit.c" ] || echo "$id $ROOT/problems/$id/submit.c"
    done
}

# try NAME RUNNER COMPILER...: RUNNER is a function above, or "" only to compile.
try() {
    local name=$1 runner=$2 id file input files=0 cases=0
    shift 2
    printf '#include <errno.h>\nint main(void) { return 0; }\n' >probe.c
    if ! "$@" probe.c -o program.exe >/dev/null 2>&1; then
        skip "$name" "$1 is missing, or cannot build for this target"
        return
    fi
    while read -r id file; do
        cp "$file" main.c
        if ! "$@" -O2 -DONLINE_JUDGE main.c -o program.exe; then
            report FAILED "$name" "$file does not compile cleanly"
            failed=1
            return
        fi
        files=$((files + 1))
        for input in "$ROOT/testdata/$id"/*.in; do
            [ -n "$runner" ] || break
            if ! "$runner" "$input" | cmp -s - "${input%.in}.out"; then
                report FAILED "$name" "$file is wrong on ${input##*/}"
                failed=1
                return
            fi
            cases=$((cases + 1))
        done
    done < <(list_files)
    report ok "$name" "$files bundles compiled, $cases stored cases run"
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
if [ -n "$wine" ] && [ -n "$wine_server" ]; then
    mkdir "$WINEPREFIX"
    # A server that stays up makes each run quick.
    "$wine_server" -p
    "$wine" wineboot -i >/dev/null 2>&1
    try "MinGW 64-bit, Wine" under_wine x86_64-w64-mingw32-gcc "${msvcrt[@]}"
else
    try "MinGW 64-bit" "" x86_64-w64-mingw32-gcc "${msvcrt[@]}"
    skip Wine "wine64 or wineserver is missing"
fi
exit "$failed"
