load ../helpers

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
    cases {1..30}\ {1..5} | sort -k 2 | wins_every_won_position cf832a
}

@test "best play beats every reply: heaps" {
    cases 3\ {1..6}\ {1..6}\ {1..6} | wins_every_won_position hdu3032
    cases 3\ {1..6}\ {1..6}\ {1..6} | wins_every_won_position hdu5011
    for game in nim take:{1\,4\,10,odd,powers-of-2,squares,fibonacci} octal:{0.137,0.77,0.6,4.21}; do
        cases {0..12}\ {0..12} | wins_every_won_position "$game"
    done
}

@test "best play beats every reply: beads and coins" {
    cases {1..12}\ {1..5} | sort -k 2 | wins_every_won_position hdu3980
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
