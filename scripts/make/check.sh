#!/usr/bin/env bash
# `make check`: runs bats on the stored cases and the quick suites, or on problem P's cases alone.
# With the argument "slow" it runs the slow suites.
set -euo pipefail
# shellcheck source=scripts/make/project.sh
. "$(dirname "$0")/project.sh"

# write_test NAME COMMAND...
write_test() {
    printf '@test "%s" {\n ' "${1//[^A-Za-z0-9.:_ -]/_}"
    printf ' %q' "${@:2}"
    printf '\n}\n'
}

# Older releases of bats cannot declare tests in a loop, so the suite is written out.
write_cases_suite() {
    local id name
    printf 'load %q\n' "$ROOT/scripts/tests/helpers"
    for id in $problems; do
        write_test "$id: has stored cases" has_stored_cases "$id"
        find "$ROOT/testdata/$id" -maxdepth 1 \( -name '*.in' -o -name '*.out' \) 2>/dev/null |
            sed 's|.*/||; s|\.[a-z]*$||' | sort -u | while IFS= read -r name; do
            write_test "$id: $name" passes_stored_case "$id" "$name"
        done || true
        if [ -f "$ROOT/problems/$id/submit.c" ]; then
            write_test "$id: submit.c is current and passes its cases" submit_file_holds "$id"
        fi
        write_test "$id: agrees with the rules" harness verify --quick "$id"
    done
}

# This is a shell loop because some awks hold their input back, which would hide the progress.
number_as_one_report() {
    local line count=0 result='^((not )?ok) [0-9]+(.*)' plan='^1\.\.[0-9]+$'
    while IFS= read -r line; do
        if [[ $line =~ $result ]]; then
            echo "${BASH_REMATCH[1]} $((++count))${BASH_REMATCH[3]}"
        elif ! [[ $line =~ $plan ]]; then
            echo "$line"
        fi
    done
    echo "1..$count"
}

# Bats needs GNU parallel to use several cores, so each suite gets a run of its own, and their
# reports are joined into one.
run_side_by_side() {
    # shellcheck disable=SC2016
    printf '%s\0' "$@" | xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" bash -c \
        'report=$("$0" --tap "$1" 2>&1) && status=0 || status=1; echo "$report"; exit "$status"' "$bats" |
        number_as_one_report
}

problems=$(chosen_problems)
bats=$("$ROOT/scripts/make/find-bats.sh")
if [ "${1:-}" = slow ]; then
    # In reverse, so that the long wrong.bats does not run alone at the end.
    for suite in "$ROOT"/scripts/tests/slow/*.bats; do
        suites=("$suite" ${suites+"${suites[@]}"})
    done
else
    write_cases_suite >"$GRUNDY_BUILD/cases.bats"
    suites=("$GRUNDY_BUILD/cases.bats")
    [ -n "${P:-}" ] || suites+=("$ROOT"/scripts/tests/*.bats)
fi
# A version manager's wrapper would add its start-up time to every test.
PYTHON=$("$PYTHON" -c 'import sys; print(sys.executable)')
# The tests run make themselves, and must not inherit this run's settings.
unset P IN SRC SEED STRICT PREFIX DESTDIR MAKEFLAGS MAKELEVEL MFLAGS
run_side_by_side "${suites[@]}"
