#!/usr/bin/env bash
# `make short`: writes each problem's submit.c from its solution.c.
set -euo pipefail
# shellcheck source=scripts/make/project.sh
. "$(dirname "$0")/project.sh"

problems=$(chosen_problems)
for id in $problems; do
    "$PYTHON" "$ROOT/scripts/bundle.py" --short "$id" -o "$ROOT/problems/$id/submit.c"
done
