load helpers

@test "whole position: why and table agree with another solver, on seeded games with cycles and draws" {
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
    echo 'void first_position(number *at, number size) { leave_nothing(); leave_draw(); }' >>a.c
    fails_with 1 "gave 2 positions for the input 5" why a.c 5
    echo 'void options(number n) {}' >>a.c
    fails_with 1 "just one of" why a.c 5
    game a.c 'leave_draw();'
    fails_with 1 "only position_options" why a.c 5
    fails_with 2 "a game with \`position_options\`" table nim --size 2
}
