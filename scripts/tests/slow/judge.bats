load ../helpers
load ../submissions

# all_have_ended FILE: it lists process ids.
all_have_ended() {
    local pid
    [ -s "$1" ]
    while read -r pid; do
        if kill -0 "$pid" 2>/dev/null; then echo "$pid still runs" && return 1; fi
    done <"$1"
}

@test "judge: a wrong answer shows the input, both outputs, why, and how to repeat it" {
    cp "$ROOT/testdata/hdu1847/wrong/counts-one-bits.c" "my try.c"
    gets WA hdu1847 "my try.c" --save "a folder"
    contains "$out" $'input:\n    5\nexpected:\n    Kiki\\n\ngot:\n    Cici\\n\ngrundy why hdu1847 5:'
    contains "$out" "hdu1847 'my try.c' --seed 1"
    equal "$(cat "a folder"/hdu1847.{in,out})" $'5\nKiki'
}

@test "judge: a mistake that only random cases find is shrunk alike under one seed" {
    sed 's/total ^= size % 2/total ^= size % 4096 == 1234 ? 0 : size/' \
        "$ROOT/testdata/hdu5011/wrong/parity-of-the-sum.c" >rare.c
    judge hdu5011 rare.c --json --seed 5
    equal "$(field verdict) $(field seed)" "WA 5"
    input=$(field input)
    [ "$(wc -w <<<"$input")" -le 5 ]
    judge hdu5011 rare.c --json --seed 5
    equal "$(field input)" "$input"
}

@test "judge: state that leaks between cases is named, with the shortest sequence" {
    judge hdu3980 "$ROOT/testdata/hdu3980/wrong/stale-table.c" --json
    equal "$(field input | head -n 1)" 2
    contains "$(field remarks)" "state leaks between cases"
}

@test "judge: leaked state is named when it ends in a crash, which loses the output" {
    cards "int seen;" "" | sed 's/puts(n/seen++ ? abort() : (void)puts(n/' >second.c
    gets RE hdu1847 second.c
    contains "$out" "Case 2 passes alone"
}

@test "judge: a failure rests on an unconfirmed bound only if the other cases pass" {
    gets WA hdu1525 "$ROOT/testdata/hdu1525/wrong/floating-ratio.c"
    contains "$out" "unconfirmed bound"
    # The first wrong answer is to a large case. Only the second program is also wrong on 7 7.
    euclid() {
        printf '#!/bin/sh\nsed "s/^%s$/2 3/; s/^2147483647 .*/2 3/" | "%s"\n' "$1" "$BIN/hdu1525" >program
        chmod +x program
        gets WA hdu1525 program --no-shrink
        contains "$out" "why hdu1525 2147483647"
    }
    euclid never
    contains "$out" "unconfirmed bound"
    judge hdu1525 program "$BIN/hdu1525" --no-shrink
    contains "$(grep ^program <<<"$out")" "unconfirmed bound"
    euclid "7 7"
    lacks "$out" "unconfirmed bound"
}

@test "judge: spacing is PE on HDU, and made visible" {
    cards "" "" | sed 's/"Kiki"/"Kiki\\t"/' >tab.c
    gets PE hdu1847 tab.c
    contains "$out" 'Kiki\t\n'
}

@test "judge: CRLF output and a flood on stderr are fine" {
    cards "" 'for (n = 0; n < 3000; n++) fprintf(stderr, "%2000d", n);' | sed 's/ci"/ci\\r"/' >noisy.c
    gets AC hdu1847 noisy.c
}

@test "judge: Codeforces ignores spacing, and cf832a letter case" {
    echo 'main() { long long n, k; scanf("%I64d %I64d", &n, &k); printf(n / k % 2 ? " yEs" : "no  "); }' >a.c
    gets AC cf832a a.c
}

@test "judge: a loop or a sleep is TLE, and --time-limit moves the limit" {
    cards "" "for (;;);" >loop.c
    gets TLE hdu1847 loop.c --time-limit 0.2
    # The problem's own limit would let this sleep end.
    cards "" "sleep(2);" >sleep.c
    gets TLE hdu1847 sleep.c --time-limit 0.2 --no-shrink
    contains "$out" asleep
    contains "$out" "--time-limit 0.2"
}

@test "judge: allocating or recursing without end is MLE" {
    cards "char *volatile kept;" "for (;;) memset(kept = malloc(100000), 1, 100000);" >heap.c
    gets MLE hdu1847 heap.c
    cards "int f(int n) { volatile char a[999]; a[0] = 1; return f(n + 1) + a[0]; }" "f(0);" >stack.c
    gets MLE hdu1847 stack.c
}

@test "judge: recursion may use most of the memory limit" {
    cards "int f(int n) { volatile char a[999]; a[0] = 1; return n ? f(n - 1) + a[0] : 0; }" "f(20000);" >deep.c
    gets AC hdu1847 deep.c
}

