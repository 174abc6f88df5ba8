# The judge fails no program for a choice of its own.
load ../helpers
load ../submissions

# Each is 0 once the judge has made the other choice.
NEEDS_64='(sizeof &n == 4)'
NEEDS_O2='!IS_OPTIMISED'
# It is 0 if the file's own function runs, and not the built-in one.
NEEDS_OWN_Y1='(y1(1) < 0)'
OWN_Y1='double y1(double x) { return x; }'
# With no `return`, these are built at -O0 first.
TELLS_OPTIMISED='int unused(void) {}
#ifdef __OPTIMIZE__
#define IS_OPTIMISED 1
#else
#define IS_OPTIMISED 0
#endif'
SLOW_UNOPTIMISED='int idle(void) {
#ifndef __OPTIMIZE__
for (;;);
#endif
}'

row_of() {
    grep "^class/$1 " <<<"$out" | tr -s ' '
}

@test "choices: a build that passes by another choice is AC, and the table names just that choice" {
    needs c++
    has_32_bits || skip "this compiler cannot make 32-bit programs"
    counting_tests
    mkdir class
    echoes "" n >class/right.c
    echoes "" "n + $NEEDS_64" >class/wide.c
    echoes "" "n + !$NEEDS_64" >class/narrow.c
    echoes "$SLOW_UNOPTIMISED" "idle(), n" >class/fast.cpp
    echoes "$SLOW_UNOPTIMISED" "idle(), n + $NEEDS_64" >class/both.cpp
    judge tests class --time-limit 0.1
    equal "$status ${out##*$'\n'}" "0 5 in all: 5 AC"
    lacks "$(row_of right.c)$(row_of narrow.c)" note
    contains "$(row_of wide.c)" "it needs 64 bits; with 32 bits it gets WA on 1.in"
    contains "$(row_of fast.cpp)" "it needs -O2; with -O0 it gets TLE on 1.in"
    contains "$(row_of both.cpp)" "it needs 64 bits and -O2;"
    gets WA tests class/wide.c --bits 32
}

@test "choices: one build must pass all the tests, and the failure shown is the program's own" {
    needs c++
    has_32_bits || skip "this compiler cannot make 32-bit programs"
    counting_tests
    echoes "long unused;" "n + (n == 1 ? !$NEEDS_64 : $NEEDS_64)" >halves.c
    gets WA tests halves.c
    contains "$out" "With 64 bits it gets WA on 1.in."
    lacks "$out" --bits
    echoes "" "n == 22 ? 7 : n + $NEEDS_64" >later-test.c
    echoes "" "n == 22 ? 7 : n + (n == 2) * $NEEDS_64" >later-word.c
    echoes "$SLOW_UNOPTIMISED" "n > 1 ? idle() : 0, n == 22 ? 7 : n" >slow.cpp
    echoes "" "n > 1 && !$NEEDS_64 ? abort() : (void)0, n == 22 ? 7 : n" >crashes-at-64.c
    for file in later-test.c later-word.c slow.cpp crashes-at-64.c; do
        gets WA tests $file --time-limit 0.1
        contains "$file $out" '"22" against "7" at word 2'
    done
    echoes "" "n == 22 && !$NEEDS_64 ? abort() : (void)0, n + $NEEDS_64" >crash.c
    gets RE tests crash.c
    contains "$out" "This is the build with 64 bits"
}

@test "choices: of two ways that get as far, one that ran to its end is shown, and else the earlier" {
    has_32_bits || skip "this compiler cannot make 32-bit programs"
    counting_tests
    echoes "" "$NEEDS_64 ? abort() : (void)0, 7" >ends-at-64.c
    gets WA tests ends-at-64.c
    echoes "" "$NEEDS_64 ? 32 : 64" >level.c
    gets WA tests level.c
    contains "$out" '"1" against "32"'
    # What it printed before the limit does not count.
    echoes 'int spin(void) { puts("1"); fflush(stdout); for (;;); }' "$NEEDS_64 ? abort() : (void)0, spin()" >spins.c
    gets RE tests spins.c --time-limit 0.1
    contains "$out" "With 64 bits it gets TLE on 1.in."
}

