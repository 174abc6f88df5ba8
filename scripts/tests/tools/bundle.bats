load ../helpers

# Bundles main.c, then builds and runs the bundle away from its headers.
bundle_and_run() {
    script bundle.py main.c >bundle.txt
    mkdir -p alone
    cp bundle.txt alone/bundle.c
    "$CC" -Werror "$@" alone/bundle.c -o alone/program
    alone/program
}

@test "bundle: each opens with its problem, is small ASCII, and holds each header once" {
    for id in $(all_problems); do
        bundle=$GRUNDY_BUILD/submit/$id.c
        equal "$(head -n 5 "$bundle")" "$(head -n 5 "$ROOT/problems/$id/solution.c")"
        [ "$(wc -c <"$bundle")" -lt 20000 ]
        empty "$(LC_ALL=C tr -d '\n -~' <"$bundle")"
        equal "$(grep -c 'define GRUNDY_JUDGE_IO_H' "$bundle")" 1
        empty "$(grep -E '#include "|\.\./|stdint|%ll|%I64' "$bundle")"
    done
}

@test "bundle: the script prints what the build wrote, for an id in any case" {
    script bundle.py HDU1847 | cmp - "$GRUNDY_BUILD/submit/hdu1847.c"
}

@test "bundle: a solution builds as it stands with plain cc" {
    "$CC" "$ROOT/problems/hdu5754/solution.c"
    passes_stored_case hdu5754 sample-1 ./a.out
}

@test "bundle: an include in a comment or a string is left alone" {
    cat >main.c <<'C'
/*
#include "missing.h"
*/
// #include "missing.h"
const char *opener = "/*";
#include "sg.h" /* a comment that
                   runs on */
int main(void) { return sg_sum(1, 1) != 0; }
C
    bundle_and_run
    equal "$(grep -c missing.h bundle.txt)" 2
}

@test "bundle: an include under an #if does not stand in for a later one" {
    cat >main.c <<'C'
#ifndef ONLINE_JUDGE
#include "sg.h"
#include "not-on-this-machine.h"
#endif
#include "sg.h"
int main(void) { return sg_sum(1, 1) != 0; }
C
    bundle_and_run -DONLINE_JUDGE
}

@test "bundle: an unrelated #ifndef is not taken for a guard" {
    printf '#ifndef STEP\n#define STEP 2\n#endif\ntotal += STEP;\n' >step.h
    printf 'int main(void) {\nint total = 0;\n#include "step.h"\n#include "step.h"\nreturn total != 4; }' >main.c
    bundle_and_run
}

@test "bundle: a header that is reached twice is pasted once" {
    printf '#ifndef A_H\n#define A_H\n#include "sg.h"\n#include "b.h"\n#endif\n' >a.h
    printf '#pragma once\n#include "a.h"\n#include "sg.h"\nint zero;' >b.h
    printf '#include "a.h"\n#include "b.h"\n#include "stdio.h"\nint main(void) { return zero; }\n' >main.c
    bundle_and_run
    equal "$(grep -c 'define GRUNDY_SG_H' bundle.txt) $(grep -c 'int zero' bundle.txt)" "1 1"
}

@test "bundle: headers that include each other may be guarded by #if !defined" {
    for guard in '#if !defined(@)' '#if ! defined @' '# if(!defined( @ )) /* once */'; do
        printf '%s\n' "${guard/@/A}" '#define A' '#include "b.h"' 'int a = 1;' '#endif' >a.h
        printf '%s\n' "${guard/@/B}" '#define B' '#include "a.h"' 'int b = 1;' '#endif' >b.h
        printf '%s\n' '#include "a.h"' '#include "b.h"' 'int main(void) { return a - b; }' >main.c
        bundle_and_run
    done
    printf '%s\n' '#if !defined(A) || AGAIN' '#define A' '#include "a.h"' '#endif' >a.h
    capture script bundle.py main.c
    contains "$status $err" "no include guard"
}

@test "bundle --short: a template's macros before the include reach its code, and not the helpers" {
    needs c++
    cat >main.c <<'C'
#define int long long
#define what 5
#include "judge_io.h"
#include "sg.h"
signed main(void) {
    judge_write_number(sizeof(int) + what + sg_win_if(judge_has_more()) + judge_read("n"));
    return judge_finish();
}
C
    script bundle.py --short main.c -o short.c
    for language in c c++; do
        "$CC" -Wall -Wextra -Werror -x "$language" short.c
        equal "$(./a.out <<<100)" $((8 + 5 + 1 + 100))
    done
}

