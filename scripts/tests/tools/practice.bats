# The listings of the practice page's last three games.
load ../helpers
load ../submissions

# slip FILE SED_COMMAND
slip() {
    sed "$2" "$1" >"slip-$1"
}

# build_graph FILE FORM FLAG...
build_graph() {
    script bundle.py "$2" "$1" >bundle.c
    "$CC" -std=c89 -Wall -Wextra -pedantic -Wno-long-long -Werror "${@:3}" bundle.c -o graph
}

# A token at the start of a path of 1,000 nodes has 999 moves ahead, and one on the next node 998.
# With every forward edge, the first node has the largest value that a graph can have.
runs_deep_in_1_mb() {
    practice graph.c
    awk 'BEGIN { for (token = 0; token < 2; token++) {
            print 1000, 999, 1; for (i = 0; i < 999; i++) print i, i + 1; print token }
        print 1000, 499500, 2; for (i = 0; i < 999; i++) for (j = i + 1; j < 1000; j++) print i, j; print 0, 0 }' >in
    for level in -O0 -O2; do
        build_graph graph.c --short "$level" "$@"
        equal "$(ulimit -s 1024 && ./graph <in | xargs)" "First Second Second"
    done
}

@test "practice: the program for tokens on a graph agrees with a search" {
    practice graph.c
    script tests/token_games.py cases
    equal "$(sort -u expected | xargs)" "First Second"
    for form in -- --short; do
        build_graph graph.c "$form"
        ./graph <in | diff expected -
    done
    slip graph.c 's/sg_set options/static &/'
    build_graph slip-graph.c --short
    contains "$(./graph <in | diff expected -)" First
}

@test "practice: that program runs 1,000 calls deep in 1 MB of stack" {
    runs_deep_in_1_mb
}

@test "practice: it does so at 32 bits too" {
    has_32_bits || skip "this compiler cannot make 32-bit programs"
    runs_deep_in_1_mb -m32
}

@test "practice: the claims for tokens, the early ending and turning corners hold until a slip" {
    # holds FILE VARIANT SED_COMMAND OPTION...
    holds() {
        practice "$1"
        contains "$("$BIN/grundy" check "$1:$2" "${@:4}")" "the claim holds"
        slip "$1" "$3"
        contains "$("$BIN/grundy" check "slip-$1:$2" "${@:4}")" "the claim fails"
    }
    holds tokens.c 0 's/total ^=/total +=/' --size 5 --to 4
    holds early.c 0 's/\] > 1;/] > 0;/' --misere --size 4 --to 9
    holds corners.c 4 's/ ^ low;/;/' --size 16 --to 1
}

@test "practice: the values in the listing for the early ending are those of its game" {
    practice halve.c
    practice early.c
    contains "$(tr -d , <early.c)" "{$(values halve.c --to 9)}"
}

@test "practice: the SJ theorem agrees with a search on seeded graphs" {
    [ "$(script tests/token_games.py sj)" -ge 10000 ]
    [ "$(script tests/token_games.py misere)" -ge 10000 ]
}

@test "practice: the quick nim product is the mex up to 63, and obeys the laws at 32 bits" {
    practice corners.c
    product_test() {
        { echo 'typedef long long number;' && sed -n '/^static number nim_product/,/^}/p' "$1"; } >product.h
        "$CC" -O2 -include product.h -x c - -o product <<'C'
#include <assert.h>
#define TIMES(x, y) nim_product(x, y, 32)
int main(void)
{
    static number mex[64][64];
    for (int x = 0; x < 64; x++)
        for (int y = 0; y < 64; y++) {
            char is_reached[257] = {0};
            for (int a = 0; a < x; a++)
                for (int b = 0; b < y; b++)
                    is_reached[mex[a][y] ^ mex[x][b] ^ mex[a][b]] = 1;
            while (is_reached[mex[x][y]])
                mex[x][y]++;
            assert(TIMES(x, y) == mex[x][y]);
        }
    assert(TIMES(256, 256) == 384 && TIMES(65536, 65536) == 98304);
    /* In a field of 2^32 numbers, squaring 32 times gives each number back. */
    for (number x = 4294967295; x > 0; x = x * 2 / 3) {
        number power = x;
        for (int i = 0; i < 32; i++)
            power = TIMES(power, power);
        assert(power == x);
    }
}
C
        capture ./product
    }
    product_test corners.c
    equal "$status" 0
    slip corners.c 's|f / 2, half|1, half|'
    product_test slip-corners.c
    contains "$err" "mex[x][y]"
}
