load ../helpers

HALF='for (number take = 1; take <= n / 2; take++) leave_one(n - take);'

@test "own game: any file name works, stays text, and nothing is left behind" {
    mkdir temporary
    # shellcheck disable=SC2016
    name='-我的 <Game> $(x) &.c'
    game "./$name" "$HALF"
    sed -i.old $'1s/^/\xef\xbb\xbf/; s/$/\r/' "./$name"
    TMPDIR=$PWD/temporary "$BIN/grundy" table "$name" --format svg >picture.svg
    equal "$("$PYTHON" -c 'import xml.etree.ElementTree as tree; print(tree.parse("picture.svg").getroot()[0].text)')" \
        "$name: Grundy values"
    # A Mac's disk takes only names in UTF-8.
    name=$'\xb2\x01.c'
    touch "$name" || name=$'\x02\x01.c'
    game "$name" 'if (n == 3) *(volatile int *)0 = 0;'
    TMPDIR=$PWD/temporary fails_with 1 "??.c crashed at the heap 3" table "$name"
    empty "$(ls temporary)"
}

@test "own game: C++ may use namespace std, a variant and many heaps" {
    needs c++
    printf '%s\n' '#include <vector>' '#include "game.h"' 'using namespace std;' 'int search;' \
        'void options(number n) { vector<number> ones(n, 1); if (n > variant) leave_many(ones.data(), n); }' >Ones.cpp
    capture "$BIN/grundy" why Ones.cpp:2 2 3
    contains "$out" $'0 xor 1 = 1\nAlice moves first and wins.\nWinning moves:\n  split 3 into 1 + 1 + 1'
}

@test "own game: a heap of 0 may have a move, as in Mock Turtles" {
    game turtles.c 'leave_nothing(); for (number a = 0; a < n; a++) { leave_one(a); for (number b = 0; b < a; b++) leave_two(a, b); }'
    equal "$(values turtles.c --to 7)" "1 2 4 7 8 11 13 14"
    printf '%s\n' {0..4}\ {0..5} | "$GRUNDY_BUILD/libexec/best-play-test" turtles.c
}

@test "own game: pairs give Wythoff's grid, add by xor, and may grow on the way" {
    pairs queen.c 'for (number t = 1; t <= a || t <= b; t++) { if (t <= a) leave_pair(a - t, b);
        if (t <= b) leave_pair(a, b - t); if (t <= a && t <= b) leave_pair(a - t, b - t); }'
    equal "$(values queen.c --to 12)" "$(values hdu5754:queen --to 12)"
    contains "$("$BIN/grundy" table queen.c --to 5 --lost)" "(0, 0) (1, 2) (2, 1) (3, 5) (5, 3)"
    contains "$("$BIN/grundy" why queen.c 0 2 1 1)" $'pair (1, 1) has Grundy value 2\n2 xor 2 = 0'
    printf '%s\n' {0..2}\ {1..3}\ {1..3}\ 2 | "$GRUNDY_BUILD/libexec/best-play-test" queen.c
    pairs climb.c 'if (a < 300000) leave_pair(a + 1, b);'
    contains "$(echo hint | "$BIN/grundy" play climb.c 1 0)" "You can win: turn (1, 0) into (2, 0)"
}

@test "own game: each mistake is named, with its position" {
    fails_with 2 "cannot read missing.c" table missing.c
    game a.c oops
    fails_with 1 "a.c does not compile" table a.c
    contains "$err" oops
    echo 'int x;' >a.c
    fails_with 1 "void options(number heap)" table a.c
    game a.c 'leave_one(n - 2);'
    fails_with 1 "from the heap 0 leaves -2, which is negative" table a.c
    game a.c 'if (n > 3) leave_two(1, n);'
    fails_with 1 "from the heap 4 leaves 4, which is no smaller" why a.c 9
    game a.c 'leave_any_split(n + 1);'
    fails_with 1 "from the heap 1 leaves 1" guess a.c
    game a.c 'if (n) leave_one(n / variant / 2);'
    fails_with 1 "at the heap 1: division by zero" table a.c
    game a.c 'static number seen[1005]; seen[n] = n; if (n) leave_one(seen[n - 1]);'
    fails_with 1 "at the heap 1005: an index outside an array" guess a.c
    game a.c 'if (n) leave_one(n - 1); if (n >= variant) leave_one(n - variant);'
    fails_with 1 "too short beside the variant" guess a.c:3000000
    game a.c '(void)n;'
    fails_with 1 "no heap in the table has a move" guess a.c
    game a.c 'leave_pair(1, 1);'
    fails_with 1 "only pair_options" table a.c
    pairs a.c 'leave_pair(a, b - 1);'
    fails_with 1 "from the pair (0, 0) leaves (0, -1)" table a.c
    pairs a.c 'if (a != b) leave_pair(b, a);'
    fails_with 1 "cycle: from (2, 1) a move leads back to (1, 2)" why a.c 1 2
    contains "$err" position_options
    fails_with 1 "cycle" why a.c 1 2 --misere
    fails_with 2 "second number of a pair" why a.c 1
    CC=no-such-cc fails_with 1 'cannot run the compiler "no-such-cc"' table a.c
}

