load ../helpers
load ../submissions

# Problem 1 of docs/practice.md on several heaps, with $1 as a heap's value.
prime_powers() {
    printf '#include <stdio.h>\nint main(void) { int heap, total = 0; volatile char seen[97];\n'
    printf 'while (scanf("%%d", &heap) == 1) total ^= (%s);\n' "$1"
    printf 'puts(total ? "First" : "Second"); return 0; }\n'
}

@test "folder: a class is marked on a practice game, by a reference that knows only the rules" {
    cat >rules.py <<'PYTHON'
primes = [p for p in range(2, 100) if all(p % d for d in range(2, p))]
takes = {p**k for p in primes for k in range(7)}
values, total = [], 0
for heap in range(100):
    values.append(min(set(range(100)) - {values[heap - take] for take in takes if take <= heap}))
for heap in input().split():
    total ^= values[int(heap)]
print("First" if total else "Second")
PYTHON
    add_test sample.out '6\n' 'Second\n'
    add_test secret/1.out '97 1 30 12\n'
    add_test secret/2.out '7 8\n'
    add_test secret/3.out '4 12\n'
    mkdir -p class/{ann,bo,cy,di,ed}
    prime_powers 'heap % 6' >class/ann/a.c
    prime_powers 'heap % 6 != 0' >class/bo/a.c
    prime_powers 'seen[heap] = 1, heap % 6' >class/cy/a.c
    echo 'print("First" if sum(map(int, input().split())) % 6 else "Second")' >class/di/a.py
    touch class/ed/a.zip
    judge tests class --reference rules.py --csv marks.csv
    equal "$status $(grep ^class marks.csv | cut -d , -f 1,2,5 | grep -v ERROR | xargs)" \
        "1 class/ann/a.c,AC, class/cy/a.c,AC, class/di/a.py,WA,secret/1.in class/bo/a.c,WA,secret/2.in"
    contains "$(grep ^class/cy <<<"$out")" "line 3: index 97 out of bounds"
    contains "$(grep ^class/ed <<<"$out")" ERROR
}

@test "folder: the smallest failing test is named, with the first word that differs" {
    add_test 1.out 'a b c wrong\n' 'a b c right\n'
    add_test deep/er/2.ans 'a Right\n' 'a right\n'
    add_test 3.OUT 'a  b' '\xef\xbb\xbfa\r\n\r\nb \r\n'
    add_test 4.out '' '\n'
    add_test __MACOSX/._1.out x
    program echo cat
    gets WA tests/ echo --memory-limit 64
    contains "$out" $'test: deep/er/2.in\ninput:\n    a Right\n'
    contains "$out" '"right" against "Right" at word 2'
    equal "${out##* tests/ }" "echo --memory-limit 64"
    judge tests echo --json
    equal "$(field test) $(field cases)" "deep/er/2.in 2"
}

@test "folder: a text input loses its BOM, CRs and no-break spaces, however it was saved, and for the reference too" {
    add_test 1.out '\xef\xbb\xbf7\r\n\r\n8\r\n' '37 0a 0a 38 0a'
    add_test 2.out '\xff\xfe7\x00\r\x00\n\x00' '\xff\xfe3\x007\x00 \x000\x00a\x00'
    add_test 3.out '\xfe\xff\x007\x00\n' '37 0a\r\n\x1a'
    add_test 4.out '\xb2\xa9\r\n\x1a' 'b2 a9 0a\xc2\xa0\n'
    add_test 5.out '7\r\r\n8\r\r\n' '37 0a 38 0a\r\r\n'
    add_test 6.out '7\xc2\xa08\n' '37 20\xa038 0a'
    add_test 7.out '7\xa0 8\n' '37 20 20 38 0a'
    program dump 'od -An -tx1'
    program marked "printf '\\357\\273\\277'; od -An -tx1"
    gets AC tests marked --reference dump
    equal "$(grep note: <<<"$out")" "note: found 7 tests in tests"
}