@test "choices: where 32 bits must pass, another gcc builds them if the chosen one cannot" {
    has_32_bits || skip "this compiler cannot make 32-bit programs"
    counting_tests
    # shellcheck disable=SC2016
    program only-64 'case "$*" in *-m32*) exit 1 ;; esac; exec cc "$@"'
    echoes "" "n + $NEEDS_64" >wide.c
    CC=$PWD/only-64 gets WA tests wide.c --bits 32
    CC=$PWD/only-64 gets AC tests wide.c
}

@test "choices: on our problems too, and an input is shrunk only while every build fails it" {
    needs c++
    cards "$TELLS_OPTIMISED" "if ($NEEDS_O2) return 0;" >optimised.cpp
    gets AC hdu1847 optimised.cpp
    # The two builds fail the sample alike, at its 3.
    cards "$TELLS_OPTIMISED" "" | sed "s/puts(/&n == 3 || (n == 2 \&\& $NEEDS_O2) ? \"none\" : /" >wrong.cpp
    judge hdu1847 wrong.cpp --json
    equal "$(field verdict) $(field input)" "WA 3"
}

@test "choices: a function that a C file defines is the one that runs, however it is written" {
    counting_tests
    mkdir class
    echoes "$OWN_Y1" "({ typeof(n) same = n; same; }) + $NEEDS_OWN_Y1" >class/gnu.c
    echoes $'#include <math.h>\ntypedef double Real; Real y1(x) Real x; { return x; }' "n + $NEEDS_OWN_Y1" >class/old-style.c
    echoes $'#define SAME(name) double name(double x) { return x; }\nSAME(y1)' "n + $NEEDS_OWN_Y1" >class/macro.c
    echo "$OWN_Y1" >class/own.h
    echoes $'#include <conio.h>\n#include "own.h"' "n + $NEEDS_OWN_Y1" >class/header.c
    judge tests class
    equal "${out##*$'\n'}" "4 in all: 4 AC"
    lacks "$out" "it needs"
    gets AC tests class/gnu.c --sanitize
}

@test "choices: the thousands of functions in a system header are not the file's own" {
    "$CC" -include immintrin.h -fsyntax-only -x c /dev/null || skip "this system has no immintrin.h"
    counting_tests
    echoes $'#include <immintrin.h>\n'"$OWN_Y1" "n + $NEEDS_OWN_Y1" >vectors.c
    gets AC tests vectors.c
}

@test "choices: a reference's own function always wins over gcc's, in C++ too" {
    needs c++
    add_test 1.out '1\n'
    echoes "$OWN_Y1" "n + $NEEDS_OWN_Y1" >reference.c
    echoes "#include <math.h>" "n + $NEEDS_OWN_Y1" >reference.cpp
    echo "$OWN_Y1" >>reference.cpp
    program echo cat
    gets AC tests echo --reference reference.c
    gets AC tests echo --reference reference.cpp
}

@test "choices: a wrong C file is run once more, and only on the test that it failed" {
    has_32_bits || skip "this compiler cannot make 32-bit programs"
    counting_tests
    echoes '__attribute__((constructor)) void count(void) { fputs("x", fopen("'"$PWD"'/runs", "a")); }' 1 >wrong.c
    gets WA tests wrong.c
    # Two tests, the second again at 64 bits, and again under the sanitizers.
    equal "$(cat runs)" xxxx
}

@test "choices: C++ that compiles only when it is optimised is no CE" {
    needs c++
    counting_tests
    echoes 'struct box { static const int zero = 0; }; int at(const int &x) { if (x < 9) return x; }' \
        "n + at(box::zero)" >a.cpp
    gets AC tests a.cpp
}

