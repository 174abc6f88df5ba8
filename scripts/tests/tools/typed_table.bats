# The $ in sed's commands is sed's.
# shellcheck disable=SC2016
load ../helpers

# rows_hold <ROWS. A row is a table, its options, and its values or a refusal, with " @ " between them.
rows_hold() {
    local table options wanted
    while IFS=@ read -r table options wanted; do
        # shellcheck disable=SC2086
        feed "${table% }" "$BIN/grundy" period - $options
        case $wanted in
        " "[0-9LWD]*) equal "$table$status$(sed -n '1s/.*://p' <<<"$err")" "${table}0$wanted" ;;
        *) contains "$table$status$out ${err#grundy: }" "${table}1$wanted" ;;
        esac
    done
}

@test "a table on stdin: --from says where a list starts, and must agree with any heaps" {
    rows_hold <<'ROWS'
1 2 0 1 @ @ this table has no heaps in it, and starts with: 1 2 0 1
[L, W, W] @ @ this table has no heaps in it, and starts with: L W W
3\n0 1 2 3 0 1 2 3 0 1 2 3 0 @ @ this table has no heaps in it, and starts with: 3 0 1 2 3 0 1 2 3 0 1 2 ...
1 2 0 1 @ --from 0 --to 2 @ 1 2 0
[1, 2, 0, 1] @ --from 1 --to 2 @ 1 2
1 2 x 1 @ --from 1 @ line 1: expected a value for heap 3
0 7\n1 8 @ --from 0 @ 7 8
1 7\n2 8 @ --from 1 @ 7 8
0 7\n1 8 @ --from 1 @ the table has its own heaps, which start at 0
1 7\n2 8 @ --from 0 @ the table has its own heaps, which start at 1
2 1\n3 0\n4 1 @ @ line 1: the heaps start at 2, but must count up from 0 or 1; print heaps 0 and 1 too
g(90)=1\ng(91)=0 @ @ line 1: the heaps start at 90, but must count up from 0 or 1; print heaps 0 to 89 too
ROWS
    feed '1 2 0 1' "$BIN/grundy" guess -
    contains "$err" "Give --from 0 or --from 1, and drop any number that is not a value"
    fails_with 2 "expected 0 or 1 after --from" guess - --from 2
    fails_with 2 "expected 0 or 1 after --from" period - --from -1
    fails_with 2 "only for the game -" guess nim --from 0
    fails_with 2 "only for the game -" period nim --from 1
}

@test "a table on stdin: a line like the rows below it is a row, and wide characters stay whole" {
    rows_hold <<'ROWS'
SG(0) = 1 (first)\nSG(1) = 2 (first)\nSG(2) = 0 (second) @ @ 1 2 0
SG(2) = 0 (second)\nSG(1) = 2 (first)\nSG(0) = 1 (first) @ @ 1 2 0
SG(0) = 1 by definition\nSG(1) = 2\nSG(2) = 0 @ @ 1 2 0
│ n │ sg │\n│ 0 │ 1 │\n├───┼───┤\n│ 1 │ 2 │\n├───┼───┤\n│ 2 │ 0 │ @ @ 1 2 0
title\n\nSG(0) = -1 (none)\n\nSG(1) = 2 (first) @ @ line 3: expected a whole number
SG(0) = 1 (first)\n\nSG(1) = 2 (first)\nSG(3) = 0 (second) @ @ line 4: heap 2 has no value
heaps from 0 to 2:\nheap 1 value 2\nheap 2 value 0 @ @ 2 0
take 1 or 2 stones\n│ 0 │ 1 │\n│ 1 │ 2 │ @ @ 1 2
heaps 0 to 2 follow\n│ 1 │ 2 │\n│ 2 │ 0 │ @ @ line 1 may be a title or the row of heap 0
N 0 1 first\nP 1 0 second\nN 2 1 first @ @ line 1 may be a title or the row of heap 0
n = 2, k = 3:\nn = 0: 1\nn = 1: 2 @ @ 1 2
0：1\n1：2\n2：0 @ @ 1 2 0
1，2，0，1 @ --from 0 @ 1 2 0 1
第 0 堆： 1。\n第 1 堆： 2。 @ @ 1 2
\xef\xbb\xbf1\xc2\xa02\xe3\x80\x800\xa01 @ --from 0 @ 1 2 0 1
1 2 丠 1 @ --from 0 @ line 1: expected a value for heap 2, found "\xe4\xb8\xa0"
1 2 ０ 1 @ --from 0 @ line 1: expected a whole number from 0 to 2147483647, found "\xef\xbc\x90"
ROWS
}