@test "folder: a binary input reaches the program, and --save, byte for byte" {
    add_test 1.out '\xef\xbb\xbf\xff\x00 1\r\n\x1b\x1a' 'ef bb bf ff 00 20 31 0d 0a 1b 1a'
    program dump 'od -An -tx1'
    gets AC tests dump
    contains "$out" "tests/1.in is not text, so it was used byte for byte"
    add_test 1.out '\xff\x00\r\n\x1b' '\xb2\xa9\n'
    gets WA tests dump --save saved --csv marks.csv
    lacks "$out" $'\x1b'
    cmp tests/1.in saved/tests.in
    cmp tests/1.out saved/tests.out
    program gbk "printf '\\262\\251'"
    gets AC tests gbk
}

@test "folder: one number in two spellings is named" {
    add_test 1.out '0.5\n' '0.500000\n'
    program echo cat
    program other 'echo 0.6'
    gets WA tests echo
    contains "$out" "numbers are compared as text"
    gets WA tests other
    lacks "$out" "compared as text"
}

@test "folder: a source and its answer in GBK agree" {
    add_test 1.out 1 '\xcf\xc8\xca\xd6\r\n'
    printf '#include <stdio.h>\nint main(void) { puts("\xcf\xc8\xca\xd6"); }' >right.c
    printf '#include <stdio.h>\nint main(void) { puts("\xcf\xe8\xca\xd6"); }' >wrong.c
    gets AC tests right.c
    gets WA tests wrong.c
}

@test "folder: a long input gets no more time, nor does a long case under --time-limit" {
    mkdir tests
    head -c 12000000 /dev/zero | tr '\0' 7 >tests/1.in
    echo ok >tests/1.out
    echo '#include <stdio.h>
          #include <time.h>
          int main(void) { while (clock() < CLOCKS_PER_SEC * 0.4); puts("ok"); }' | "$CC" -x c - -o burn
    gets TLE tests burn --time-limit 0.2
    # The largest input of hdu3032 has 10 MB, which earns three times the limit.
    program late "cat >input; [ \$(wc -c <input) -lt 9000000 ] || '$PWD/burn' >/dev/null; '$BIN/hdu3032' <input"
    gets TLE hdu3032 late --time-limit 0.3 --no-shrink
}

@test "folder: with --json, the judge's memory does not grow with the class" {
    mkdir tests
    head -c 10000000 /dev/zero | tr '\0' 7 >tests/1.in
    echo ok >tests/1.out
    for student in {1..20}; do program "student$student" true; done
    # One copy of the input for each student would take all of this.
    ending=$("$GRUNDY_BUILD/libexec/grundy-limit" 60 200000 300000000 /dev/null reports errors \
        "$PYTHON" "$ROOT/scripts/judge.py" tests student* --json)
    equal "${ending:0:7}$(grep -c '"verdict": "WA"' reports)" "none 1 20"
}

@test "folder: an input with only blank lines is named, and still judged" {
    add_test 1.out '\r\n\r\n' 1
    add_test 2.out 1 1
    program one 'echo 1'
    gets AC tests one
    equal "$(grep empty <<<"$out")" "note: tests/1.in is empty"
}

@test "folder: --export numbers the tests, says which is which, and gives the reference's answers" {
    add_test large/won.out 'cdefghij\n'
    add_test small.out '\xef\xbb\xbfab\r\n'
    add_test nothing.out ''
    program upper 'tr a-z A-Z'
    judge tests --reference upper --export ready
    equal "$status $out" $'0 1.in is nothing.in\n2.in is small.in\n3.in is large/won.in\nWrote 3 tests to ready'
    equal "$(cat ready/{1,2,3}.{in,out})" $'\nab\nAB\ncdefghij\nCDEFGHIJ'
    gets AC ready upper
    refuses "holds tests already" tests --reference upper --export ready
}

