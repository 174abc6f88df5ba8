#!/usr/bin/env bash
# Prints the path of bats. If none is installed, unpacks one in the build folder, without root.
set -euo pipefail
# shellcheck source=scripts/make/project.sh
. "$(dirname "$0")/project.sh"

version=1.13.0
sha512=giSYKGTOcPZyJDbfbTtzAedLcNWdjCLbXYU3/MwPnjyvDXzu6Dgw8d2M+8jHhZXSmsCMSQqCp+YBsJ603UO4vQ==
folder=$GRUNDY_BUILD/bats

print_unpacked() {
    local program
    for program in "$folder/package/bin/bats" "$folder/usr/bin/bats"; do
        [ -x "$program" ] && echo "$program" && return
    done
}

from_npm() {
    npm pack --silent "bats@$version" || return
    local found
    found=$("$PYTHON" -c 'import base64, hashlib, sys
print(base64.b64encode(hashlib.sha512(sys.stdin.buffer.read()).digest()).decode())' <"bats-$version.tgz")
    [ "$found" = "$sha512" ] || { echo "bats-$version.tgz has the wrong checksum" && return 1; }
    tar -xzf "bats-$version.tgz"
}

# The system's release fixes the version, and apt checks the signature.
from_debian() {
    apt-get download bats && dpkg-deb -x bats_*.deb . || return
    # Debian's 1.2.1 lacks these quotes, and so runs no test from a folder with a space in its path.
    # shellcheck disable=SC2016
    find usr -name bats-exec-file -exec sed -i 's| \($BATS_LIBEXEC/bats-exec-test\)| "\1"|' {} +
}

if command -v bats || print_unpacked; then
    exit
fi
echo "bats is not installed; fetching a copy into $folder" >&2
mkdir -p "$folder"
(cd "$folder" && { from_npm || from_debian; }) >"$folder/fetch.log" 2>&1 && print_unpacked && exit
cat >&2 <<TEXT
Could not fetch bats (see $folder/fetch.log). Install it with one of:
    sudo apt-get install bats
    brew install bats-core
TEXT
exit 1