@test "a table on stdin: lose is loss, and any other word for who wins is named" {
    rows_hold <<'ROWS'
1 win\n2 lose\n3 draw @ @ W L D
lose win loss @ --from 0 @ L W L
n win or lose\n0 lose\n1 win @ @ L W
heap 0 value 1 odd\nheap 1 value 2 even @ @ 1 2
1 True\n2 False @ @ line 1: "True" stands in place of a value; to say who wins, print win, loss or draw
take 1 or 2 stones\nsg[0] = P\nsg[1] = N @ @ line 2: "P" stands in place of a value
n=1 First wins.\nn=2 Second wins. @ @ line 1: "First wins" stands in place of a value
n=1: win\nn=2: Lost\nn=3: win @ @ line 2: "Lost" stands in place of a value
1 Alice 2 Bob @ @ line 1: "Bob" stands in place of a value
who wins\n[True, False] @ --from 0 @ expected a table on stdin, found no values, only words such as "True"; to say who wins
W W P W @ --from 1 @ line 1: expected a value for heap 3, found "P"; keep only the values, or give each one its heap, as in `5: 2`; to say who
ROWS
}

@test "a table on stdin: an outcome with capitals is a value, but not in a title or beside a value" {
    rows_hold <<'ROWS'
n=0: Lose\r\nn=1: win\r\nn=2: DRAW @ @ L W D
Win or Lose\n0 LOSS\n1 Win @ @ L W
0 1 2\nLose Win Win @ @ L W W
Lose\nWin\nWin @ --from 1 @ L W W
['Lose', 'Win'] @ --from 0 @ L W
Lose, win, win, lose @ --from 0 @ L W W L
Win: lose win win @ --from 0 @ L W W
n sg Win\n0 0 Lose\n1 1 Win\n2 2 Win @ @ 0 1 2
0 L Lose\n1 W Win @ @ L W
Win\nLose Win Win Win @ --from 0 @ line 1 may be a title
0 Lose\n1 Win\n3 Win @ @ line 3: heap 2 has no value
0 0 Lose\n1 1 Win\n3 3 Win @ @ line 3: heap 2 has no value
0 0\n1 1\n2 2\n3 3\n5 5\nFirst Win @ @ line 5: heap 4 has no value
ROWS
}

@test "a table on stdin: no first outcome of a list is dropped for its capitals" {
    rows_hold <<'ROWS'
Lose\nwin\nwin\nlose @ --from 0 @ line 1 may be a title or hold a value; use one letter case, or put "# " before a title
Win\nlose\nwin @ @ line 1 may be a title
Lose\r\nWIN\r\nwin\r\nlose @ --from 1 @ line 1 may be a title
Win or Lose\n\n"Lose",\n"win",\n"win", @ --from 0 @ line 3 may be a title
['Lose',\n 'win',\n 'win'] @ --from 0 @ line 1 may be a title
Lose Win Win Lose\nwin win lose win @ --from 0 @ line 1 may be a title
results: Lose win win @ --from 0 @ L W W
# Win\nlose\nwin\nwin @ --from 0 @ L W W
Win:\nlose\nwin\nwin @ --from 0 @ L W W
Win/Lose\nlose\nwin\nwin @ --from 0 @ L W W
Can Win\nlose\nwin\nwin @ --from 0 @ L W W
Win\nlose win win @ --from 0 @ L W W
Win\n[lose,\nwin,\nwin] @ --from 0 @ L W W
Win\n0 lose\n1 win @ @ L W
Win\n0\n1\n1 @ --from 0 @ 0 1 1
ROWS
}

