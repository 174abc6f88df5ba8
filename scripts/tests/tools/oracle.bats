load ../helpers

@test "oracle: the rules and the search know nothing of sg.h, the solutions or xor" {
    for file in "$ROOT"/problems/*/rules.c "$ROOT"/study/{moves/*,solve/search,verbs/oracle}.c; do
        "$CC" -M "$file" >includes
        lacks "$(cat includes)" sg.h
        lacks "$(cat includes)" solution.c
        lacks "$(cat includes)" strategy.c
        lacks "$(cat "$file")" "^ "
        lacks "$(cat "$file")" "^="
    done
    lacks "$(cat "$ROOT"/testdata/*/sweep.c)" '#include "'
}

@test "oracle: it reads untidy input, and keeps its answers when a case is bad" {
    feed '\xef\xbb\xbf1\r\n\r\n3\r\nfive\r\n' "$BIN/grundy" oracle hdu1847
    equal "$status $out" $'1 Kiki\nCici'
    equal "$err" 'line 4: expected the number of cards, found "five"'
}

@test "oracle: a position too large to search is refused, after the answers so far" {
    feed '3 1\n1000000 400000\n' "$BIN/grundy" oracle hdu4387
    equal "$status $out" "1 Case 1: Bob"
    contains "$err" "too large to search"
}

@test "oracle: the memory it takes before refusing is under 512 MB" {
    echo 1 1 3000 3000 >input
    read -r passed status _ < <("$GRUNDY_BUILD/libexec/grundy-limit" 100 524288 100 input output errors \
        "$BIN/grundy" oracle hdu5754)
    equal "$passed $status" "none 1"
    contains "$(cat errors)" "too large to search"
}

@test "oracle: answers stay right when the kept results are dropped to make room" {
    # The king loses where both sides are odd. The first board has more positions than are kept.
    feed '5\n1 750 750\n1 752 751\n1 2 2\n1 753 753\n1 3 3\n' "$BIN/grundy" oracle hdu5754
    equal "$(xargs <<<"$out")" "B B B G G"
}

@test "oracle: it takes only a plain problem id" {
    for game in nim hdu5754:queen; do
        feed "" "$BIN/grundy" oracle "$game"
        equal "$status" 2
    done
}

@test "oracle: it searches even where a table or a theorem would answer" {
    for input in 'hdu3032|1 1 1000000000' "hdu5011|91 $(seq 1900 1990)"; do
        feed "${input#*|}" "$BIN/grundy" oracle "${input%|*}"
        equal "$status$out $err" "1 grundy: this position is too large to search; try smaller numbers"
    done
}
