load ../helpers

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
    for game in $(each_game) hdu5754:knight hdu3980:30 cf1369f:lose take:100; do
        feed 'hint\n' "$BIN/grundy" play "$game" --seed 7
        equal "$status$err" 0
        contains "$out" "You can win"
    done
}

@test "play: it prompts at a terminal before it reads" {
    script tests/drive.py terminal "$BIN/grundy" play nim 1 -- "" "Your move" 1 "You win."
}

@test "play: a move may be typed as it is printed" {
    feed 'take 1 2 from 3\nTake 2  from 3\n' "$BIN/grundy" play nim 3 12
    contains "$out" '"take 1 2 from 3" is not a move'
    contains "$out" "You: take 2 from 3"
    feed 'flip 0,2\n' "$BIN/grundy" play hdu3537 1 2
    contains "$out" "You: flip 0, 2"
}

@test "play: a long menu fits one screen, unless it is asked for whole" {
    [ "$(COLUMNS=80 "$BIN/grundy" play hdu3980 1000 7 </dev/null | wc -l)" -le 24 ]
    feed 'list\n500\n' "$BIN/grundy" play hdu3980 1000 7
    contains "$out" "500) paint 500 to 506"
    contains "$out" "You: paint 500 to 506"
}

@test "play: past the search's reach it plays by the theorem" {
    feed 'hint\n' "$BIN/grundy" play hdu5754:queen 300 300
    contains "$out" "You can win: down 299, right 299"
}

@test "play: a game may outgrow any fixed length of position" {
    feed "$(yes 1 | head -n 300)" "$BIN/grundy" play hdu3980 600 2
    equal "$status$err" 0
    [ "$(grep -c '^Me: ' <<<"$out")" -ge 100 ]
    contains "$(tail -n 2 <<<"$out")" " win."
}

@test "play: a huge board is described and not drawn" {
    "$BIN/grundy" play hdu1730 1 100000000000 1 3 <<<1 | head -c 5000 >text
    contains "$(cat text)" $'a board of 1 by 100000000000\nrow 1 has black at 1 and white at 3'
    contains "$(cat text)" "Me: row 1 to column"
}

@test "play: only a whole BOM is taken off a reply" {
    feed '\xef\xbc\x95\n\xef\xbb\xbf1\n' "$BIN/grundy" play nim 1
    contains "$out" '"\xef\xbc\x95" is not a move'
    contains "$out" "You win."
}

@test "play: with --second the program starts, and a dealt position is the user's to win" {
    feed '1\n' "$BIN/grundy" play nim 1 2 --second
    contains "$out" "You move second, as Bob."
    contains "$out" $'Me: take 1 from 2\n'
    for game in $(each_game) hdu5754:queen "nim --misere"; do
        # shellcheck disable=SC2086
        feed 'undo\nhint\nwhy\n' "$BIN/grundy" play $game --seed 7 --second
        contains "$game $status$err $out" "$game 0 To play this again"
        contains "$out" $' --second\n'
        contains "$out" "There is nothing to undo."
        contains "$out" "This answer comes from"
        case $game in
        hdu3537 | hdu4387) contains "$out" "I found no small position" ;;
        *) contains "$out" "You can win" ;;
        esac
    done
}

@test "play: why explains the position in hand, for the user's side" {
    feed 'why\n' "$BIN/grundy" play nim 3 3 --second
    contains "$out" $'2 xor 3 = 1\nBob moves first and wins.\nWinning moves:\n  take 1 from 3'
}

@test "play: after a loss it names the first move that threw away a win or a draw" {
    feed 'take 1 from 5\ntake 1 from 3\n1\n1\n1\n' "$BIN/grundy" play nim 4 5
    contains "$out" $'I win.\nYour move 2, "take 1 from 3", threw away a win. "take 1 from 4" would have kept it.'
    lacks "$out" "Go back"
    feed '1\n' "$BIN/grundy" play nim 1 1
    contains "$out" $'I win.\nYou made no mistake'
    lists a.c 'if (at[0] == 2) leave_draw(), at[0] = 1, leave_position(at, size); else leave_nothing();'
    feed '2\n' "$BIN/grundy" play a.c 2
    contains "$out" '"leave 1", threw away a draw. "end the game in a draw" would have kept it.'
}

@test "play: at a terminal it offers to go back to the mistake" {
    script tests/drive.py terminal "$BIN/grundy" play nim 1 2 -- 1 "Go back there?" y "take 2 from 2" 2 "Me:" 1 "You win."
    script tests/drive.py terminal "$BIN/grundy" play nim 1 2 -- 1 "Go back there?" no ""
}

@test "play: undo goes back one move, and going back goes to the mistake, not to the start" {
    feed 'take 1 from 5\ntake 1 from 3\nundo\nhint\n' "$BIN/grundy" play nim 4 5
    contains "$out" "You can win: take 1 from 4"
    script tests/drive.py terminal "$BIN/grundy" play nim 4 5 -- "take 1 from 5" "Me:" "take 1 from 3" "Me:" \
        1 "Me:" 1 "Go back there?" y "take 4 from 4" hint "You can win: take 1 from 4" quit ""
}

@test "play: the command to play again deals the same game" {
    "$BIN/grundy" play nim --misere --second --seed 3 <<<hint >first
    read -ra words < <(sed -n 's/^To play this again: grundy //p' first)
    "$BIN/grundy" "${words[@]}" <<<hint | diff <(tail -n +2 first) -
    grep -q "misere play" first
}