@test "a table on stdin: W, L and D count only as capitals" {
    rows_hold <<'ROWS'
l w w d @ --from 0 @ expected a table on stdin, found no values, only words such as "l"
L w W @ --from 0 @ line 1: expected a value for heap 1, found "w"
0 L\n1 W\n2 d @ @ line 3: "d" stands in place of a value
0 l\n1 W\n2 W @ @ line 1: "l" stands in place of a value
ROWS
}

@test "a table on stdin: other words may stand beside an outcome, unless they say who wins" {
    rows_hold <<'ROWS'
0 second win\n1 first win @ @ rows with the same outcome differ in their other words, which may be what says who wins; print only win, loss or draw, for the player to move
n=0 win=False\nn=1 win=True\nn=2 win=True @ @ rows with the same outcome differ
0 Second Win\n1 First Win @ @ rows with the same outcome differ
{0: 'Bob win', 1: 'Alice win'} @ @ rows with the same outcome differ
0 win no, 1 win yes, 2 win yes @ @ rows with the same outcome differ
Bob: 0 win\nAlice: 1 win @ @ rows with the same outcome differ
0 second win\n1 first win\n2 both draw @ @ rows with the same outcome differ
0 first lose\n1 first win @ @ L W
0 lose (P)\n1 win (N) @ @ L W
0 lose even\n1 win odd\n2 win even @ @ L W W
can he win\n1 first win\n2 first win\nthe end @ @ W W
g(1)=win g(2)=win g(3)=win @ @ W W W
ROWS
}

@test "a table on stdin: seeded ones are read right in many layouts, and damaged or doubtful ones refused" {
    script tests/printed_tables.py "$BIN/grundy" >report
    [ "$(grep -c read report)" -ge 200 ]
    [ "$(grep -c refused report)" -ge 100 ]
}

@test "a table on stdin: seeded plain ones are read as values, or refused if they could hold heaps" {
    script tests/plain_tables.py "$BIN/grundy" >report
    equal "$(grep -c read report)" $((30 * 20))
}

@test "a table on stdin: it says what it read, and only our own headers mean lengths" {
    feed "length sg\n$(for n in {0..59}; do echo "$n $((n % 3))"; done)" "$BIN/grundy" guess -
    equal "$err" "grundy: read 60 values from line 2 on, with their heaps from the table: 0 1 2 0 1 2 0 1 2 0 1 2 ..."
    contains "$out" "lost heaps: 0 3 6 9"
    feed 'L W D' "$BIN/grundy" period - --from 0
    equal "$err" "grundy: read 3 values from line 1 on, with no heaps among them: L W D"
    for format in text tsv; do
        feed "$("$BIN/grundy" table hdu3595 --row 3 --to 99 --format $format)" "$BIN/grundy" guess -
        contains "$err" "100 values (lengths of play) from line 2 on, with their heaps"
        contains "$out" "lost heaps: 0 2 4, and"
    done
}

# Prints n mod 3 for the heaps 0 to 99. $1 is a format for a heap and its value, and $2 pairs fill a line.
mod_three() {
    awk -v pair="$1" -v width="$2" 'BEGIN { for (n = 0; n < 100; n++) printf pair (++i % width ? " " : "\n"), n, n % 3 }'
}

@test "a table on stdin: heaps that the layout sets apart are taken, in any order" {
    blocks=$(for n in {0..95..5}; do seq "$n" $((n + 4)) | xargs && seq "$n" $((n + 4)) | awk '{ print $1 % 3 }' | xargs; done)
    for table in "$blocks" "$(mod_three '%d %d' 1 | LC_ALL=C sort)" "$(mod_three '%d %d,' 7)" \
        "$(seq 99 -1 0 | xargs && seq 99 -1 0 | awk '{ print $1 % 3 }' | xargs)" "$(mod_three '- %d: %d' 1)" \
        "values for k = 2\n$(mod_three '%d %d' 1)" "$(printf '%d\t0 1 2\n' {0..99..3})"; do
        feed "$table" "$BIN/grundy" guess -
        contains "$out" "g(n) = n mod 3"
        lacks "$err" warning
    done
}

@test "a table on stdin: a list in which every other number counts up is values, with a warning" {
    for table in "$(mod_three '%d\n%d' 1)" "$(mod_three '%d %d' 100)"; do
        feed "$table" "$BIN/grundy" guess - --from 0
        contains "$status $err" "0 grundy: read 200 values"
        contains "$err" "count up like heaps; if they are heaps, mark each one"
        feed "[$table]" "$BIN/grundy" guess - --from 0
        contains "$status $err" "0 grundy: read 200 values"
        lacks "$err" warning
    done
}

