# No build passes by what an unset variable holds, and none fails for the cost of that check.
load ../helpers
load ../submissions

# The middle of so large an array has never been used, and so holds 0.
UNSET='int unset(void) { volatile int counts[100000]; return counts[50000]; }'
# It sets all that it reads, but a fill takes 20 MB at each call.
ROOMY='int kept(int n) { volatile int room[5000000]; room[9] = n; return room[9]; }'
NEEDS_64='(sizeof &n == 4)'
NEVER_SET="It reads a variable that was never set. Like any local variable, a local array does not start at zero."

start() {
    "$CC" -ftrivial-auto-var-init=pattern -E -x c /dev/null || skip "this compiler cannot fill variables"
    counting_tests
}

# is_blamed VERDICT FILE OPTION...
is_blamed() {
    gets "$1" tests "${@:2}"
    contains "$out" "$NEVER_SET"
    lacks "$out" furthest
    lacks "$out" "bits it gets"
}

@test "unset: a wrong output or a crash with rubbish fails the first build too" {
    start
    echoes "$UNSET" "n + (n == 22) * unset()" >wrong.c
    is_blamed WA wrong.c
    contains "$out" "test: 2.in"
    is_blamed WA wrong.c --bits 64
    judge tests wrong.c "$BIN/hdu1847"
    contains "$(grep ^wrong.c <<<"$out")" "$NEVER_SET"
    echoes "$UNSET" "unset() ? abort() : (void)0, n" >crash.c
    is_blamed RE crash.c
    cards "$UNSET" "if (unset()) return 0;" >cards.c
    gets WA hdu1847 cards.c
    contains "$out" "$NEVER_SET"
}

@test "unset: so it does under the sanitizers, and in C++" {
    start
    echoes "$UNSET" "n + unset()" | tee wrong.c >wrong.cpp
    is_blamed WA wrong.c --sanitize
    needs c++
    is_blamed WA wrong.cpp
    echoes 'struct tree { int size, counts[100000]; tree(int n) : size(n) {} };' \
        "({ tree each(n); volatile int at = 50000; each.size + each.counts[at]; })" >member.cpp
    is_blamed WA member.cpp
}

@test "unset: a later build fails too, and is the one shown, however far the first got" {
    start
    has_32_bits || skip "this compiler cannot make 32-bit programs"
    echoes "$UNSET" "n + unset() + (n == 22) * $NEEDS_64" >wide.c
    is_blamed WA wide.c
    contains "$out" "test: 1.in"
    echoes "$UNSET" "n + unset() + $NEEDS_64" >wide.c
    gets WA tests wide.c --bits 32
    lacks "$out" "try --bits 64"
    # With 64 bits it sets all that it reads.
    echoes "$UNSET" "n + $NEEDS_64 * unset()" >right-at-64.c
    gets AC tests right-at-64.c
    contains "$out" "it needs 64 bits"
    # Once luck is known, a build that cannot be checked is no way out.
    program fills-at-32 'case "$*" in *-m32*) ;; *var-init*) exit 1 ;; esac; exec '"$CC"' "$@"'
    echoes "$UNSET" "n + unset()" >wrong.c
    CC=$PWD/fills-at-32 is_blamed WA wrong.c
}

# The input that makes a loop is long, and the one that makes many calls is short.
tells_cost_from_fault() {
    start
    add_test 3.out "$(seq 5000)\n" "$(seq 5000)"
    echoes "$UNSET" "({ while (n == 5000 && unset()); n; })" >loops.c
    is_blamed TLE loops.c --bits 64 --time-limit 0.2
    rm tests/3.*
    echoes "$ROOMY" "({ for (int i = 0; i < 99999; i++) kept(i); n; })" >many-calls.c
    gets AC tests many-calls.c --time-limit 0.1
}

@test "unset: a TLE counts only if the build with zeros passes, on an input of any length" {
    tells_cost_from_fault
}

@test "unset: clang tells them apart too" {
    needs clang
    CC=clang tells_cost_from_fault
}

