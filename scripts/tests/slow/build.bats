load ../helpers
load ../submissions

@test "build: make run shows the samples, and takes a file or stdin" {
    enter_copy cf832a hdu1847
    capture make run
    equal "$status" 0
    contains "$out" $'cf832a, sample-2\n  input:  10 4\n  output: NO'

    # shellcheck disable=SC2016
    name='it'\''s $(a) `file`; 1.in'
    echo 5 >"$name"
    equal "$(make run P=HDU1847 IN="$name")" Kiki
    equal "$(echo 6 | make run P=hdu1847 IN=-)" Cici

    capture make run P=hdu9999
    equal "$status" 2
    contains "$err" 'There is no problem "hdu9999"'
}

@test "build: make check names a broken solution, a missing answer and missing data" {
    enter_copy hdu1525 hdu1730 hdu1847
    capture make check P=hdu1847
    equal "$status" 0
    lacks "$out" hdu1525
    equal "$(tail -n 1 <<<"$out")" "$(grep -c '^ok' <<<"$out") passed, 0 failed"

    sed -i.old 's/cards % 3/cards % 4/' problems/hdu1847/solution.c
    capture make check P=hdu1847
    equal "$status" 2
    contains "$(grep '^not ok' <<<"$out")" "hdu1847: sample-1"
    contains "$out" "-Cici"
    contains "${out##*$'\n'1..}" $'\nfailed: hdu1847: sample-1\n'
    equal "$(tail -n 1 <<<"$out")" "$(grep -c '^ok' <<<"$out") passed, $(grep -c '^not ok' <<<"$out") failed"
    contains "$out" "submit.c is out of date; run \`make short\`"
    make short
    contains "$(cat problems/hdu1847/submit.c)" "cards % 4"

    rm testdata/hdu1525/sample-1.out
    capture make check P=hdu1525
    contains "$(grep '^not ok' <<<"$out")" "hdu1525: sample-1"

    rm testdata/hdu1730/*.{in,out}
    capture make check P=hdu1730
    contains "$(grep '^not ok' <<<"$out")" "hdu1730: has stored cases"
}

@test "build: a copied or moved checkout runs its own code" {
    enter_copy hdu1847
    make
    cp -a . ../second
    cd ../second
    sed -i.old 's/"Cici"/"Edited"/' problems/hdu1847/solution.c
    equal "$(echo 3 | make run P=hdu1847 IN=-)" Edited
    grep -q Edited build/submit/hdu1847.c
    mv "../[a] copy" ../moved
    cd ../moved
    equal "$(echo 3 | make run P=hdu1847 IN=-)" Cici
}

@test "build: a changed CC or PYTHON is used, and a solution that comes late is built" {
    enter_copy hdu1847
    mv problems/hdu1847/solution.c .
    capture make
    equal "$status" 2
    contains "$err" "problems/hdu1847 has no solution.c"
    mv solution.c problems/hdu1847/
    equal "$(echo 3 | make run P=hdu1847 IN=-)" Cici

    printf '#!/bin/sh\nexec cc -Djudge_at=marked_at "$@" -O0\n' >../marking-cc
    chmod +x ../marking-cc
    make CC="$scratch/marking-cc"
    grep -q marked_at build/bin/hdu1847
    ln -s "$("$PYTHON" -c 'import sys; print(sys.executable)')" ../other-python
    make CC="$scratch/marking-cc" PYTHON="$scratch/other-python"
    grep -rq other-python build/CMakeFiles/hdu1847.dir
    capture make PYTHON=no-such-python
    equal "$status" 2
    contains "$err" "not a working Python"
}

@test "build: the tests run from a CMake build folder, and through ctest" {
    enter_copy cf832a
    cmake -S . -B ../elsewhere -DCMAKE_BUILD_TYPE=None
    contains "$(P=cf832a cmake --build ../elsewhere --parallel 4 --target check)" "cf832a: sample-1"
    rm scripts/tests/tools/*.bats
    echo '@test "a tool" { true; }' >scripts/tests/tools/one.bats
    report=$(cd ../elsewhere && P=cf832a ctest --verbose)
    contains "$report" "100% tests passed"
    contains "$report" "cf832a: sample-1"
    contains "$report" "ok 1 a tool"
}

@test "build: a path that CMake or make cannot take is refused before anything is built" {
    enter_copy
    for mark in '#' : ';' '[' "\\"; do
        mv "$PWD" "$scratch/week${mark}3"
        cd "$scratch/week${mark}3"
        capture make
        contains "$status $err" "$mark in a path"
        lacks "$err" "compiler identification"
    done
}

@test "build: cmake in the source folder stops before it overwrites the Makefile" {
    enter_copy
    capture cmake .
    equal "$status" 1
    contains "$err" "would overwrite the Makefile"
    cmp Makefile "$ROOT/Makefile"
}

@test "build: with no bats and no way to fetch it, the install line is shown" {
    mkdir tools
    for tool in bash dirname mkdir cat; do
        ln -s "$(command -v "$tool")" tools/
    done
    capture env PATH="$PWD/tools" GRUNDY_BUILD="$PWD" "$ROOT/scripts/make/find-bats.sh"
    equal "$status" 1
    contains "$err" "apt-get install bats"
}

@test "build: the bats of Debian 11, once fetched, runs from a folder with a space in its path" {
    needs dpkg-deb
    # A package with the one line of it that matters.
    mkdir -p tools package/{DEBIAN,usr/bin}
    printf '%s\n' 'Package: bats' 'Version: 1' 'Architecture: all' >package/DEBIAN/control
    # shellcheck disable=SC2016
    program package/usr/bin/bats-exec-file 'BATS_LIBEXEC=${0%/*}; $BATS_LIBEXEC/bats-exec-test'
    program package/usr/bin/bats-exec-test 'echo ran'
    ln -s bats-exec-file package/usr/bin/bats
    program tools/apt-get "cp '$PWD/bats_1.deb' ."
    dpkg-deb --build package bats_1.deb
    for tool in bash dirname mkdir cp dpkg-deb tar find sed; do
        ln -s "$(command -v "$tool")" tools/
    done
    fetched=$(PATH=$PWD/tools GRUNDY_BUILD="$PWD/a build" "$ROOT/scripts/make/find-bats.sh")
    equal "$("$fetched")" ran
}