@test "folder: the limits are 2 s and 256 MB, unless options move them" {
    add_test 1.out 200 full
    echo '#include <stdio.h>
          static volatile char big[300 << 20];
          int main(void) { int n; scanf("%d", &n); for (n <<= 20; n > 0; n -= 4096) big[n] = 1; puts("full"); }' |
        "$CC" -w -x c - -o hungry
    gets AC tests hungry
    gets MLE tests hungry --memory-limit 100 --reference hungry
    add_test 1.out 270 full
    gets MLE tests hungry
    # A program may sleep for twice the limit and half a second, and a reference has ten times the limit.
    program slow 'sleep 0.9; echo full'
    gets TLE tests slow --time-limit 0.1 --reference slow
    equal "$(PYTHONPATH=$ROOT/scripts "$PYTHON" -c 'from harness.problem import Task; print(Task.seconds)')" 2
    echo 'print(len(b"x" * 10**8 * 2))' >big.py
    gets WA hdu1847 big.py --memory-limit 200 --no-shrink
}

@test "folder: a reference's long has 64 bits, even where a student's must have 32" {
    has_32_bits || skip "this compiler cannot make 32-bit programs"
    add_test 1.out '2147483648 1\n'
    file=$ROOT/testdata/cf832a/wrong/long-is-32-bits.c
    gets WA tests "$file" --reference "$file" --bits 32
    contains "$out" $'expected:\n    NO'
    contains "$out" "Only a 32-bit compiler"
    lacks "$out" " judge"
    contains "${out##*To repeat:}" " --bits 32"
    gets AC tests "$file" --reference "$file" --bits 64
}

@test "folder: under --bits 32, the table and the CSV name --bits 64 where it mends a WA, RE or TLE" {
    has_32_bits || skip "this compiler cannot make 32-bit programs"
    add_test 1.out 1 Kiki
    mkdir class
    cards "" "if (sizeof &n == 4) return 0;" >class/wrong.c
    cards "" "if (sizeof &n == 4) abort();" >class/crash.c
    cards "" "while (sizeof &n == 4);" >class/loop.c
    cards "" "return 0;" >class/either.c
    judge tests class --bits 32 --time-limit 0.1 --csv marks.csv
    equal "$(grep -e '--bits 64' <<<"$out" | awk '{ print $1, $2 }' | sort | xargs)" \
        "class/crash.c RE class/loop.c TLE class/wrong.c WA"
    equal "$(grep -c -e 'try --bits 64' marks.csv)" 3
}

@test "folder: tests that cannot be trusted judge nobody, and the file is named" {
    program echo cat
    program student "touch '$PWD/judged'"
    mkdir tests
    refuses "tests holds no tests" tests student
    refuses "week3/ is not a folder" week3/ student
    add_test a/1.out 1 1
    add_test a/2.out 22
    refuses "tests/a/2.in has no 2.out or 2.ans" tests student
    add_test a/2.out 22 23
    refuses 'tests/a/2.out and the reference echo differ on tests/a/2.in: "23" against "22"' \
        tests student echo --reference echo
    add_test a/2.ans 22 22
    refuses "tests/a/2.ans and tests/a/2.out differ" tests student
    rm tests/a/*.{out,ans}
    program picky 'grep 1 || exit 3'
    refuses "on tests/a/2.in, the reference picky ended with status 3" tests student --reference picky
    program asleep 'sleep 99'
    refuses "the reference asleep passed its time limit" tests student --reference asleep --time-limit 0.01
    program silent true
    refuses "every answer in tests is empty: the reference silent" tests student --reference silent
    echo 'print(' >broken.py
    refuses "the reference broken.py does not compile" tests student --reference broken.py
    refuses "the reference tests is not a file" tests student --reference tests
    printf '\r\n' | tee tests/a/1.out >tests/a/2.out
    refuses "every answer in tests is empty" tests student
    [ ! -e judged ]
}

@test "folder: an id wins over a folder of its name" {
    add_test 1.out 3 Kiki
    mv tests hdu1847
    gets AC hdu1847 "$BIN/hdu1847"
    gets WA hdu1847/ "$BIN/hdu1847"
    refuses "--reference needs a folder" hdu1847 "$BIN/hdu1847" --reference "$BIN/hdu1847"
    refuses "--most needs a problem's id" hdu1847/ --export more --most 9
}
