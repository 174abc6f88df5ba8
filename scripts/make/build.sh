#!/usr/bin/env bash
# `make`: builds with CMake. CMake remembers its folders, compiler and Python for good, so this
# configures afresh when one of them has changed.
set -euo pipefail
# shellcheck source=scripts/make/project.sh
. "$(dirname "$0")/project.sh"
exec >&2

cached() {
    sed -n "s/^$1:[A-Z]*=//p" "$GRUNDY_BUILD/CMakeCache.txt" 2>/dev/null || true
}

is_ours_but_outdated() {
    [ "$(cached CMAKE_PROJECT_NAME)" = grundy ] || return
    [ ! "$(cached CMAKE_HOME_DIRECTORY)" -ef "$ROOT" ] ||
        [ ! "$(cached CMAKE_CACHEFILE_DIR)" -ef "$GRUNDY_BUILD" ] ||
        [ "$(cached GRUNDY_CC)" != "${CC:-}" ]
}

if ! python=$("$PYTHON" -c 'import sys; print(sys.executable)') || [ -z "$python" ]; then
    echo "PYTHON=$PYTHON is not a working Python."
    exit 2
fi
# CMakeLists.txt refuses the other such marks. With this one, CMake would not find that file.
case $ROOT$GRUNDY_BUILD in *\\*)
    echo "CMake and make cannot build with a \\ in a path. Rename or move the folder."
    exit 2
    ;;
esac
if is_ours_but_outdated; then
    rm -rf "${GRUNDY_BUILD:?}"/{CMakeCache.txt,CMakeFiles,submit,configured}
fi
if [ ! -f "$GRUNDY_BUILD/configured" ] || [ "$(cached Python3_EXECUTABLE)" != "$python" ]; then
    rm -f "$GRUNDY_BUILD/configured"
    cmake -S "$ROOT" -B "$GRUNDY_BUILD" -DCMAKE_RULE_MESSAGES=OFF -DCMAKE_TARGET_MESSAGES=OFF \
        "-DPython3_EXECUTABLE=$python"
    touch "$GRUNDY_BUILD/configured"
fi
if ! MAKEFLAGS=-s cmake --build "$GRUNDY_BUILD" --parallel 4; then
    # The cause may lie in the configuration, so the next build does not trust it.
    rm "$GRUNDY_BUILD/configured"
    exit 2
fi
