#!/usr/bin/env bash
# `make check`: runs bats on the stored cases and the quick suites, or on problem P's cases alone.
# With the argument "slow" it runs the slow suites.
set -euo pipefail
# shellcheck source=scripts/make/project.sh
. "$(dirname "$0")/project.sh"

# Older releases of bats cannot declare tests in a loop, so the suite is written out.
write_cases_suite() {
    local id name
    printf 'load %q\n' "$ROOT/scripts/tests/helpers"
    for id in $problems; do
        printf '@test "%s: has stored cases" {\n  has_stored_cases %q\n}\n' "$id" "$id"
        find "$ROOT/testdata/$id" -maxdepth 1 \( -name '*.in' -o -name '*.out' \) 2>/dev/null |
            sed 's|.*/||; s|\.[a-z]*$||' | sort -u | while IFS= read -r name; do
            printf '@test "%s: %s" {\n  passes_stored_case %q %q\n}\n' \
                "$id" "${name//[^A-Za-z0-9._ -]/_}" "$id" "$name"
        done || true
        printf '@test "%s: agrees with the rules" {\n  harness verify --quick %q\n}\n' "$id" "$id"
    done
}

problems=$(chosen_problems)
bats=$("$ROOT/scripts/make/find-bats.sh")
if [ "${1:-}" = slow ]; then
    suites=("$ROOT"/scripts/tests/slow/*.bats)
else
    write_cases_suite >"$GRUNDY_BUILD/cases.bats"
    suites=("$GRUNDY_BUILD/cases.bats")
    [ -n "${P:-}" ] || suites+=("$ROOT"/scripts/tests/*.bats)
fi
# A version manager's wrapper would add its start-up time to every test.
PYTHON=$("$PYTHON" -c 'import sys; print(sys.executable)')
# The tests run make themselves, and must not inherit this run's settings.
unset P IN SRC SEED STRICT PREFIX DESTDIR MAKEFLAGS MAKELEVEL MFLAGS
exec "$bats" "${suites[@]}"
