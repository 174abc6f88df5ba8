# Shared by every suite. Each test runs in an empty folder of its own.

# shellcheck source=scripts/make/project.sh
. "${BASH_SOURCE[0]%/*}/../make/project.sh"
BIN=$GRUNDY_BUILD/bin
CC=${CC:-cc}

setup() {
    # Bats puts its own insides first on PATH, where a nested `make check` would find them.
    PATH=${PATH#"${BATS_LIBEXEC:-}:"}
    scratch=$(mktemp -d)
    cd "$scratch" || return
}

teardown() {
    cd / && rm -rf "$scratch"
}

# Bash before 4.1 does not stop a test at a failed [[ ]], so comparisons go through functions.
# A command that breaks inside $( ) only prints nothing, so `equal` and `lacks` refuse an empty text.
equal() {
    [ -n "$1" ] && [ "$1" = "$2" ] && return
    printf 'expected: %s\n     got: %s\n' "$2" "$1"
    return 1
}

contains() {
    case $1 in *"$2"*) return 0 ;; esac
    printf 'expected to find: %s\nin: %s\n' "$2" "$1"
    return 1
}

empty() {
    equal "nothing$1" nothing
}

lacks() {
    case $1 in "" | *"$2"*) printf 'did not expect: %s\nin: %s\n' "$2" "$1" && return 1 ;; esac
}

# needs TOOL...: skips the rest of the test without one of these optional tools.
needs() {
    local tool
    for tool in "$@"; do
        command -v "$tool" >/dev/null || skip "$tool is not installed"
    done
}

# Runs a command, and sets `status`, `out` and `err`.
# shellcheck disable=SC2034
capture() {
    status=0
    "$@" >"$scratch/.out" 2>"$scratch/.err" || status=$?
    out=$(<"$scratch/.out")
    err=$(<"$scratch/.err")
}

# feed TEXT COMMAND...: the same, with TEXT as input. Backslash escapes in it are expanded.
feed() {
    printf '%b' "$1" >"$scratch/.in"
    shift
    capture "$@" <"$scratch/.in"
}

# fails_with STATUS MESSAGE ARGUMENT...: grundy refuses those arguments, and prints no answer.
fails_with() {
    feed "" "$BIN/grundy" "${@:3}"
    equal "$status$out" "$1"
    contains "$err" "$2"
}

# The problems are listed from their folders, so a loop over these is never empty.
each_game() {
    all_problems
    printf '%s\n' nim take:{1\,3\,4,odd,powers-of-2,squares,fibonacci} octal:0.137
}

# The last column of a game's table, on one line.
values() {
    "$BIN/grundy" table "$@" --format tsv | tail -n +2 | awk '{ print $NF }' | xargs
}

# These write a user's game, from FILE and the BODY of its function.
game() {
    printf '#include "game.h"\nvoid options(number n) { %s }\n' "$2" >"$1"
}

pairs() {
    printf '#include "game.h"\nvoid pair_options(number a, number b) { %s }\n' "$2" >"$1"
}

lists() {
    printf '#include "game.h"\nvoid position_options(number *at, number size) { %s }\n' "$2" >"$1"
}

# claims FILE win|draw|value EXPRESSION: adds a claim.
claims() {
    echo "number claims_$2(const number *at, number size) { return $3; }" >>"$1"
}

# practice FILE: writes that game of the practice page.
practice() {
    code_block docs/practice.md "/* $1:" from-here >"$1"
}

script() {
    "$PYTHON" "$ROOT/scripts/$1" "${@:2}"
}

# The official sample, or our own example where none is known.
first_sample() {
    local stem=$ROOT/testdata/$1/sample-1
    [ -f "$stem.in" ] || stem=$ROOT/testdata/$1/example-1
    echo "$stem"
}

has_stored_cases() {
    ls "$(first_sample "$1").in"
}

# passes_stored_case ID NAME [PROGRAM]
passes_stored_case() {
    local stem=$ROOT/testdata/$1/$2
    "${3:-$BIN/$1}" <"$stem.in" >actual 2>errors || { cat errors && return 1; }
    diff -u --label "expected ($1/$2.out)" --label actual "$stem.out" actual || return
    [ ! -s errors ] || { cat errors && return 1; }
}

submit_file_holds() {
    local input name
    cp "$ROOT/problems/$1/submit.c" .
    if ! script bundle.py --short "$1" | cmp -s - submit.c; then
        echo "problems/$1/submit.c is out of date; run \`make short\`"
        return 1
    fi
    "$CC" -std=c89 -Wall -Wextra -pedantic -Wno-long-long -Werror submit.c -o program
    for input in "$ROOT/testdata/$1"/*.in; do
        name=${input##*/}
        passes_stored_case "$1" "${name%.in}" ./program
    done
}

# enter_copy ID...: copies the sources to a folder whose name has brackets and a space, and goes there.
# It keeps only those problems, as the others would double the time of each build.
enter_copy() {
    mkdir "[a] copy"
    cp -Rp "$ROOT"/{CMakeLists.txt,Makefile,README.md,common,docs,scripts,study} "[a] copy"
    cd "[a] copy" || return
    mkdir problems testdata
    for id in "$@"; do
        cp -Rp "$ROOT/problems/$id" problems
        cp -Rp "$ROOT/testdata/$id" testdata
    done
    unset GRUNDY_BUILD
}

# code_block PAGE LINE [from-here]: the first fenced block after the line that contains LINE, or with
# "from-here" the rest of the block that holds that line.
code_block() {
    awk -v mark="$2" -v here="${3:-}" 'index($0, mark) && !found { found = 1; inside = here }
        /^```/ && found { if (inside) exit; inside = 1; next } inside' "$ROOT/$1"
}

judge() {
    capture script judge.py "$@"
}

# A member of the JSON object in `out`.
field() {
    "$PYTHON" -c 'import json, sys; print(json.load(sys.stdin)[sys.argv[1]])' "$1" <<<"$out"
}
