#!/usr/bin/env bash
# `make lint`: runs every linter on every file of its language. A missing linter is a failure.
set -euo pipefail
# shellcheck source=scripts/make/project.sh
. "$(dirname "$0")/project.sh"
cd "$ROOT"

files() {
    find common problems scripts study testdata "$@" -print0
}

# The bundler makes each submit.c out of its solution.c and plain_io.h, which are read in its place.
files \( -name '*.[ch]' -o -name '*.cpp' \) ! -name submit.c | xargs -0 clang-format --dry-run --Werror
flags=(-x c -std=c11 -Wall -Wextra -fno-caret-diagnostics -DGRUNDY_VERSION='""')
# One file to a run: the analyser's va_list checks carry state from file to file, and misfire.
files -name '*.c' ! -name submit.c | xargs -0 -P 2 -I {} clang-tidy --quiet {} -- "${flags[@]}"
clang-tidy --quiet common/plain_io.h -- "${flags[@]}" -Wno-unused-function
ruff check --quiet --no-cache scripts testdata
ruff format --quiet --no-cache --diff scripts testdata
mypy --cache-dir "$GRUNDY_BUILD/mypy" --no-error-summary
files \( -name '*.sh' -o -name '*.bash' -o -name '*.bats' \) |
    xargs -0 shellcheck --external-sources --shell bash .ci/run
echo "lint: clean"
