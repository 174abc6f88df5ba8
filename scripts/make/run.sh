#!/usr/bin/env bash
# `make run`: shows the solutions at work on their samples, or runs problem P on the input IN.
set -euo pipefail
# shellcheck source=scripts/make/project.sh
. "$(dirname "$0")/project.sh"

problems=$(chosen_problems)

if [ -n "${IN:-}" ]; then
    if [ -z "${P:-}" ]; then
        echo "IN needs a problem too, as in: make run P=hdu1847 IN=-" >&2
        exit 2
    fi
    if [ "$IN" != - ]; then
        [ -r "$IN" ] || { echo "Cannot read IN=$IN" >&2 && exit 2; }
        exec <"$IN"
    fi
    exec "$GRUNDY_BUILD/bin/$problems"
fi

for id in $problems; do
    for input in "$ROOT/testdata/$id"/{sample,example}-*.in; do
        [ -f "$input" ] || continue
        echo "$id, $(basename "$input" .in)"
        sed '1s/^/  input:  /; 2,$s/^/          /' "$input"
        "$GRUNDY_BUILD/bin/$id" <"$input" | sed '1s/^/  output: /; 2,$s/^/          /'
    done
done