@test "judge: a crash or a status other than 0 is RE" {
    cards "" "abort();" >crash.c
    gets RE hdu1847 crash.c
    contains "$out" "killed by a signal"
    cards "" "" "return 3;" >status.c
    gets RE hdu1847 status.c
    contains "$out" "status 3"
}

@test "judge: a program that ignores its input is WA" {
    echo 'int main(void) { return 0; }' >silent.c
    gets WA hdu1847 silent.c
    contains "$out" "(nothing)"
}

@test "judge: a child that is left behind is stopped" {
    cards "" "if (!(n = fork())) sleep(30), _exit(0); fprintf(fopen(\"$PWD/pids\", \"a\"), \"%d\\n\", n);" >parent.c
    gets AC hdu1847 parent.c
    all_have_ended pids
}

@test "judge: a compile error shows the compiler's words, in each language" {
    needs c++ javac
    for file in bad.c bad.cpp Bad.java bad.py; do
        echo 'this is not ( a program' >"$file"
        gets CE hdu1847 "$file"
        contains "$out" "this is not"
    done
}

@test "judge: Windows habits are adapted in a copy, and listed" {
    needs c++
    name="我的 \"it's\" \$(x).cpp"
    LC_ALL=C sed $'s/$/\r/; s/GBK/\xb2\xa9\xde\xc4/' >"$name" <<'C'
#include "stdafx.h"
#include <bits/stdc++.h>
// GBK
void main() {
#ifndef ONLINE_JUDGE
    freopen("in.txt", "r", stdin);
#endif
    __int64 n;
    while (scanf_s("%I64d", &n) != EOF) std::cout << (n % 3 ? "Kiki" : "Cici") << std::endl;
    system("pause");
    return;
}
C
    cp "$name" before
    gets AC hdu1847 "$name"
    for habit in %I64d __int64 scanf_s pause "void main" "not UTF-8" "Windows header"; do
        contains "$out" "$habit"
    done
    lacks "$out" freopen
    cmp "$name" before
}

@test "judge: an untyped main and gets are accepted in C++" {
    needs c++
    printf '#include <cstdio>\n#include <cstdlib>\nmain() { char s[99];
        while (gets(s)) puts(atoi(s) %% 3 ? "Kiki" : "Cici"); }' >old.cpp
    gets AC hdu1847 old.cpp
}

@test "judge: a case number that stays at 1 is not blamed on leaked state" {
    sed 's/"Case #%d: %s\\n", i/"Case #%d: %s\\n", 1/' "$ROOT/testdata/hdu3980/usual.c" >label.c
    gets WA hdu3980 label.c
    contains "$out" "the case number does not go up"
}

@test "judge: the class table warns of a supplied INT_MAX" {
    cards "" "n = INT_MAX;" >limits.c
    judge hdu1847 limits.c "$BIN/hdu1847"
    contains "$(grep ^limits.c <<<"$out")" "INT_MAX and its kin were supplied"
}

@test "judge: without a 32-bit compiler, a bare long gets a warning" {
    mkdir tools
    printf '#!/bin/sh\ncase "$*" in *-m32*) exit 1 ;; esac\nPATH="%s" exec cc "$@"\n' "$PATH" >tools/cc
    chmod +x tools/cc
    file=$ROOT/testdata/cf832a/wrong/long-is-32-bits.c
    capture env CC=cc PATH="$PWD/tools" "$("$PYTHON" -c 'import sys; print(sys.executable)')" \
        "$ROOT/scripts/judge.py" cf832a "$file"
    equal "$status" 0
    contains "$out" "only 32 on the real judge"
}

@test "judge: Python gets more memory, and an executable is run as it is" {
    printf 'import sys\nspare = b"x" * 10**8\nfor n in sys.stdin: print("Kiki" if int(n) %% 3 else "Cici")' >a.py
    gets AC hdu1847 a.py
    cp "$BIN/hdu1847" program
    gets AC HDU1847 program
}

@test "judge: progress shows at a terminal" {
    script tests/drive.py terminal "$PYTHON" "$ROOT/scripts/judge.py" hdu1847 "$BIN/hdu1847" -- "" "cases passed"
}

@test "judge: a fault of the call or of the reference has the status 2" {
    judge hdu1848 "$BIN/hdu1847"
    equal "$status$out" 2
    contains "$err" "did you mean hdu1847?"
    judge hdu1847 missing.c
    equal "$status$out" 2

    mkdir bin
    ln -s "$GRUNDY_BUILD/libexec" .
    printf '#!/bin/sh\nkill -SEGV $$\n' >bin/hdu1847
    chmod +x bin/hdu1847
    GRUNDY_BUILD=$PWD judge hdu1847 "$BIN/hdu1847"
    equal "$status$out" 2
    contains "$err" "the reference"
}

