load helpers

# wins_every_won_position GAME: the cases come on stdin.
wins_every_won_position() {
    local followed
    followed=$("$GRUNDY_BUILD/libexec/best-play-test" "$1")
    [ "$followed" -gt 20 ]
}

cases() {
    printf '%s\n' "$@"
}

@test "best play beats every reply: one pile" {
    cases {1..60} | wins_every_won_position hdu1847
    cases {1..30}\ {1..5} | wins_every_won_position cf832a
}

@test "best play beats every reply: heaps" {
    cases 3\ {1..6}\ {1..6}\ {1..6} | wins_every_won_position hdu3032
    cases 3\ {1..6}\ {1..6}\ {1..6} | wins_every_won_position hdu5011
    for game in nim take:{1\,4\,10,odd,powers-of-2,squares,fibonacci} octal:{0.137,0.77,0.6,4.21}; do
        cases {0..12}\ {0..12} | wins_every_won_position "$game"
    done
}

@test "best play beats every reply: beads and coins" {
    cases {1..12}\ {1..5} | wins_every_won_position hdu3980
    cases 4\ {0..2}\ {2..4}\ {4..6}\ {6..8} | wins_every_won_position hdu3537
}

@test "best play beats every reply, and ends in spite of cycles: Northcott" {
    cases 3\ 6\ {1,2}\ {3..6}\ {5,6}\ {1..4}\ 2\ {1,4,6} | wins_every_won_position hdu1730
}

@test "best play beats every reply: Euclid, alone and in several games" {
    cases {1..30}\ {1..30} | wins_every_won_position hdu1525
    cases 2\ {1..5}\ {5..13}\ {2..5}\ {7..12} | wins_every_won_position hdu3595
}

@test "best play beats every reply, and holds every draw: chess pieces" {
    cases {1..4}\ {1..14}\ {1..14} | wins_every_won_position hdu5754
}

@test "best play beats every reply: Stone Game and BareLee" {
    cases {3..11}\ 1 {5..11}\ 2 {7..11}\ 3 {9..11}\ 4 | wins_every_won_position hdu4387
    cases 2\ {1..3}\ {3..8}\ {1..4}\ {4..17} | wins_every_won_position cf1369f
}

@test "why: the sum of heaps goes by values, not sizes" {
    capture "$BIN/grundy" why take:1,2,3 1 5
    contains "$out" $'1 xor 1 = 0\nAlice moves first and loses'
    contains "$out" "take 1 from 1  ->  take 1 from 5"
}

@test "why: it lists exactly the winning moves" {
    equal "$("$BIN/grundy" why nim 3 5 7 | sed -n '/Winning/,$p' | xargs)" \
        "Winning moves: take 1 from 3 take 1 from 5 take 1 from 7"
}

@test "why: a variant stands in for its number, and stdin for the arguments" {
    expected=$("$BIN/grundy" why hdu5754 4 3 5)
    contains "$expected" "answer: B"
    equal "$("$BIN/grundy" why HDU5754:Queen 3 5)" "$expected"
    equal "$(printf '4\r\n3 5\r\n' | "$BIN/grundy" why hdu5754)" "$expected"
    equal "$("$BIN/grundy" why hdu3980:2 9)" "$("$BIN/grundy" why hdu3980 9 2)"
}

@test "why: large heaps use the recurrence, and a long list is cut short" {
    capture "$BIN/grundy" why hdu3032 2 4003 4003
    contains "$out" "4004 xor 4004 = 0"
    contains "$out" "and $((4003 + 2001 - 12)) more"
    contains "$("$BIN/grundy" why hdu3537 2 200 300)" "400 xor 601 = 969"
}

@test "why: a judge's whole file is not mistaken for one case" {
    capture "$BIN/grundy" why hdu3032 <"$ROOT/testdata/hdu3032/sample-1.in"
    equal "$status$out" 2
    contains "$err" "no count of cases"
}

@test "why: a heap past the limit is refused" {
    capture "$BIN/grundy" why nim 5 30001
    equal "$status$out" 1
    contains "$err" "the limit for nim is 30000"
}

@test "play: a won game can be won, with a slip, a hint and an undo on the way" {
    feed 'undo\n7\nwhat\n1\nundo\nhint\n2\n1\n' "$BIN/grundy" play nim 1 2
    equal "$status" 0
    contains "$out" "There is nothing to undo."
    contains "$out" '"7" is not a move; they run from 1 to 3.'
    contains "$out" "I win."

    feed '1\nUndo\r\nhint\n 3 \n2\n1\n' "$BIN/grundy" play nim 2 3
    contains "$out" "You can win: take 1 from 3"
    contains "$out" "You: take 1 from 3"
    equal "$(tail -n 1 <<<"$out")" "You win."
}

@test "play: it says when the game is drawn, and who wins a misere game" {
    feed '1\n' "$BIN/grundy" play hdu5754:knight 3 5
    contains "$out" "It is a draw."
    feed '1\n1\n1\n1\n' "$BIN/grundy" play hdu4387 4 1
    contains "$out" "You win."
}

@test "play: each game deals a position that can be won, and end of input quits" {
    for game in $("$BIN/grundy" list | cut -d ' ' -f 1) hdu5754:knight hdu3980:30 cf1369f:lose take:100; do
        feed 'hint\n' "$BIN/grundy" play "$game" --seed 7
        equal "$status$err" 0
        contains "$out" "You can win"
    done
}

@test "play: it prompts at a terminal before it reads" {
    script tests/drive.py terminal "$BIN/grundy" play nim 1 -- "" "Your move" 1 "You win."
}