@test "choices: the inputs may pass with their added line ends or as saved, and --save keeps that end" {
    add_test 1.out '1' 1
    add_test 2.out '2\n22' '2 22'
    mkdir class
    reader="import sys; numbers = [int(line) for line in sys.stdin.read().split(chr(10))]"
    echo "$reader; print(*numbers)" >class/split.py
    program class/reads "while read -r line; do echo \$line; done"
    judge tests class/split.py class/reads
    equal "$status" 0
    contains "$(row_of split.py)" "it passes 1.in only as it was saved"
    lacks "$(row_of reads)" note

    echo "$reader; print(7)" >wrong.py
    gets WA tests wrong.py --save saved
    contains "$out" "This run had the input as it was saved"
    equal "$(od -An -tx1 saved/tests.in | xargs)" "31 0a"
    echo "$reader; print(1); print(numbers[9]) if numbers[1:] else 0" >crash.py
    gets RE tests crash.py
    contains "$out" IndexError
    echo "$reader; print(1); __import__('time').sleep(9 * (len(numbers) - 1))" >slow.py
    gets TLE tests slow.py --time-limit 0.1
    program waits 'read -r line || sleep 9; echo 7'
    gets WA tests waits --time-limit 0.1

    add_test 2.out '2\n22\n' '2 22'
    gets RE tests class/split.py
}

@test "choices: one form must pass all the tests, and no test is run twice in the same form" {
    add_test 1.out 'a' 1
    add_test 2.out 'bb' 3
    program counts 'wc -c'
    gets WA tests counts
    contains "$out" "With a last line end added it gets WA on 1.in."
    # An input that has its line end keeps it in both forms.
    add_test 1.out 'a\n' 2
    add_test 2.out 'bb' 2
    gets AC tests counts
    program right-next-time "[ -e '$PWD/ran' ] && wc -c; touch '$PWD/ran'"
    gets WA tests right-next-time
}

@test "choices: the sanitizers get the inputs in the form that was judged" {
    add_test 1.out '1' 1
    # reads_bytes STATEMENT: a program that gives up at a line end, and else prints 1 after the statement.
    reads_bytes() {
        echo '#include <stdio.h>
            int main(void) { volatile int c, big = 2147483647;
            while ((c = getchar()) != EOF) if (c == 10) return 0;
            '"$1"'; puts("1"); return 0; }'
    }
    reads_bytes 'big = big + 1' >passes.c
    gets AC tests passes.c
    contains "$out" "signed integer overflow"
    reads_bytes 'big = big + 1; puts("1")' >fails.c
    gets WA tests fails.c
    contains "$out" "The sanitizers report line 4: signed integer overflow"
}

@test "choices: a reference that the added line end would spoil is refused" {
    add_test 1.out '5\n6'
    program echo cat
    cat >feof.c <<'C'
#include <stdio.h>
int main(void) { int n; while (!feof(stdin)) { scanf("%d", &n); printf("%d\n", n); } }
C
    refuses "tests/1.in has no last line end" tests echo --reference feof.c
    contains "$(xargs <<<"$err")" "added: 5 6 6 as it was saved: 5 6 mend"
    refuses "two answers" tests --export out --reference feof.c
    [ ! -e out ]
    gets AC tests feof.c --reference echo
    # A stored answer says which is right.
    add_test 1.out '5\n6' '5 6 6'
    gets AC tests feof.c --reference feof.c
}

@test "choices: a reference that needs the line end keeps its answers, and is waited for once" {
    for n in 1 2 3; do add_test $n.out $n; done
    program echo cat
    # shellcheck disable=SC2016
    program fails 'read -r line || { echo 7; exit 1; }; echo $line'
    gets AC tests echo --reference fails
    program hangs "read -r line || { echo waited >>'$PWD/waits'; while :; do :; done; }; echo \$line"
    gets AC tests echo --reference hangs --time-limit 0.1
    equal "$(cat waits)" waited
}