@test "unset: the run with rubbish has three times the time, and the one with zeros the usual" {
    start
    idle='#include <time.h>
        void idle(double seconds) { while (clock() < seconds * CLOCKS_PER_SEC); }'
    echoes "$UNSET"$'\n'"$idle" "idle(unset() ? 0.2 : 0), n" >twice.c
    gets AC tests twice.c --bits 64 --time-limit 0.1
    echoes "$UNSET"$'\n'"$idle" "idle(unset() ? 2 : 0), n" >four-times.c
    is_blamed TLE four-times.c --bits 64 --time-limit 0.5
    # This compiler makes zeros cost twice the limit.
    # shellcheck disable=SC2016
    program costly 'case "$*" in *init=zero*) cost=0.2 ;; esac; exec '"$CC"' -DCOST=${cost:-0} "$@"'
    echoes "$UNSET"$'\n'"$idle" "idle(unset() ? 99 : COST), n" >costly.c
    CC=$PWD/costly gets AC tests costly.c --bits 64 --time-limit 0.1
}

# So it is with an array of structs that have padding.
@test "unset: rubbish may cost many times as much as zeros" {
    start
    # shellcheck disable=SC2016
    program costly 'case "$*" in *init=zero*) cost=0.03 ;; *init=*) cost=0.9 ;; esac; exec '"$CC"' -DCOST=${cost:-0} "$@"'
    echoes "#include <time.h>" "({ while (clock() < COST * CLOCKS_PER_SEC); n; })" >right.c
    CC=$PWD/costly gets AC tests right.c --bits 64 --time-limit 0.1
    echoes "#include <time.h>"$'\n'"$UNSET" "({ while (clock() < COST * CLOCKS_PER_SEC || unset()); n; })" >loops.c
    CC=$PWD/costly is_blamed TLE loops.c --bits 64 --time-limit 0.1
}

@test "unset: a build that cannot be made ends the check" {
    start
    program no-zeros 'case "$*" in *init=zero*) exit 1 ;; esac; exec '"$CC"' "$@"'
    echoes "$UNSET" "({ while (unset()); n; })" >loops.c
    CC=$PWD/no-zeros gets AC tests loops.c --time-limit 0.05
    program no-filling 'case "$*" in *var-init*) exit 1 ;; esac; exec '"$CC"' "$@"'
    CC=$PWD/no-filling gets AC tests loops.c
    contains "$out" "the check for unset variables was skipped"
}

@test "unset: an MLE with rubbish is forgiven" {
    start
    echoes "$ROOMY"$'\n#include <string.h>\nchar *volatile heap;' \
        "heap = heap ? heap : memset(malloc(20 << 20), 1, 20 << 20), kept(n)" >roomy.c
    gets AC tests roomy.c --memory-limit 32
    lacks "$out" "it needs"
}

@test "unset: the memory stays the same, so as many threads fit at 32 bits" {
    start
    has_32_bits || skip "this compiler cannot make 32-bit programs"
    echoes '#include <pthread.h>
        void *rest(void *unused) { return unused; }
        __attribute__((constructor)) void crowd(void) {
            pthread_t each;
            for (int i = 0; i < 10; i++) if (pthread_create(&each, 0, rest, 0)) exit(1); }' n >threads.c
    gets AC tests threads.c --bits 32
}

@test "unset: the run with rubbish keeps the form of the inputs that passed" {
    start
    add_test 1.out '1' 1
    add_test 2.out '2\n22' '2 22'
    # repeats_at_a_line_end EXPRESSION
    repeats_at_a_line_end() {
        printf '#include <stdio.h>\n%s\nint n;\n' "$UNSET"
        printf 'int main(void) { while (!feof(stdin)) { scanf("%%d", &n); printf("%%d\\n", %s); } }\n' "$1"
    }
    repeats_at_a_line_end n >right.c
    gets AC tests right.c
    contains "$out" "it passes 1.in only as it was saved"
    repeats_at_a_line_end "n + (n == 22) * unset()" >wrong.c
    is_blamed WA wrong.c
    contains "$out" "test: 2.in"
}
