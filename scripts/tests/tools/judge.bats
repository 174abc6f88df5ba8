# The judge's quickest tests. The others are in slow/.
load ../helpers
load ../submissions

@test "judge: the reference must agree with both stored answers" {
    add_test 1.out 1 2
    add_test 1.ans 1 2
    program echo cat
    refuses "tests/1.ans and the reference echo differ" tests echo --reference echo
}

@test "judge: the command to repeat a run has each option that bears on the verdict" {
    add_test 1.out 1 1
    program echo cat
    program silent true
    options=(--reference echo --time-limit 0.5 --memory-limit 64 --ignore-case --bits 64 --no-shrink)
    gets WA tests silent "${options[@]}"
    equal "${out##*judge.py }" "tests silent ${options[*]}"
}

# put FILE TEXT
put() {
    mkdir -p "$(dirname "$1")"
    printf '%b' "$2" >"$1"
}

@test "judge: tests are taken as contests lay them out, all together" {
    count=0
    for pair in 1.in:1.out 2.IN:2.Ans 3.in:3.sol igra.in.1a:igra.out.1a 4.in.txt:4.out.txt input.txt:output.txt \
        input/input0.txt:output/output0.txt in/01.in:out/01.out polygon/01:polygon/01.a \
        built-in/Input7.txt:built-in/Output7.txt; do
        count=$((count + 1))
        put "tests/${pair%:*}" $count
        put "tests/${pair#*:}" $count
    done
    program echo cat
    gets AC tests echo
    contains "$out" "10 cases"
    lacks "$out" "passed over"
    program other 'sed s/9/0/'
    gets WA tests other
    contains "$out" "test: polygon/01"
}

@test "judge: what is no test is passed over, and named briefly" {
    add_test 1.out 1 1
    for pair in input.tex:output.tex input.py:output.py 1.in.bak:1.out.bak in.zip:out.zip \
        valid_output/1.in:valid_output/1.ans files/checker-tests/01:files/checker-tests/01.a; do
        put "tests/${pair%:*}" 2
        put "tests/${pair#*:}" 3
    done
    put tests/invalid_input/1.in 2
    put tests/input9.txt 2
    touch tests/{1..5}.desc
    cp "$BIN/hdu1847" tests/a.out
    program echo cat
    judge tests echo "$PWD/echo"
    equal "$status $(sed -n 's|^passed over: tests/||p' <<<"$out" | LC_ALL=C sort | paste -sd ' ' -)" \
        "0 *.desc (5 files, such as 1.desc) 1.in.bak 1.out.bak a.out files/ in.zip input.py input.tex input9.txt \
invalid_input/ out.zip output.py output.tex valid_output/"
}

@test "judge: an answer with no input, or with no bytes, judges nobody" {
    add_test 1.out 1 1
    program echo cat
    put tests/2.ans 2
    refuses "tests/2.ans has no input; add 2.in" tests echo
    for nothing in '' '\xef\xbb\xbf'; do
        add_test 2.ans 2 "$nothing"
        refuses "tests/2.ans is empty; write its answer" tests echo
    done
    program ones 'grep 1 || true'
    gets AC tests ones --reference ones
    add_test 2.ans 2 '\r\n'
    gets AC tests ones
    add_test 2.ans 2 ''
    gets WA tests echo --reference ones --save saved
    gets AC tests ones --reference ones
    equal "$(wc -c <saved/tests.out | xargs)" 1
}

@test "judge: an input that has lost its bytes judges nobody" {
    program count 'grep -c 1 || true'
    add_test 2.out '' 0
    gets AC tests count
    add_test 1.out 1 1
    refuses "tests/2.in is empty, but its answer and other inputs are not" tests count
    gets AC tests count --reference count
    add_test 2.out '' '\n'
    program echo cat
    gets AC tests echo
}

@test "judge: no option writes over a file of the coach's, or among the tests in use" {
    add_test 1.out 1 1
    ln -s tests link
    program student "touch '$PWD/judged'"
    for place in tests tests/new link/new; do
        refuses "would add to the tests in tests" tests student --save $place
    done
    refuses "would add to the tests" tests --export tests/ready
    refuses "would add to the tests" tests student --csv tests/2.in
    refuses "would add to the tests" hdu1847 student --save "$ROOT/testdata/hdu1847"
    refuses "student is not one" tests student --save student/new
    printf 'PK\3\4' >marks.xlsx
    echo 'file,verdict,my remarks' >marks.csv
    for file in marks.xlsx marks.csv tests/1.out; do
        refuses "would write over $file" tests student --csv $file
    done
    [ ! -e judged ]
    equal "$(cat tests/*)" 11
}