@test "own game: its function runs to its end, so it may tidy up after itself" {
    game marks.c 'static char seen[100];
        for (number t = 1; t <= 3 && t <= n; t++) if (!seen[n - t]) seen[n - t] = 1, leave_one(n - t);
        for (number t = 0; t < n; t++) seen[t] = 0;'
    "$BIN/grundy" why take:1-3 5 9 >expected
    "$BIN/grundy" why marks.c 5 9 | diff expected -
    feed '1\n1\n1\n1\n1\n1\n' "$BIN/grundy" play marks.c 12
    contains "$out" "I win."
    printf '%s\n' {1..9}\ {1..9} | "$GRUNDY_BUILD/libexec/best-play-test" marks.c
}

@test "own game: it runs to its end even where its moves are too many to keep" {
    game many.c 'static int is_inside; if (is_inside++) __builtin_trap();
        for (number t = 0; n == 9 && t < 6000000; t++) leave_one(0);
        is_inside = 0;'
    contains "$("$BIN/grundy" why many.c 9)" $'  take 9 from 9\n  (this list is not complete'
    game half.c "$HALF"
    fails_with 1 "too large to search" why half.c 1000000000000 --misere
}

@test "own game: a move that is given twice is shown once" {
    game pins.c 'for (number k = 1; k <= 2; k++) for (number a = 0; a + k <= n; a++) leave_two(a, n - k - a);'
    "$BIN/grundy" why octal:0.77 5 5 | grep -e '->' | cut -d - -f 1 | sort >expected
    equal "$(grep -c . expected)" 5
    "$BIN/grundy" why pins.c 5 5 | grep -e '->' | cut -d - -f 1 | sort | diff expected -
    contains "$("$BIN/grundy" play pins.c 5 <<<9)" "they run from 1 to 5."
}

@test "own game: exit, a memory of earlier calls, and a set-up in main are named" {
    game a.c 'extern void exit(int); if (n == 2) exit(0);'
    fails_with 1 "a.c called \`exit\` at the heap 2" why a.c 5
    game a.c "static int done[99]; if (done[n]++) return; $HALF"
    for arguments in "why a.c 5 9" "why a.c 5 5" "why a.c 5 9 --misere" "play a.c 9"; do
        # shellcheck disable=SC2086
        fails_with 1 "gave other moves when asked again at the heap" $arguments
    done
    pairs a.c 'static int done[9][9]; if (a > 0 && !done[a][b]++) leave_pair(a - 1, b);'
    fails_with 1 "gave other moves when asked again at the pair (1, 0)" table a.c --to 3
    game a.c 'extern number take; if (take && n >= take) leave_one(n - take);'
    echo 'number take; int main(void) { take = 2; }' >>a.c
    for arguments in "why a.c 5" "table a.c" "play a.c 5" "period a.c --to 99" "guess a.c --to 99"; do
        # shellcheck disable=SC2086
        feed "" "$BIN/grundy" $arguments
        contains "$err" "has a move; the file's \`main\` was not run"
    done
    game a.c 'extern number remain; if (n > remain + 9) leave_one(0);'
    echo 'number remain; const char *word = "main";' >>a.c
    capture "$BIN/grundy" why a.c 5
    equal "$status$err" 0
    capture "$BIN/grundy" table a.c --to 5
    equal "$err" "grundy: no heap that was tried has a move"
}

@test "own game: the names of game.h are reserved, and others are the file's own" {
    for name in first_position claims_draw claims_win position_options; do
        printf '%s\n' '#include "game.h"' "static const number $name = 2;" 'void options(number n) {}' >a.c
        fails_with 1 "a.c does not compile" table a.c
        contains "$err" "$name"
    done
    game a.c 'if (n >= variant) leave_one(n - variant);'
    echo 'number variant = 2;' >>a.c
    fails_with 1 "defines \`variant\`" table a.c:3
    # grundy and the C library have these names too.
    printf '%s\n' '#include "game.h"' 'number progress = 2, raise; number output(void) { return progress + raise; }' \
        'void options(number n) { if (n >= output()) leave_one(n - progress); }' >a.c
    equal "$(values a.c --to 4)" "0 0 1 1 0"
}

