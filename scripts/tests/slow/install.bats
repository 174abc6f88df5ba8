load ../helpers

# Builds and runs a small project that gets grundy::sg by the CMake line $1.
use_from_outside() {
    mkdir outside
    printf '%s\n' 'cmake_minimum_required(VERSION 3.16)' 'project(outside C)' "$1" \
        'add_executable(outside main.c)' 'target_link_libraries(outside grundy::sg)' >outside/CMakeLists.txt
    printf '#include <sg.h>\nint main(void) { printf("%%d", (int)sg_sum(5, 3)); }\n' >outside/main.c
    cmake -S outside -B outside/build -DCMAKE_DISABLE_FIND_PACKAGE_Python3=ON "${@:2}"
    cmake --build outside/build
    equal "$(outside/build/outside)" 6
}

# judges_windows_code JUDGE: it needs the stand-ins, which are installed as sources.
judges_windows_code() {
    echo 'main() { __int64 n; while (scanf("%I64d", &n) == 1) puts(n % 3 ? "Kiki" : "Cici"); }' >"$scratch/old.c"
    capture "$1" hdu1847 "$scratch/old.c"
    contains "$status $out" "0 AC: "
}

# In a folder where the worked page has been run.
lesson_gives_right_marks() {
    [ "$(find tests/upload -name '*.in' | grep -c .)" -le 30 ]
    # Only the random batch has rows of 50.
    for n in 1 9 50; do
        sed "s/if (zeros <= k/if (n == $n) cout << \"draw\\\\n\"; else &/" solution.cpp | c++ -xc++ - -o "wrong-at-$n"
    done
    capture grundy-judge tests/upload wrong-at-{1,9,50} --reference solution.cpp
    contains "$out" "3 in all: 3 WA"
    echo stale >tests/small/000.out
    capture "$PYTHON" make_tests.py
    contains "$status $err" "1 tests/ exists"
    equal "$(cat tests/small/000.out)" stale
}

@test "package: it runs somewhere else, with the sources and the build gone" {
    needs c++
    enter_copy hdu1847 hdu3980
    make install PREFIX="$scratch/prefix"
    make package
    # The manual's way to uninstall.
    tr '\n' '\0' <build/install_manifest.txt | xargs -0 rm
    equal "$(cd ../prefix && find . ! -type d -o -name bin)" ./bin
    mkdir "../new home"
    tar -xzf build/grundy-*.tar.gz -C "../new home" --strip-components 1
    cd ..
    rm -rf "[a] copy"
    PATH="$PWD/new home/bin:$PATH"

    equal "$(echo 3 | hdu1847)" Cici
    contains "$(grundy why nim 1 2)" "take 1 from 2"
    code_block docs/your-game.md "/* half.c:" from-here >half.c
    contains "$(grundy guess half.c --to 500)" "g(2q + 1) = g(q)"
    capture grundy-judge hdu1847 "new home/share/grundy/testdata/hdu1847/wrong/counts-one-bits.c"
    contains "$out" "grundy why hdu1847 5"
    contains "$out" "To repeat: grundy-judge hdu1847"
    mkdir lesson
    GRUNDY_BUILD="$PWD/new home" PYTHONPATH="new home/share/grundy/scripts" "$PYTHON" -c 'from harness import ROOT, pages
page = ROOT / "docs/rules-to-marks.md"
assert "new home" in str(page)
assert pages.current_files(page, pages.Path("lesson"))[page] == page.read_text()'
    cd lesson
    lesson_gives_right_marks
    cd "$scratch"
    contains "$(grundy-judge hdu3980 "new home/share/grundy/submit/hdu3980.c")" "AC: "
    judges_windows_code "new home/bin/grundy-judge"
    use_from_outside 'find_package(grundy 1.0 REQUIRED)' -DCMAKE_PREFIX_PATH="$PWD/new home"
}

@test "install: it honours PREFIX and DESTDIR" {
    # Installing writes a manifest in the build folder, which must not replace that of a real install.
    cp -Rp "$GRUNDY_BUILD"/cmake_install.cmake .
    sed -i.old "s|$GRUNDY_BUILD/\${CMAKE_INSTALL_MANIFEST}|$PWD/manifest|" cmake_install.cmake
    make -C "$ROOT" --old-file=all install BUILD="$PWD" PREFIX=/opt/games DESTDIR="$PWD/a stage"
    ls manifest
    cd "a stage/opt/games"
    for id in $(all_problems); do
        ls "bin/$id" "share/grundy/submit/$id.c"
    done
    ls bin/grundy bin/grundy-judge include/grundy/{sg,judge_io}.h
    judges_windows_code bin/grundy-judge
    "$CC" -fsyntax-only share/grundy/problems/*/*.c
    PYTHONPATH=share/grundy/scripts "$PYTHON" -c 'from harness import ROOT, pages
assert "stage" in str(ROOT)
faults = [fault for page in ROOT.rglob("*.md") for fault in pages.broken_links(page)]
assert not faults, faults'
}

@test "FetchContent: a project gets the headers from a git URL, and builds nothing of ours" {
    needs git
    enter_copy hdu1847
    git init -q
    git add .
    git -c user.name=test -c user.email=test@example.invalid commit -qm "Copy the tree"
    cd ..
    mv "[a] copy" origin
    use_from_outside "include(FetchContent)
        FetchContent_Declare(grundy GIT_REPOSITORY file://$PWD/origin GIT_TAG $(git -C origin rev-parse HEAD))
        FetchContent_MakeAvailable(grundy)"
    empty "$(find outside/build/_deps/grundy-build -name '*.o')"
}