@test "judge: --save keeps out of a folder in which linked tests stand" {
    add_test 1.out 1 1
    mkdir linked
    ln -s ../tests/1.{in,out} linked
    program silent true
    refuses "would add to the tests in linked" linked silent --save tests
}

@test "judge: an answer's path differs from its input's only where that says in" {
    add_test 1.out 1 1
    put tests/in/a-out.txt 2
    put tests/out/a-ans.txt 3
    program echo cat
    gets AC tests echo
}

@test "judge: a run that ends just past its limit is too slow" {
    # /proc counts in hundredths of a second, so only the total at the end shows this.
    echo '#include <time.h>
          int main(void) { while (clock() < CLOCKS_PER_SEC * 0.007); }' | "$CC" -x c - -o brief
    equal "$("$GRUNDY_BUILD/libexec/grundy-limit" 0.006 100000 0 /dev/null out err ./brief | cut -d ' ' -f 1)" time
}

@test "judge: one command may run twice, and --save keeps an older test under another name" {
    add_test 1.out 1 1
    program silent true
    put saved/tests.in mine
    put saved/tests.ans "my answer"
    judge tests silent --save saved --csv marks.csv
    contains "$status $err" "1 note: the older saved/tests.in is kept as tests.old-1.in"
    gets WA tests silent --save saved --csv marks.csv
    equal "$(grep '' saved/* | xargs)" \
        "saved/tests.in:1 saved/tests.old-1.ans:my answer saved/tests.old-1.in:mine saved/tests.out:1"
    add_test 1.out 2 2
    judge tests silent --save saved
    equal "$(grep '' saved/*.in | xargs)" "saved/tests.in:2 saved/tests.old-1.in:mine saved/tests.old-2.in:1"
}

@test "judge: a difference past the first lines, or far along one, is shown where it is" {
    add_test 1.out "$(seq 100000 130000)" "$(seq 100000 130000)"
    program late 'sed s/129000/oops/'
    gets WA tests late
    contains "$out" $'expected:\n    28998 | 128997\\n\n'
    contains "$out" $'    29001 | 129000\\n\n'
    contains "$out" $'    29001 | oops\\n\n'
    program short 'head -n 20'
    gets WA tests short
    contains "$out" $'    20 | 100019\\n\n    (the end)\n'
    program wide 'sed s/100500/oops/ | tr "\n" " "'
    gets WA tests wide
    contains "$out" "100498 100499 oops 100501"
    program spaced "'$BIN/hdu1847' | sed '30s/\$/ /'"
    gets PE hdu1847 spaced --no-shrink
    contains "$out" '30 | Cici \n'
}

@test "judge: --ignore-case takes Yes for YES, and is named when that is the only difference" {
    add_test 1.out 'Yes No' 'YES NO'
    program echo cat
    program wrong 'echo Yes Yes'
    judge tests echo wrong
    equal "$(grep -e --ignore-case <<<"$out" | cut -d ' ' -f 1)" echo
    gets AC tests echo --ignore-case
    gets WA tests wrong --ignore-case
    contains "$out" '"NO" against "Yes" at word 2'
    refuses "add --ignore-case" tests wrong --reference echo
    gets AC tests echo --reference echo --ignore-case
    refuses "--ignore-case needs a folder" hdu1847 echo --ignore-case
}

@test "judge: a Python environment and node_modules are not homework" {
    add_test 1.out 1 1
    for file in {ann,bo}/main.py ann/env/lib/a.py bo/lib/a.py bo/node_modules/a/b.py mine/bin/a.py; do
        put "class/$file" 'print(1)'
    done
    touch class/{ann/env,bo,mine}/pyvenv.cfg
    judge tests class
    equal "$status $(grep ^class <<<"$out" | cut -d ' ' -f 1 | xargs)" "0 class/ann/main.py class/bo/main.py"
    contains "$out" "passed over: class/ann/env/"
}