# with_first_position FILE BEFORE_THE_INCLUDE AFTER_IT: a move takes one, and the input n should become n + 1.
with_first_position() {
    printf '%s\n' "$2" '#include "game.h"' "$3" \
        'void position_options(number *at, number size) { if (at[0]--) leave_position(at, size); }' >"$1"
}

@test "own game: each function of game.h that a file defines is used, or the file is refused" {
    needs c++
    body='first_position(long long *at, long long size) { at[0]++; leave_position(at, size); }'
    for file in a.c a.cpp; do
        with_first_position $file "" "inline void $body"
        contains "$("$BIN/grundy" why $file 0)" "first and wins"
        echo 'inline number claims_value(const number *at, number size) { return 42; }' >>$file
        claims $file win 'at[0] % 2 == 0'
        capture "$BIN/grundy" check $file --size 1
        contains "$out" "claims_value says 42"
        with_first_position $file "" "static void $body"
        fails_with 1 "does not compile" why $file 0
        with_first_position $file "static void first_position(long long *at, long long size) {}" ""
        fails_with 1 "does not compile" why $file 0
    done
    for other in "namespace { void $body }" 'inline void first_position(int *at, int size) {}'; do
        with_first_position a.cpp "" "$other"
        fails_with 1 "\`first_position\` must take (number *at, number size)" why a.cpp 0
    done
    game a.c ''
    echo "void $body" >>a.c
    fails_with 1 "called only beside \`position_options\`" why a.c 0
}

@test "own game: what it prints goes to stderr, and it is built as on a judge" {
    needs c++
    cat >a.cpp <<'C'
#include <cstdio>
#include <iostream>
#include <unistd.h>
#include "game.h"
#ifndef ONLINE_JUDGE
#include "debug.h"
#endif
int early = puts("loaded");
void options(number n) {
    printf("p%lld ", n), std::cout << "c" << n << " ";
    if (write(1, "w ", 2) && n > 0) leave_one(n - 1);
}
C
    capture "$BIN/grundy" table a.cpp --to 1 --format tsv
    equal "$out" $'heap\tvalue\n0\t0\n1\t1'
    contains "$err" $'loaded\n'
    contains "$err" "p1 c1 w "
}

@test "own game: a crash inside stdio is named, and the answers so far are kept" {
    # Another thread holds the streams' locks, as the code itself might when it is stopped.
    cat >a.c <<'C'
#include <pthread.h>
#include <stdio.h>
#include "game.h"
static void *lock(void *unused) { flockfile(stdout), flockfile(stderr); return unused; }
void position_options(number *at, number size) {
    pthread_t thread;
    if (at[0] == 2) pthread_create(&thread, 0, lock, 0), pthread_join(thread, 0), *(volatile int *)0 = 0;
}
C
    : >input
    read -r passed status _ < <("$GRUNDY_BUILD/libexec/grundy-limit" 5 1000000 1000 input output errors \
        env CC="$CC -pthread" "$BIN/grundy" table a.c --size 1 --format tsv)
    equal "$passed $status $(xargs <output)" "none 1 at[0] outcome 0 loss 1 loss"
    contains "$(cat errors)" "crashed at the position 2"
}

@test "own game: division by zero is named, also where it would not trap" {
    # An optimiser foresees the first, and drops the second.
    for body in 'for (number d = 0; d < variant + 4; d++) if (n / d < n) leave_one(n / d);' \
        'if (0 % variant == 0 && n) leave_one(n - 1);'; do
        game a.c "$body"
        fails_with 1 "at the heap 0: division by zero" table a.c
    done
}

@test "own game: C++ gets a standard, unless CXX names one" {
    needs c++
    game Standard.cpp 'if (n == __cplusplus / 100) leave_nothing();'
    # shellcheck disable=SC2016
    printf '#!/bin/sh\nexec c++ -std=c++98 "$@"\n' >old-c++
    chmod +x old-c++
    contains "$(CXX=./old-c++ "$BIN/grundy" why Standard.cpp 2017)" wins
    contains "$(CXX='c++ -std=c++11' "$BIN/grundy" why Standard.cpp 2011)" wins
}

@test "memory: small cases of every kind run in 256 MB of address space" {
    (ulimit -v 262144) || skip "this system, like macOS, cannot limit the address space"
    game half.c "$HALF"
    pairs down.c 'if (a) leave_pair(a - 1, b);'
    for arguments in "why nim 1 2" "why hdu1730 1 5 1 3" "why hdu1525 99999 77777" "why take:1,3 99999999" \
        "why half.c 5 9" "why down.c 3 1" "why nim 2 3 --misere" "play hdu3980" "table hdu3595" "table hdu1525" \
        "period octal:0.77" "guess hdu3032 --to 500"; do
        # shellcheck disable=SC2086
        (ulimit -v 262144 && exec "$BIN/grundy" $arguments </dev/null >text)
        [ -s text ]
    done
}
