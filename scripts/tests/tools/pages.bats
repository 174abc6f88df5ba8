load ../helpers

@test "pages: commands print what is shown, pictures are current and links resolve" {
    needs c++
    harness pages
}

@test "pages: the bounds, time and memory are those of cases.py" {
    harness page_limits
}

@test "pages: each problem's has the one shape, its sample and a link to each wrong solution" {
    for id in $(all_problems); do
        page=$(cat "$ROOT/problems/$id/README.md")
        equal "$(grep '^## ' <<<"$page" | xargs)" \
            "## Rules ## Pattern ## Result ## Proof ## Cost ## Traps"
        contains "$page" "(../../docs/checks.md)"
        sample=$(first_sample "$id")
        contains "$page" "\$ cat ${sample#"$ROOT/"}.in"
        contains "$page" "\$ cat ${sample#"$ROOT/"}.out"
        for wrong in "$ROOT/testdata/$id"/wrong/*.c; do
            contains "$page" "(../../${wrong#"$ROOT/"})"
        done
        contains "$(cat "$ROOT/README.md")" "(problems/$id/README.md)"
        [ ! -f "$ROOT/problems/$id/submit.c" ] || contains "$(cat "$ROOT/README.md")" "(problems/$id/submit.c)"
    done
}

@test "pages: the README's solution is the real one" {
    code_block README.md "This is a whole solution" | diff - "$ROOT/problems/hdu1847/solution.c"
}

@test "pages: the primer's program bundles, and plays Kayles as the recurrence does" {
    code_block docs/primer.md "kayles.c" >kayles.c
    "$BIN/grundy" table octal:0.77 --to 100 --format tsv | tail -n +2 >values
    awk '{ value[$1] = $2 } END { for (a in value) for (b in value) {
        print 2, a, b >"in"; print value[a] == value[b] ? "Second" : "First" >"expected" } }' values
    equal "$(grep -c . expected)" 10201
    for form in -- --short; do
        script bundle.py "$form" kayles.c >bundle.c
        "$CC" -std=c89 -Wall -Wextra -pedantic -Wno-long-long -Werror bundle.c -o kayles
        ./kayles <in | diff expected -
    done
}

@test "pages: the table on hdu1847's page agrees with the search on every input" {
    code_block problems/hdu1847/README.md "/* by_table.c:" from-here >by_table.c
    script bundle.py --short by_table.c >bundle.c
    "$CC" -std=c89 -Wall -Wextra -pedantic -Wno-long-long -Werror bundle.c -o by_table
    seq 1000 >in
    equal "$(./by_table <in)" "$("$BIN/grundy" oracle hdu1847 <in)"
}

@test "pages: a solution whose name clashes with game.h can be included as the page says" {
    code_block docs/your-game.md "/* half.c:" from-here >half.c
    cat >mine.c <<'C'
int wins(long number) { return (number & (number + 1)) != 0; }
int number;
int main(void) { return wins(number); }
C
    cat >claim.c <<'C'
#include "half.c"
#include "mine.c"
number claims_win(const number *at, number size) { return wins(at[size - 1]); }
C
    fails_with 1 "does not compile" check claim.c --size 1 --to 99
    awk '/include "mine.c"/ { $0 = "#define number my_number\n" $0 "\n#undef number" } 1' claim.c >mended.c
    contains "$("$BIN/grundy" check mended.c --size 1 --to 99)" "the claim holds on 100 inputs"
}

@test "pages: the changelog starts with the version that grundy gives" {
    equal "$("$BIN/grundy" --version)" "$(sed -n 's/^## To /grundy /p' "$ROOT/docs/changelog.md" | head -n 1)"
}