@test "a table on stdin: a doubt is refused, with its line and the way to mend it" {
    for bad in "$(mod_three '%d %d' 1 | sed 3d)|line 3: heap 2 has no value" \
        "$(mod_three '%d %d 1' 1)|keep the heap and one column of values" \
        "$(seq -f '%g 0 1 2 0 1 2' 0 9)|count as heaps would; mark each heap" \
        "$(seq -f '%g 0 1 2 0 1 2' 0 6 60)|put the values in one pair of brackets" \
        '# a comment\n\n9\n0 1 2 0 1 2 0 1 2|line 3: the first number may be a count' \
        '0\t1 2 0 1|one label need not be a heap' 'value\nNaN\n1\n2|line 2: expected a value for heap 0' \
        'n/a,1,2,0|found "n/a"' '#DIV/0!\n1\n2|found "#DIV/0!"' '-\n1\n2|found "-"' \
        'n g\n0 1 2 3\n0 1 2 0\n4 5 6 7\n1 2 0|line 4: expected heaps that count by one' \
        '0\t1\t2\t0\n1\t2\t0\t\n2\t0\t1\t2\n0|a cell is empty' '\t1\t2\t0\t1\n2\t0\t1\t2\t0|a cell is empty'; do
        feed "${bad%|*}" "$BIN/grundy" period - --to 3
        equal "$status$out" 1
        contains "$err" "${bad##*|}"
    done
}

@test "a table on stdin: one without end meets its limit within 512 MB" {
    for endless in 'yes 1|the limit is the value of heap 25000000' 'yes 1 | tr "\n" " "|the limit is 250000000 bytes' \
        'yes title|the limit is 1000000 lines' 'cat /dev/zero|binary' \
        'yes 0 win|the limit is the value of heap 25000000' '(echo Win; yes win | tr "\n" " ")|over 100000000 bytes' \
        'yes "$(printf "a title %.0s" $(seq 99))"|the limit is 1000000 lines'; do
        capture sh -c "ulimit -v 524288; ${endless%|*}"' | "$0" guess -' "$BIN/grundy"
        equal "$status$out" 1
        contains "$err" "${endless##*|}"
    done
}

@test "a table on stdin: once it is known to have heaps, a break is refused with its line" {
    for damage in 51d 50p '51s/50/500/;52,$d' '51s/ .*//' '51s/$/ 1/' '51s/.*/[50 rows x 1 column]/;52,$d' '51s/^/size /;52,$d'; do
        feed "$(mod_three '%d %d' 1 | sed "$damage")" "$BIN/grundy" guess -
        contains "$damage $status$out $err" "$damage 1 grundy: line 51: "
    done
}

@test "a table on stdin: grundy reads its own, at any width and with outcomes" {
    for columns in 30 80; do
        for format in text tsv; do
            COLUMNS=$columns "$BIN/grundy" table octal:0.07 --to 999 --format $format >table
            equal "$("$BIN/grundy" period - <table)" "period 34, preperiod 53, observed up to 999"
            COLUMNS=$columns "$BIN/grundy" table take:1,2 --to 59 --misere --format $format >table
            contains "$(tr '\n' '\r' <table | "$BIN/grundy" guess -)" "lost heaps: 1 4 7"
        done
    done
    contains "$("$BIN/grundy" table hdu1525 --row 1 --to 99 | "$BIN/grundy" period -)" "g(n + 1) = g(n) + 1"
    contains "$(yes 1 | "$BIN/grundy" period - --from 0 --to 99)" "observed up to 99"
}

