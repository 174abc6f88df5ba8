load ../helpers

@test "whole position: why, table and check agree with another solver, on seeded games with cycles and draws" {
    script tests/random_games.py "$BIN/grundy" >kinds
    equal "$(sort -u kinds | xargs)" "draw without loss with a value loss without win with a value win without"
}

@test "whole position: a move is named by what it leaves, and may be typed so" {
    practice stairs.c
    equal "$("$BIN/grundy" why stairs.c 0 2 0 1 | tail -n 2 | xargs)" "Winning moves: leave 1 1 0 1"
    feed '1 1 0 1\nleave 1 1 1 0\n' "$BIN/grundy" play stairs.c 0 2 0 1
    contains "$out" $'You: leave 1 1 0 1\n  1 1 0 1\nMe: leave'
    contains "$("$BIN/grundy" play stairs.c --seed 1 <<<hint)" "You can win"
    contains "$("$BIN/grundy" play stairs.c --seed 1 --second <<<hint)" "You can win"
    printf '%s\n' 0\ {0..2}\ {0..2}\ {0..2} | "$GRUNDY_BUILD/libexec/best-play-test" stairs.c
}

@test "whole position: first_position adds hidden state, and says what is legal" {
    lists double.c 'for (number t = 1; t <= at[0] && t <= at[1]; t++) leave_position((number[]){at[0] - t, 2 * t}, 2);'
    echo 'void first_position(number *at, number size) { at[1] = at[0] - 1; if (size == 1 && at[0] > 1) leave_position(at, 2); }' >>double.c
    equal "$("$BIN/grundy" table double.c --size 1 --to 40 --lost --format tsv | xargs)" \
        "at[0] outcome 2 loss 3 loss 5 loss 8 loss 13 loss 21 loss 34 loss"
    capture "$BIN/grundy" table double.c
    contains "$status $err" "1 grundy: first_position takes none"
    fails_with 2 "first_position takes as legal, found 5 5" why double.c 5 5
    contains "$("$BIN/grundy" play double.c --seed 1 <<<hint)" "You can win"
}

@test "whole position: numbers may be negative, on stdin too, and C++ may leave a vector" {
    needs c++
    printf '%s\n' '#include <vector>' '#include "game.h"' 'void position_options(number *at, number size) {
        std::vector<int> next(at, at + size); next.push_back(-7); if (size < 3) leave_position(next); }' >grow.cpp
    feed '\xef\xbb\xbf-4\r\n\r\n -5\r\n' "$BIN/grundy" why grow.cpp
    contains "$out" $'Winning moves:\n  leave -4 -5 -7'
    echo 'void first_position(number *, int) {}' >>grow.cpp
    fails_with 1 "must take (number *at, number size)" why grow.cpp 1
}

@test "whole position: each mistake is named, with its position" {
    lists a.c 'if (at[1]) at[1]--, leave_position(at, size); else at[0] /= variant;'
    fails_with 1 "crashed at the position -3 0: division by zero" why a.c -3 2
    lists a.c 'leave_one(0);'
    fails_with 1 "from the position 1 2 leaves a heap" why a.c 1 2
    lists a.c 'leave_position(at, size - 3);'
    fails_with 1 "from the position 1 2 leaves a list of -1 numbers" why a.c 1 2
    lists a.c 'for (number i = 0; i <= 1000; i++) at[size + i] = 0;'
    fails_with 1 "appended more than 1000 numbers to 5" why a.c 5
    for access in 'if (at[size + 1000]) leave_draw();' 'at[size + 9000] = 1;'; do
        lists b.c "$access"
        fails_with 1 "appended more than 1000 numbers to 5, or read that far" why b.c 5
    done
    for access in 'if (at[-1]) leave_draw();' 'at[-600] = 1;'; do
        lists b.c "$access"
        fails_with 1 "at the position 5: an index outside the list" why b.c 5
    done
    claims a.c win 'at[size - 2]'
    sed -i.old 's/i <= 1000/i < 1000/' a.c
    fails_with 1 "claim for the input 0: an index outside the list" check a.c
    echo 'void first_position(number *at, number size) { leave_nothing(); leave_draw(); }' >>a.c
    fails_with 1 "gave 2 positions for the input 5" why a.c 5
    echo 'void options(number n) {}' >>a.c
    fails_with 1 "just one of" why a.c 5
    game a.c 'leave_draw();'
    fails_with 1 "only position_options" why a.c 5
    fails_with 2 "a game with \`position_options\`" table nim --size 2
}

@test "whole position: moves that change between calls are noticed, but not their order or their repeats" {
    lists a.c 'static number calls; if (size == 1) leave_position((number[]){calls % 2, !(calls++ % 2)}, 2);'
    claims a.c win 'size == 1'
    for arguments in "why a.c 5" "check a.c --size 1" "play a.c 5"; do
        # shellcheck disable=SC2086
        fails_with 1 "its moves changed between calls" $arguments
    done
    lists a.c 'static int calls; calls += size == 1;
        for (int i = 0; size == 1 && i < 2; i++) leave_position((number[]){(calls + i) % 2, 0}, 2);'
    contains "$("$BIN/grundy" why a.c 5)" "first and wins"
    game a.c 'static int calls; if (n == 9) calls++ % 2 ? leave_two(1, 4) : leave_two(variant ? 4 : 2, variant ? 1 : 3);'
    fails_with 1 "its moves changed between calls" why a.c 9
    contains "$("$BIN/grundy" why a.c:1 9)" "first and wins"
    game a.c 'static char seen[99]; for (number k = 1; k <= 3 && k <= n; k++) if (!seen[n - k]++) leave_one(n - k);'
    for verb in table guess; do
        fails_with 1 "its moves changed between calls" $verb a.c --to 98
    done
    game a.c 'static int calls; if (n != 4) return;
        if (calls++ % 2) leave_one(0), leave_nothing(), leave_any_split(4), leave_two(3, 1);
        else leave_nothing(), leave_two(2, 2), leave_two(1, 3);'
    contains "$("$BIN/grundy" why a.c 4)" "first and wins"
    game a.c 'static int calls; if (n == 9) leave_one(0), leave_any_split(calls++ % 2 ? 8 : 9);'
    fails_with 1 "its moves changed between calls" why a.c 9
}

@test "whole position: zeros follow a list, and a position may simply be over" {
    lists a.c 'for (int i = 0; i < 8; i++) if (at[size + i]++) leave_draw(); if (at[0]--) leave_position(at, size);'
    contains "$("$BIN/grundy" why a.c 3)" "Grundy value 1"
    capture "$BIN/grundy" why a.c 0
    contains "$out" "There is no move to make."
    empty "$err"
}

@test "whole position: a long list is shown whole, and its moves by what they change" {
    lists a.c 'for (number i = 79; i < size; i++) if (at[i]) at[i]--, leave_position(at, size), at[i]++;
        for (number i = 0; i < 79; i++) at[i] = 1 - at[i];
        if (at[0] && variant) leave_position(at, size), at[78] = 5, leave_position(at, size);'
    zeros=$(printf '0 %.0s' {1..79})
    feed 'leave 81 numbers, at[80] = 1\n' "$BIN/grundy" play a.c "$zeros" 1 2
    contains "$out" "  ${zeros}1 2"
    contains "$out" "1) leave 81 numbers, at[79] = 0"
    contains "$out" "You: leave 81 numbers, at[80] = 1"
    equal "$("$BIN/grundy" why a.c:1 "$zeros" | grep '^  leave 79 numbers, at.0. = 1 1 1' | sort -u | grep -c ...)" 2
}
