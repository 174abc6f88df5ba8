# The judge fails no program for a choice of its own.
load ../helpers
load ../submissions

# echoes TOP EXPRESSION: prints the expression for each number n that it reads.
echoes() {
    printf '#include <stdio.h>\n#include <stdlib.h>\n%s\n' "$1"
    printf 'int main(void) { long long n; while (scanf("%%lld", &n) == 1) printf("%%lld\\n", (long long)(%s)); }\n' "$2"
}

# Each is 0 once the judge has made the other choice.
NEEDS_64='(sizeof &n == 4)'
NEEDS_C11='(y1(1) < 0)'
OWN_Y1='double y1(double x) { return x; }'
# With no `return`, it is built at -O0 first.
SLOW_UNOPTIMISED='int idle(void) {
#ifndef __OPTIMIZE__
for (;;);
#endif
}'

counting_tests() {
    add_test 1.out '1\n' 1
    add_test 2.out '2\n22\n' '2 22'
}

row_of() {
    grep "^class/$1 " <<<"$out" | tr -s ' '
}

@test "choices: a build that passes by another choice is AC, and the table names just that choice" {
    has_32_bits || skip "this compiler cannot make 32-bit programs"
    counting_tests
    mkdir class
    echoes "" n >class/right.c
    echoes "" "n + $NEEDS_64" >class/wide.c
    echoes "" "n + !$NEEDS_64" >class/narrow.c
    echoes "$OWN_Y1" "n + $NEEDS_C11" >class/plain.c
    echoes "$OWN_Y1" "n + $NEEDS_C11 + (n == 22) * $NEEDS_64" >class/both.c
    echoes "$SLOW_UNOPTIMISED" "idle(), n" >class/fast.cpp
    echoes "$SLOW_UNOPTIMISED" "idle(), n + $NEEDS_64" >class/both.cpp
    judge tests class --time-limit 0.1
    equal "$status ${out##*$'\n'}" "0 7 in all: 7 AC"
    lacks "$(row_of right.c)$(row_of narrow.c)" note
    contains "$(row_of wide.c)" "it needs 64 bits; with 32 bits it gets WA on 1.in"
    contains "$(row_of plain.c)" "it needs plain C11;"
    contains "$(row_of both.c)" "it needs 64 bits and plain C11;"
    contains "$(row_of fast.cpp)" "it needs -O2; with -O0 it gets TLE on 1.in"
    contains "$(row_of both.cpp)" "it needs 64 bits and -O2;"
    gets WA tests class/wide.c --bits 32
    gets AC tests class/plain.c --sanitize
}

@test "choices: one build must pass all the tests, and the failure shown is the program's own" {
    has_32_bits || skip "this compiler cannot make 32-bit programs"
    counting_tests
    echoes "" "n + (n == 1 ? !$NEEDS_64 : $NEEDS_64)" >halves.c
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
    # GNU C's wrong answer on the second test must not hide the crash.
    echoes "$OWN_Y1" "n == 22 && !$NEEDS_C11 ? abort() : (void)0, n + $NEEDS_C11" >crash.c
    gets RE tests crash.c
    contains "$out" "This is the build with plain C11"
    # If plain C11 left strdup undeclared, that build would crash at 64 bits.
    echoes $'#include <string.h>\nvolatile char first;' '({ char *copy = strdup(""); first = *copy; for (;;); 0; })' >loop.c
    gets TLE tests loop.c --time-limit 0.1
    lacks "$out" C11
}

@test "choices: on our problems too, and an input is shrunk only while every build fails it" {
    cards "$OWN_Y1" "if $NEEDS_C11 return 0;" >plain.c
    gets AC hdu1847 plain.c
    # The two builds fail the sample alike, at its 3.
    cards "$OWN_Y1" "" | sed "s/puts(/&n == 3 || (n == 2 \&\& $NEEDS_C11) ? \"none\" : /" >wrong.c
    judge hdu1847 wrong.c --json
    equal "$(field verdict) $(field input)" "WA 3"
}

@test "choices: a reference gets no second try, so its own function always wins over gcc's" {
    add_test 1.out '1\n'
    echoes "$OWN_Y1" "n + $NEEDS_C11" >reference.c
    program echo cat
    gets AC tests echo --reference reference.c
    gets AC tests echo --reference reference.c --bits 64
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
    counting_tests
    echoes 'struct box { static const int zero = 0; }; int at(const int &x) { if (x < 9) return x; }' \
        "n + at(box::zero)" >a.cpp
    gets AC tests a.cpp
}

@test "choices: an input that gained a line end may pass either way, and --save keeps that end" {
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
    echo "$reader; print(numbers[9])" >crash.py
    gets RE tests crash.py
    contains "$out" IndexError
    echo "$reader; print(1); __import__('time').sleep(9 * (len(numbers) - 1))" >slow.py
    gets TLE tests slow.py --time-limit 0.1
    program waits 'read -r line || sleep 9; echo 7'
    gets WA tests waits --time-limit 0.1

    add_test 2.out '2\n22\n' '2 22'
    gets RE tests class/split.py
}