@test "bundle --short: a limit that is set under an #if holds only when it is set" {
    printf '%s\n' '#ifdef SMALL' '#define SG_MEX_LIMIT 64' '#endif' '#include "sg.h"' \
        'int main(void) { printf("%d", (int)sizeof((sg_set *)0)->words * 8); return 0; }' >main.c
    script bundle.py --short main.c -o short.c
    "$CC" -Werror short.c -o usual
    "$CC" -Werror short.c -o small -DSMALL
    equal "$(./usual) $(./small)" "4096 64"
}

@test "bundle: CRLF and a BOM make no difference" {
    printf '#include "sg.h"\nint x;\n' >clean.c
    printf '\xef\xbb\xbf#include "sg.h"\r\nint x;\r\n' >windows.c
    script bundle.py clean.c -o clean.txt
    grep -q sg_mex clean.txt
    script bundle.py windows.c | cmp - clean.txt
}

@test "bundle: a failure prints nothing, names the cause and exits 1" {
    printf 'int x;\n#include "missing.h"\n' >main.c
    capture script bundle.py main.c
    equal "$status$out" 1
    contains "$err" 'main.c:2: cannot find "missing.h"'

    echo '#include "main.c"' >main.c
    capture script bundle.py main.c
    equal "$status$out" 1
    contains "$err" "includes itself"

    capture script bundle.py hdu0000
    equal "$status$out" 1
    contains "$err" hdu1847
}

@test "bundle: it never overwrites a source, under any name" {
    echo '#include "my.h"' >main.c
    echo 'int x;' >my.h
    ln my.h linked.h
    for output in main.c my.h linked.h; do
        capture script bundle.py main.c -o "$output"
        equal "$status $(cat main.c my.h)" $'1 #include "my.h"\nint x;'
        contains "$err" "would overwrite $output"
    done
}

@test "bundle: a header's name may be Chinese, or hold a backslash" {
    mkdir lib
    echo 'int a = 1;' >工具.h
    echo 'int b = 1;' >lib/u.h
    printf '%s\n' '#include "工具.h"' '#include "lib\u.h"' 'int main(void) { return a - b; }' >main.c
    bundle_and_run
}

@test "bundle: a system header in quotes is left alone, and any other must be there" {
    printf '#include "%s"\n' bits/stdc++.h 'bits\stdc++.h' unistd.h malloc.h cstdio Windows.h >main.c
    script bundle.py main.c | cmp - main.c
    for name in mytools stdmine.h; do
        echo "#include \"$name\"" >main.c
        capture script bundle.py main.c
        equal "$status$out" 1
        contains "$err" "cannot find \"$name\""
    done
}

@test "bundle: an include through a macro is followed, or else refused" {
    echo 'int zero;' >my.h
    printf '%s\n' '#define NAME "my.h"' '#define MINE NAME' '#define IO <stdio.h>' '#include MINE' \
        '#include IO' 'int main(void) { return zero; }' >main.c
    bundle_and_run
    printf '%s\n' '#ifdef A' '#define MINE "my.h"' '#else' '#define MINE "sg.h"' '#endif' '#include MINE' >main.c
    capture script bundle.py main.c
    equal "$status$out" 1
    contains "$err" "main.c:6: cannot tell which file MINE is"
}

@test "bundle: a digit separator opens no literal, and a raw string holds no directive" {
    cat >main.cpp <<'C'
int n = 1'000; /* it's
#include "missing.h"
*/
const char *text = R"x(
#include "missing.h" )" /*
)x";
#include "sg.h"
C
    contains "$(script bundle.py main.cpp)" "sg_mex"
}

@test "--short: a user's macros, headers and limit are honoured" {
    needs c++
    printf '#pragma once\n#include "judge_io.h"\n#define number 7\n' >mine.h
    cat >main.cpp <<'C'
#include "mine.h"
#define SG_MEX_LIMIT 64
#include <sg.h>
#define int long long
signed main() { // judge_read is not called.
    sg_value table[number + 1];
    const size_t takes[] = {1, 2, 3};
    sg_take_table(table, number, takes, 3);
    judge_write_number(table[number] + sizeof(sg_set().words));
    return judge_finish();
}
C
    script bundle.py --short main.cpp -o short.cpp
    lacks "$(cat short.cpp)" judge_read_in
    c++ -Wall -Wextra -Werror short.cpp
    equal "$(./a.out)" $((7 % 4 + 64 / 8))
}

@test "--short: what it cannot do is named" {
    printf '#include "judge_io.h"\nint main(void) { return judge_peek(0); }\n' >main.c
    capture script bundle.py --short main.c
    equal "$status$out" 1
    contains "$err" "judge_peek is internal"
    printf '#ifdef A\n#include "sg.h"\n#endif\n' >main.c
    capture script bundle.py --short main.c
    equal "$status$out" 1
    contains "$err" "outside any #if"
}
