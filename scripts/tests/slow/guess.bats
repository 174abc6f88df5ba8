load ../helpers

# holds FILE VARIANT LAST [GAME]: guesses from the table to LAST, and compares the C that comes out with
# a plain table ten times as long as the fitted part. Sets `at_the_top` to its value at 10^18.
holds() {
    local fitted
    [ -f "$1" ] || practice "$1"
    "$BIN/grundy" guess "${4:-$1:$2}" --to "$3" --format c >formula.c || grep -q mover_wins formula.c
    fitted=$(sed -nE 's/.*from heaps up to ([0-9]+).*/\1/p' formula.c)
    if grep -q mover_wins formula.c; then body='*value = *value > 0; return mover_wins(n);'; else body='(void)value; return grundy_value(n);'; fi
    echo "unsigned long long guessed(unsigned long long n, unsigned long long *value) { $body }" >>formula.c
    c++ -x c++ -std=c++98 -Wall -Wextra -pedantic -Wno-long-long -Werror -fsyntax-only formula.c
    "$CC" -std=c89 -Wall -Wextra -pedantic -Wno-long-long -Werror -c formula.c
    "$CC" -O2 -I "$ROOT/study" "$1" "$ROOT/scripts/tests/plain_table.c" formula.o -o plain-table
    at_the_top=$(./plain-table $((10 * ${fitted:-$3})) "$2")
}

@test "guess: each practice game's formula holds ten times as far as it was fitted" {
    needs c++
    holds primes.c 0 450
    equal "$at_the_top" $((10 ** 18 % 6))
    holds aliquot.c 0 20000
    equal "$at_the_top" 18
    holds half.c 0 20000
    equal "$at_the_top" $((10 ** 18 / 2))
    holds range.c 0 2000
    holds range.c 0 100 take:3-7
    holds fraction.c 3 4000
    holds fraction.c 16 4000
    holds halve.c 0 20000
    holds divisor.c 0 20000
    holds three.c 0 400
    holds any.c 0 600
}

@test "guess: so do those of Lasker's Nim, Mock Turtles, Kayles and a long climb" {
    needs c++
    game lasker.c 'for (number a = 0; a < n; a++) leave_one(a); leave_any_split(n);'
    holds lasker.c 0 2000
    holds lasker.c 0 2000 hdu3032
    game turtles.c 'leave_nothing(); for (number a = 0; a < n; a++) { leave_one(a); for (number b = 0; b < a; b++) leave_two(a, b); }'
    holds turtles.c 0 300
    game kayles.c 'for (number t = 1; t <= 2 && t <= n; t++) { leave_one(n - t); leave_any_split(n - t); }'
    holds kayles.c 0 4000
    holds kayles.c 0 400 octal:0.77
    game climb.c 'for (number a = 0; a + 20 <= n; a++) leave_one(a);'
    holds climb.c 0 4000
    equal "$at_the_top" $((10 ** 18 / 20))
}

@test "guess: games with no known formula get none" {
    practice unequal.c
    for game in unequal.c "unequal.c --to 260" "unequal.c --to 10000" take:squares hdu3980:3 hdu3980:6 octal:0.6; do
        # shellcheck disable=SC2086
        capture "$BIN/grundy" guess $game --format c
        equal "$game: $status$out" "$game: 1"
        contains "$err" "no formula"
    done
}

@test "guess: a few scattered lost heaps in a short table get no formula" {
    for game in 0.136 0.035 0.637 0.630; do
        for last in 120 199 500; do
            contains "$("$BIN/grundy" guess "octal:$game" --to $last)" "no formula found for the values or for who wins"
        done
    done
}

@test "guess: seeded random values and slow staircases get no formula" {
    "$PYTHON" -c 'import random
for seed in range(300):
    random.seed(seed)
    top, count = random.choice([2, 3, 8, 300, 10**6]), random.choice([48, 100, 1000, 20000])
    print(*(random.randrange(top) for _ in range(count)), file=open(f"random-{seed}", "w"))
print(*(len(str(n)) for n in range(9000)), file=open("digits", "w"))
print(*(n % 3 + (n == 19000) for n in range(20000)), file=open("late-change", "w"))'
    for file in random-* digits; do
        contains "$file $("$BIN/grundy" guess - --from 0 <"$file")" "no formula found for the values or for who wins"
    done
    contains "$("$BIN/grundy" guess - --from 0 <late-change)" "no formula found for the values"
}