@test "a table on stdin: it reads back its own of any length at every width, from heap 0 or 1" {
    "$PYTHON" -c 'import os, subprocess, sys
def grundy(words, given="", width=80):
    done = subprocess.run([sys.argv[1], *words.split()], input=given, capture_output=True, text=True,
                          env=os.environ | {"COLUMNS": str(width)})
    assert done.returncode == 0, (words, width, given, done.stderr)
    return done
for game in "nim", "octal:0.07", "take:1,2 --misere", "hdu4387 --row 13", "hdu3595 --row 3", "take:1,3,4":
    for last in 1, 2, 5, 14 if "4387" in game else 40:
        tsv = grundy(f"table {game} --to {last} --format tsv").stdout
        values = [line.split()[1][0].upper() if line[-1].isalpha() else line.split()[1] for line in tsv.splitlines()[1:]]
        widths = range(1, 90) if last > 5 else (1, 8, 80)
        for text in {tsv, *(grundy(f"table {game} --to {last}", "", width).stdout for width in widths)}:
            read = grundy("period -", text)
            assert f"read {len(values)} values" in read.stderr and " ".join(values[:12]) in read.stderr, text
            assert read.stdout == grundy("period -", tsv).stdout, text' "$BIN/grundy"
}

@test "a table on stdin: one that starts at heap 1 says what was assumed" {
    feed "$(for n in {1..60}; do echo "sg[$n]=$((n % 3))"; done)" "$BIN/grundy" guess -
    contains "$out" "g(n) = n mod 3"
    contains "$err" "heap 0 is assumed to be lost, with the value 0"
    with_heaps=$out
    feed "$(for n in {1..60}; do echo $((n % 3)); done)" "$BIN/grundy" guess - --from 1
    equal "$out" "$with_heaps"
    contains "$err" "heap 0 is assumed to be lost, with the value 0"
}

@test "a table on stdin: values that count up like heaps are taken where that is plain" {
    halves=$(for n in {0..99}; do echo $((n / 2)); done)
    contains "$("$BIN/grundy" guess - --from 0 <<<"$halves")" "g(2q + 1) = q"
    contains "$("$BIN/grundy" guess - --from 0 <<<"[$(xargs <<<"$halves")]")" "g(2q + 1) = q"
    contains "$(seq 0 99 | xargs -n 10 | "$BIN/grundy" guess - --from 0)" "g(n) = n"
    contains "$(echo "[0 $(seq 0 98)]" | xargs -n 50 | "$BIN/grundy" guess - --from 0)" "g(n) = n - 1"
    game half.c 'for (number take = 1; take <= n / 2; take++) leave_one(n - take);'
    contains "$(values half.c --to 199 | "$BIN/grundy" guess - --from 0)" "g(2q + 1) = g(q)"
}

@test "a table on stdin: a refusal names its cause" {
    for bad in '0 1 x|heap 2, found "x"' '0 1 2|too few values' '|no values' '0,1,,2|a cell is empty' \
        '\xef\xbc\x90\n1\n2|line 1: expected a whole number' '0 1 -2|found "-2"' '0 0\n1 1\n2\n3 1\n4 0 \n5 1\n6 0\n7 1\n8 0\n9 1|line 3: expected a heap and its value' \
        'g(0)=0\ng(1)=1\ng(3)=1|heap 2 has no value' 'g(5)=0\ng(6)=1|count up from 0 or 1' \
        '0: 0 0\n1: 1 1\n2: 2 1\n|more than one value' '0 ? 2 0 1 2|heap 1, found "?"' \
        'n = 5\n0 1 2|may be a title' '0 1 win|are mixed' \
        'True False|only words such as "True"' '? 1 2|heap 0, found "?"' 'k=2 0 1 2|may be a title' \
        'take 1 3 4\n0 1 0 1 2 3 2|may be a title' "$("$BIN/grundy" table take:1 --lost)|drop --lost" \
        "$("$BIN/grundy" table take:1 --lost --format tsv)|heap 1 has no value" \
        "$("$BIN/grundy" table take:1 --to 199 --format tsv | tail -n +2 | LC_ALL=C sort | sed 5d)|heap 101 has no value" \
        'n,g\n#REF!,0\n1,1\n2,0\n3,1|line 2' \
        "$("$BIN/grundy" table hdu5754:queen --format tsv)|of a grid just one" \
        "$("$BIN/grundy" table hdu5754:queen)|of a grid just one"; do
        feed "${bad%|*}" "$BIN/grundy" guess - --from 0
        equal "$status$out" 1
        contains "$err" "${bad##*|}"
    done
}
