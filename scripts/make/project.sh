# shellcheck shell=bash
# Sourced by the scripts and the tests: where things are, and which problems there are.

ROOT=$(cd "${BASH_SOURCE[0]%/*}/../.." && pwd)
GRUNDY_BUILD=${GRUNDY_BUILD:-$ROOT/build}
case $GRUNDY_BUILD in
/*) ;;
*) GRUNDY_BUILD=$PWD/$GRUNDY_BUILD ;;
esac
export GRUNDY_BUILD PYTHON=${PYTHON:-python3}

all_problems() {
    local folder
    for folder in "$ROOT"/problems/*/; do
        folder=${folder%/}
        echo "${folder##*/}"
    done
}

# The problem that P names, or all of them.
chosen_problems() {
    if [ -z "${P:-}" ]; then
        all_problems
    elif ! all_problems | grep -ixF -e "$P"; then
        echo "There is no problem \"$P\". P is one of: $(all_problems | xargs)" >&2
        return 2
    fi
}

# harness MODULE ARGUMENT...: runs a module of the Python package.
harness() {
    PYTHONPATH=$ROOT/scripts "$PYTHON" -m "harness.$1" "${@:2}"
}