@test "judge: a compiler that it cannot use is its own fault, with the cause" {
    cards "" "" >right.c
    cp right.c right.cpp
    for setting in "CC= |is not a command" "CC=true|gcc or clang" "CC=no-such-cc|not installed" \
        "CC=cc --no-such-option|gcc or clang"; do
        capture env "${setting%|*}" "$PYTHON" "$ROOT/scripts/judge.py" hdu1847 right.c
        equal "$status$out" 2
        contains "$err" "${setting#*|}"
    done
    CXX=cc judge hdu1847 right.cpp
    equal "$status$out" 2
    contains "$err" "cannot build an empty .cpp file"
}

@test "judge: a javac or a java that is only a stub is no fault of the file" {
    needs javac
    printf '#!/bin/sh\necho "No runtime is present." >&2\nexit 1\n' >stub
    chmod +x stub
    echo 'public class Main { public static void main(String[] words) {} }' | tee A.java >B.java
    JAVAC=$PWD/stub judge hdu1847 A.java B.java
    equal "$status $(tail -n 1 <<<"$out")" "2 2 in all: 2 ERROR"
    contains "$out" "is a JDK installed? No runtime is present."
    JAVAC=true JAVA=$PWD/stub judge hdu1847 A.java
    equal "$status$out" 2
    contains "$err" "stub fails on an empty program"
}

@test "judge: a sanitizer that crashes before main is started again" {
    # Two starts in three crash: one in silence, and one in AddressSanitizer's words.
    cat >unlucky.h <<C
#include <signal.h>
#include <stdio.h>
__attribute__((constructor)) static void crash(void) {
    FILE *starts = fopen("$PWD/starts", "a");
    long turn = ftell(starts) % 3;
    fputc('.', starts), fclose(starts);
    if (turn == 1) fputs("AddressSanitizer:DEADLYSIGNAL\n", stderr), raise(SIGKILL);
    if (turn == 0) signal(SIGSEGV, SIG_DFL), raise(SIGSEGV);
}
C
    printf '#!/bin/sh\ncase "$*" in *=address*) set -- -include "%s" "$@" ;; esac\nexec %s "$@"\n' \
        "$PWD/unlucky.h" "$CC" >unlucky-cc
    chmod +x unlucky-cc
    cards "int *volatile nowhere;" "" | sed 's/puts(n/n == 1000 ? *nowhere : &/' >a.c
    CC=$PWD/unlucky-cc gets RE hdu1847 a.c --sanitize --no-shrink --save .
    contains "$out" "null pointer"
    grep -qx 1000 hdu1847.in
    [ "$(wc -c <starts)" -ge 9 ]
}

@test "judge: on macOS no note claims what its linker cannot do" {
    cards "" 'char text[99]; sprintf(text, "%I64d", 1LL); if (!*text) system("pause");' >a.c
    capture env PYTHONPATH="$ROOT/scripts" "$PYTHON" -c 'import sys, judge
sys.platform = "darwin"
import importlib, harness.judging.building.stand_ins
importlib.reload(harness.judging.building.stand_ins)
sys.exit(judge.main())' hdu1847 a.c
    equal "$status $(grep note: <<<"$out")" "0 note: macOS lacks %I64d; use %lld here"
}

@test "judge: a signal leaves no scratch folder and no program behind" {
    cards "" "FILE *file = fopen(\"$PWD/pid\", \"a\"); fprintf(file, \"%d\\n\", getpid()); fclose(file); sleep(99);" >a.c
    cp a.c b.c
    mkdir temporary
    # Under nohup the judge would rightly go on ignoring HUP, and a shell cannot undo that.
    heeding_hup='import os, signal, sys; signal.signal(signal.SIGHUP, signal.SIG_DFL); os.execvp(sys.argv[1], sys.argv[1:])'
    for run in "TERM 143 a.c" "HUP 129 a.c" "TERM 143 ."; do
        read -r signal wanted files <<<"$run"
        : >pid
        TMPDIR=$PWD/temporary "$PYTHON" -c "$heeding_hup" \
            "$PYTHON" "$ROOT/scripts/judge.py" hdu1847 "$files" --time-limit 60 3>&- &
        until [ -s pid ]; do kill -0 $!; sleep 0.1; done
        kill -s "$signal" $!
        wait $! && status=0 || status=$?
        equal "$status $(ls temporary)" "$wanted "
        all_have_ended pid
    done
}

@test "judge: the memory of a program's children counts, and adds up" {
    cards "char *volatile kept;" \
        "for (n = 0; n < 3; n++) if (!fork()) { memset(kept = malloc(15000000), 1, 15000000); sleep(9); } sleep(1);" >a.c
    gets MLE hdu1847 a.c --no-shrink --time-limit 5
}

@test "judge: --no-shrink keeps the first failing input" {
    echo 'int main(void) { return 0; }' >silent.c
    judge hdu1847 silent.c --no-shrink --json
    equal "$(field verdict) $(field input)" $'WA 1\n3'
    contains "$(field command)" --no-shrink
}

@test "judge: Python 2 is named" {
    echo 'print "Kiki"' >statement.py
    gets CE hdu1847 statement.py
    contains "$out" "Python 2"
    echo 'print(raw_input())' >name.py
    gets RE hdu1847 name.py
    contains "$out" "Python 2"
}
