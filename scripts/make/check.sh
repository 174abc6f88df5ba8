#!/usr/bin/env bash
# check.sh collection|tools|slow: runs that folder of bats suites, for `make check`, `make check-tools`
# and `make check-slow`. The collection also has a suite for each problem, and P picks just one of those.
set -euo pipefail
# shellcheck source=scripts/make/project.sh
. "$(dirname "$0")/project.sh"

# write_test NAME COMMAND...
write_test() {
    printf '@test "%s" {\n ' "${1//[^A-Za-z0-9.:_ -]/_}"
    printf ' %q' "${@:2}"
    printf '\n}\n'
}

# write_suite ID. Bats 1.8, as in Debian, cannot declare tests in a loop.
write_suite() {
    local id=$1 name
    # Older bats adds the .bash only to a relative name.
    printf 'load %q\n' "$ROOT/scripts/tests/helpers.bash"
    write_test "$id: has stored cases" has_stored_cases "$id"
    find "$ROOT/testdata/$id" -maxdepth 1 \( -name '*.in' -o -name '*.out' \) 2>/dev/null |
        sed 's|.*/||; s|\.[a-z]*$||' | sort -u | while IFS= read -r name; do
        write_test "$id: $name" passes_stored_case "$id" "$name"
    done || true
    if [ -f "$ROOT/problems/$id/submit.c" ]; then
        write_test "$id: submit.c is current and passes its cases" submit_file_holds "$id"
    fi
    write_test "$id: agrees with the rules" harness verify --quick "$id"
}

# run_suite BATS FILE. A suite that breaks outside its tests, or runs none, is a failure with its name.
run_suite() {
    local name=${2##*/} report status=0 planned results
    local own_steps='^not ok [0-9]+ ((setup|teardown)_(file|suite)( failed)?|bats-gather-tests)$'
    report=$("$1" --tap "$2" 2>&1) || status=$?
    planned=$(sed -n 's/^1\.\.//p' <<<"$report" | head -n 1)
    results=$(grep -cE '^(not )?ok [0-9]' <<<"$report")
    if grep -qE "$own_steps" <<<"$report"; then
        report=$(sed -E "s/$own_steps/# \1/" <<<"$report")$'\n'"not ok 0 $name failed outside its tests"
    elif [ "$results" = 0 ]; then
        report+=$'\n'"not ok 0 $name ran no test"
    elif [ "$results" != "$planned" ] || { [ "$status" != 0 ] && ! grep -q '^not ok' <<<"$report"; }; then
        report+=$'\n'"not ok 0 $name did not run to its end"
    fi
    echo "$report"
}

# This is a shell loop because some awks hold their input back, which would hide the progress.
join_reports() {
    local line count=0 failed=0 skipped=0 failures="" result='^((not )?ok) [0-9]+ (.*)' plan='^1\.\.[0-9]+$'
    while IFS= read -r line; do
        if [[ $line =~ $result ]]; then
            count=$((count + 1))
            echo "${BASH_REMATCH[1]} $count ${BASH_REMATCH[3]}"
            case $line in
            not*) failed=$((failed + 1)) failures+="failed: ${BASH_REMATCH[3]}"$'\n' ;;
            *' # skip'*) skipped=$((skipped + 1)) ;;
            esac
        elif ! [[ $line =~ $plan ]]; then
            echo "$line"
        fi
    done
    printf '1..%d\n%s%d passed, %d failed' "$count" "$failures" $((count - failed - skipped)) "$failed"
    if [ "$skipped" = 0 ]; then echo; else echo ", $skipped skipped"; fi
    [ "$failed" = 0 ]
}

kind=${1:?expected collection, tools or slow}
problems=$(chosen_problems)
bats=$("$ROOT/scripts/make/find-bats.sh")
suites=()
if [ "$kind" != collection ] || [ -z "${P:-}" ]; then
    # In reverse, so that the long slow/wrong.bats does not run alone at the end.
    for suite in "$ROOT/scripts/tests/$kind"/*.bats; do
        suites=("$suite" ${suites+"${suites[@]}"})
    done
fi
if [ "$kind" = collection ]; then
    mkdir -p "$GRUNDY_BUILD/suites"
    for id in $problems; do
        write_suite "$id" >"$GRUNDY_BUILD/suites/$id.bats"
        suites+=("$GRUNDY_BUILD/suites/$id.bats")
    done
fi
# A version manager's wrapper would add its start-up time to every test.
PYTHON=$("$PYTHON" -c 'import sys; print(sys.executable)')
# A test that runs a `check` target in a copy of the tree need not fetch bats again.
PATH=$PATH:${bats%/*}
# The tests run make themselves, and must not inherit this run's settings.
unset P IN SRC SEED STRICT PREFIX DESTDIR MAKEFLAGS MAKELEVEL MFLAGS
# Bats needs GNU parallel to use several cores, so each suite gets a run of its own.
printf '%s\0' "${suites[@]}" |
    xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" bash -c "$(declare -f run_suite)"'; run_suite "$@"' - "$bats" |
    join_reports
