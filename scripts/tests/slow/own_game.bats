load ../helpers

# (0, n) is a Nim heap. The options of (1, n) have each value below 256n once, so that is its value.
@test "few pairs with many options are solved, in whichever order the options come" {
    for less in step 'size - 1 - step'; do
        cat >wide.c <<C
#include "game.h"
void pair_options(number kind, number size) {
    for (number step = 0; step < size; step++)
        for (number low = 0; low < (kind ? 256 : 1); low++)
            leave_two_pairs(0, kind ? low : 0, kind, $less);
}
C
        contains "$("$BIN/grundy" why wide.c 1 390)" "has Grundy value $((256 * 390))"
    done
}

@test "a loop that never ends, and pairs that grow for ever, are stopped and named" {
    game loop.c 'for (number take = 0; take < n; take *= 2) leave_one(take);'
    # These two spend no time of their own, like a right function on a busy machine.
    game nap.c 'extern unsigned sleep(unsigned); for (int i = 0; n == 2 && i < 7; i++) sleep(1); if (n) leave_one(0);'
    game wait.c 'extern unsigned sleep(unsigned); while (n == 2) sleep(1);'
    values nap.c --to 2 >nap 2>&1 3>&- &
    napping=$!
    "$BIN/grundy" table wait.c 2>errors 3>&- &
    capture "$BIN/grundy" table loop.c
    contains "$status $err" "1 grundy: loop.c has run for 5 seconds at the heap 1"
    # Each alarm counts as a second, so the test need not wait a minute.
    while kill -s ALRM $! 2>/dev/null; do sleep 0.02; done
    contains "$(cat errors)" "wait.c has waited for 60 seconds at the heap 2"
    wait $napping
    equal "$(cat nap)" "0 1 1"
    pairs grow.c 'leave_pair(a + 1, b);'
    capture "$BIN/grundy" table grow.c
    contains "$status $err" "check that play ends"
}

# takes_any_order COMPILER
takes_any_order() {
    local ours='#include "game.h"' all=$'#include <bits/stdc++.h>\nusing namespace std;' wide='#define int long long'
    local rules='void options(int n) { for (int t = 1; t <= variant && t <= n; t++) leave_one(n - t); }'
    printf '%s\n' "$ours" "$all" "$wide" "$rules" >first.cpp
    printf '%s\n' '#include <cstdio>' "$wide" "$ours" "$rules" >last.cpp
    for standard in 17 23; do
        equal "$(CXX="$1 -std=c++$standard" values first.cpp:2 --to 4)" "0 1 2 0 1"
        equal "$(CXX="$1 -std=c++$standard" values last.cpp:2 --to 4)" "0 1 2 0 1"
    done
}

@test "C++: game.h may come before or after bits/stdc++.h and a macro named int" {
    needs g++
    takes_any_order g++
}

@test "C++: so it may with a newer g++" {
    [ -n "${NEW_GCC:-}" ] || skip "NEW_GCC names no folder"
    takes_any_order "$NEW_GCC/g++"
}
