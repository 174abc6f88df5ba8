load ../helpers

@test "verify: it catches mistakes that the stored cases miss" {
    enter_copy cf832a hdu1847 hdu3537 hdu5011
    sed -i.old 's/return cards % 3;/return cards % 3 + (cards == 777);/' problems/hdu1847/solution.c
    sed -i.old 's/return beads;/return beads \& ~(1 << 19);/' problems/hdu5011/solution.c
    capture make verify P=hdu1847
    equal "$status" 2
    contains "$out" $'FAILED  WA against the search, on case 777:\n    777'
    capture make verify P=hdu5011
    contains "$out" "FAILED  WA against a construction"
    sed -i.old 's/per_turn % 2 == 1/per_turn % 4 == 1/' problems/cf832a/submit.c
    capture make verify P=cf832a
    contains "$out" "from submit.c"
    sed -i.old 's|while (top_bit <= wanted / 2|& \&\& top_bit < 65536|' problems/hdu3537/strategy.c
    capture make verify P=hdu3537
    contains "$out" "by the theorem the outcome changes after: flip"
}

@test "pages: stale output, a stale picture and a broken link are caught, and the first two mended" {
    enter_copy hdu1847 hdu5754
    sed -i.old 's/^period 3, preperiod 0/period 4, preperiod 0/' problems/hdu1847/README.md
    echo >>problems/hdu5754/queen.svg
    # These are the slowest pages to run, and one link is all that is wanted of them.
    echo '[a link](nowhere.md)' | tee README.md docs/*.md
    make
    capture env PYTHONPATH=scripts "$PYTHON" -m harness.pages
    equal "$status" 1
    contains "$err" "problems/hdu1847/README.md is out of date"
    contains "$err" "queen.svg is out of date"
    contains "$err" "broken link to nowhere.md"
    sed -i.old 's/n <= 1000/n <= 2000/; s/1 s, 32 MB/2 s, 32 MB/' problems/hdu1847/README.md
    capture env PYTHONPATH=scripts "$PYTHON" -m harness.page_limits
    contains "$err" "should read: 1 s, 32 MB"
    contains "$err" "has the bounds [2000]"
    mv problems/hdu1847/README.md{.old,}
    capture make pages
    for id in hdu1847 hdu5754; do
        diff -r -x '*.old' "problems/$id" "$ROOT/problems/$id"
    done
}

@test "portability: a missing compiler is skipped, and that fails under STRICT" {
    mkdir tools
    printf '#!/bin/sh\nexit 127\n' >tools/tcc
    chmod +x tools/tcc
    # Wine takes seconds to start, so it is left out too.
    cp tools/{tcc,x86_64-w64-mingw32-gcc}
    echo '#!/bin/sh' >tools/wine64
    chmod +x tools/wine64
    capture env PATH="$PWD/tools:$PATH" P=cf832a STRICT=1 "$ROOT/scripts/make/portability.sh"
    equal "$status" 1
    contains "$out" "skipped tcc"
    lacks "$out" FAILED
}

@test "bench: it prints a row, and stops at a wrong answer" {
    one_round='from harness import bench; bench.ROUNDS = bench.GROWN_ROUNDS = 1; bench.main()'
    contains "$(PYTHONPATH=$ROOT/scripts "$PYTHON" -c "$one_round" cf1369f)" "| cf1369f | 10^5 rounds"
    mkdir bin
    ln -s "$GRUNDY_BUILD/libexec" .
    cp "$GRUNDY_BUILD/libexec/empty" bin/cf832a
    GRUNDY_BUILD=$PWD capture harness bench cf832a
    equal "$status" 1
    contains "$err" "wrong answer"
}

@test "bench: it races sg.h, and stops where the tables differ" {
    race='from harness import bench_sg as b; b.ROUNDS = 1; b.JOBS = b.JOBS[3:4]; b.print_tables()'
    PYTHONPATH=$ROOT/scripts "$PYTHON" -c "$race" | grep -E 'Nim to 4,000 +\| [0-9]+\.[0-9]{2} '
    enter_copy
    sed -i.old 's/return value;/return value + 1;/' common/sg.h
    PYTHONPATH=scripts GRUNDY_BUILD=${BIN%/bin} capture "$PYTHON" -c "$race"
    equal "$status" 1
    contains "$err" "SG_H gave a wrong answer"
}

# The period is from Achim Flammenkamp's table.
@test "period: a long table proves 0.376, and the budget ends the search for 0.6" {
    contains "$("$BIN/grundy" period octal:0.376 --to 5000000)" "period 4, preperiod 2268248, proved"
    contains "$("$BIN/grundy" period octal:0.6)" "no period up to"
}

@test "grundy: its tests pass under AddressSanitizer and UBSan" {
    cmake -S "$ROOT" -B build -DCMAKE_BUILD_TYPE=None \
        -DCMAKE_C_FLAGS="-O1 -fsanitize=address,undefined -fno-sanitize-recover=all"
    cmake --build build --parallel 4 --target grundy best-play-test splits-test
    # The solvers keep their memory until the program ends.
    GRUNDY_BUILD=$PWD/build ASAN_OPTIONS=detect_leaks=0:exitcode=99 UBSAN_OPTIONS=exitcode=99 \
        "$BATS_ROOT/bin/bats" "$ROOT"/scripts/tests/tools/{advice,why,play,table,period,usage}.bats
}
