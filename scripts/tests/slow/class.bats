load ../helpers
load ../submissions

make_class() {
    mkdir -p class/later class/.hidden
    cards "" "" >"class/李 明.c"
    cards "" "" | sed 's/% 3/% 4/' | tee class/=1+1.c class/.hidden/old.c >class/later/z.cpp
    cards "" "oops" >class/broken.c
    head -c 1000001 /dev/zero >class/huge.c
    echo "not a program" >class/notes.txt
}

@test "class: one table, with equal failures together, and a broken file stops nothing" {
    needs c++
    make_class
    judge hdu1847 class
    equal "$status" 1
    equal "$(awk '{ print $1, $2 }' <<<"$out" | sed -n '2,6p' | xargs)" \
        "class/李 明.c class/=1+1.c WA class/later/z.cpp WA class/broken.c CE class/huge.c ERROR"
    contains "$out" "3  (2 files)"
    contains "$out" "over the limit"
    contains "$out" "5 in all: 2 WA"
    contains "$err" "5/5"
}

@test "class: nobody is dropped, and an IDE's folder is nobody" {
    mkdir -p class/{ann/{cmake-build-debug/CMakeFiles,docs},bo,cy,Debug,cmake-build-release} elsewhere
    echo 'print(' | tee class/{ann/main.py,cmake-build-release/id.py,bo/a.py.txt} elsewhere/a.py \
        class/ann/cmake-build-debug/CMakeFiles/id.c
    touch class/{di.zip,Debug/a.exe,ann/docs/a.pdf}
    ln -s ../elsewhere class/ed
    ln -s .. class/ann/up
    judge hdu1847 class --csv marks.csv
    equal "$(cut -d , -f 1,2 marks.csv | grep ^class | sort | xargs)" \
        "class/ann/main.py,CE class/bo,ERROR class/cy,ERROR class/ed/a.py,CE"
    contains "$out" "the folder holds no C, C++, Java or Python file"
    contains "$(grep ^class/ann <<<"$out")" "line 1: SyntaxError: "
    equal "$(sed -n 's|^passed over: class/||p' <<<"$out" | xargs)" \
        "Debug/a.exe ann/cmake-build-debug/ ann/docs/a.pdf ann/up/ bo/a.py.txt cmake-build-release/ di.zip"
    judge hdu1847 class/{bo,ed,cmake-build-release} --json
    contains "$err" "passed over: class/cmake-build-release/"
    contains "$out" '{"file": "class/bo",'
    contains "$err" "passed over: class/bo/a.py.txt"
    judge hdu1847 class/bo
    equal "$status$out" 2
    contains "$err" "passed over: class/bo/a.py.txt"
}

@test "class: the table shows the warnings of any verdict, and not how it was built" {
    cards '#include "stdafx.h"' "volatile char big[3000000]; for (n = 0; n < 3000000; n += 999) big[n] = 0;" >a.c
    cards "" 'freopen("in.txt", "r", stdin);' >file.c
    judge hdu1847 a.c file.c
    contains "$out" "1 AC, 1 WA"
    contains "$(grep '^file.c  *WA' <<<"$out")" "note: it calls freopen"
    contains "$out" "note: no judge has Visual Studio's stdafx.h"
    contains "$out" "note: it needs more than 1 MB of stack"
    lacks "$out" "was supplied"
}

@test "class: --save keeps apart the files whose names would be one" {
    mkdir b c
    printf '#!/bin/sh\nsed "s/^%s$/3/" | "%s"\n' 1 "$BIN/hdu1847" | tee c/main >b/main
    sed 's/\^1/^2/' b/main >b_main
    chmod +x b/main b_main c/main
    judge hdu1847 b/main b_main c/main --save saved
    equal "$(cd saved && cat {b%2Fmain,b_main,c_main}.in | xargs)" "1 2 1"
}

@test "class: the CSV keeps each name as text, and JSON has an object a line" {
    make_class
    cd class
    judge hdu1847 =1+1.c --csv ../marks.csv "李 明.c" --json --save ../saved
    equal "$("$PYTHON" -c 'import csv
print([(row[0], row[1], row[4]) for row in csv.reader(open("../marks.csv", encoding="utf-8-sig"))])')" \
        "[('file', 'verdict', 'failing input'), ('李 明.c', 'AC', ''), ('./=1+1.c', 'WA', '3')]"
    equal "$(cat ../saved/=1+1.c.{in,out})" $'3\nCici'
    equal "$("$PYTHON" -c 'import json, sys
print(*(each["file"] + " " + each["verdict"] for each in map(json.loads, sys.stdin)))' <<<"$out")" \
        "=1+1.c WA 李 明.c AC"

    add_test "=2+2.out" 1 2
    judge tests "$BIN/hdu1847" --csv ../marks.csv
    contains "$(cat ../marks.csv)" ",'=2+2.in,"

    judge hdu1847 --csv broken.c "李 明.c"
    equal "$status$out" 2
    grep -q oops broken.c
}

@test "class: the status is 0 only if all are AC, and a TLE is confirmed alone" {
    mkdir empty
    judge hdu1847 empty
    equal "$status$out" 2
    cards "" "if (access(\"$PWD/ran\", 0)) { fopen(\"$PWD/ran\", \"w\"); sleep(99); }" >slow-once.c
    judge hdu1847 slow-once.c "$BIN/hdu1847" --time-limit 0.2
    equal "$status" 0
    cards "" "for (;;);" >loop.c
    judge hdu1847 loop.c "$BIN/hdu1847" --time-limit 0.2
    contains "$out" "1 TLE"
}

@test "class: a precompiled bits/stdc++.h changes no verdict" {
    needs c++
    for name in a b; do
        cards "#include <bits/stdc++.h>" "" | tail -n +5 | expect "hdu1847/$name.cpp" AC
    done
    cards $'#include <bits/stdc++.h>\nint link[9];' "" | tail -n +5 | expect hdu1847/link.cpp AC
    cards "#include <bits/stdc++.h>" "std::vector<int> v(1); v.reserve(9); v[2] = 0;" | tail -n +5 |
        expect hdu1847/vector.cpp AC "line 2: an element that the container does not have"
    all_get_what_is_expected
}

@test "export: the tests are few and legal, and as a folder they give each wrong answer its WA" {
    has_32_bits || skip "this compiler cannot make 32-bit programs"
    for id in $(all_problems); do
        judge "$id" --export "tests/$id" --most 49
        count=$(find "tests/$id" -name '*.in' | grep -c .)
        equal "$status $out" "0 Wrote $count tests to tests/$id"
        [ "$count" -le 49 ]
        PYTHONPATH=$ROOT/scripts "$PYTHON" -c 'import pathlib, sys
from harness.problem import load_problem
problem = load_problem(sys.argv[1])
for path in pathlib.Path("tests", problem.id).glob("*.in"):
    assert problem.is_legal(problem.parse(path.read_text())), path' "$id"
        mkdir "$id"
        for file in "$ROOT/testdata/$id"/wrong/*.c; do
            head -n 1 "$file" | grep -q '^/\* WA' || continue
            "$CC" -O2 -w "${NARROW[@]}" "$file" -o "$id/${file##*/}.exe"
        done
        judge "tests/$id" "$id"/*.exe "$BIN/$id"
        count=$(find "$id" -name '*.exe' | grep -c .)
        equal "$id $(grep -c '\.exe  *WA ' <<<"$out") $(grep -c ' AC ' <<<"$out")" "$id $count 1"
    done
    judge hdu1847 --export tests/hdu1847
    equal "$status" 2
    contains "$err" "holds tests already"
}

@test "export: 100 tests unless --most says otherwise, and always the samples and the bounds" {
    judge cf832a --export usual
    equal "$out" "Wrote 100 tests to usual"
    judge cf832a --export none --most 0
    equal "$status$out" 2
    least=$(grep -oE 'at least [0-9]+' <<<"$err" | cut -d ' ' -f 3)
    judge cf832a --export few --most "$least"
    equal "$out" "Wrote $least tests to few"
    for input in "1 1" "10 4" "1000000000000000000 1" "999999999999999999 500000000000000000"; do
        grep -qx "$input" few/*.in
    done
}
