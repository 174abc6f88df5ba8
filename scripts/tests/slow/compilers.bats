load ../helpers
load ../submissions

right_but_unusual() {
    local loop='while (scanf("%d", &n) == 1) puts(n % 3 ? "Kiki" : "Cici");'
    expect hdu1847/int-macro.cpp AC '!returning' <<C
#include <iostream>
#define int long long
main() { int n; while (std::cin >> n) std::cout << (n % 3 ? "Kiki" : "Cici") << '\n'; }
C
    expect hdu1847/own-getch.cpp AC <<'C'
#include <conio.h>
char getch() { return (char)getchar(); }
int main() { __int64 n = 0; for (char c; (c = getch()) != EOF;)
    if (c != '\n') n = 10 * n + c - '0'; else puts(n % 3 ? "Kiki" : "Cici"), n = 0; }
C
    expect hdu1847/own-typedef.cpp AC <<'C'
#include <cstdio>
#ifndef _MSC_VER
typedef long long __int64;
#endif
int main() { __int64 n; while (scanf_s("%I64d", &n) == 1) puts(n % 3 ? "Kiki" : "Cici"); }
C
    expect hdu1847/built-format.c AC <<'C'
#include <stdio.h>
int main(void) { char f[] = {'%', 'I', '6', '4', 'u', 0}, text[99]; unsigned __int64 n = -1;
    while (scanf(f, &n) == 1) puts(sprintf(text, f, n << 40) > 12 && text[0] != ' ' && n % 3 ? "Kiki" : "Cici");
    return 0; }
C
    expect hdu1847/sized-scanf.c AC itoa strrev <<'C'
#include <stdio.h>
int main(void) { char s[40], end; while (scanf_s("%s%c", s, 40, &end, 1) == 2)
    puts(*strrev(itoa(atoi(s), s, 3)) != '0' ? "Kiki" : "Cici"); return 0; }
C
    expect hdu1847/old-c.c AC <<C
#include <stdio.h>
n, *pointer;
inline twice(x) { return 2 * x; }
idle() { return; }
void main() { char line[] = "a b"; int address = &n; pointer = strtok(line, " "); idle();
    if (twice(*(char *)pointer)) $loop }
C
    expect hdu1847/visual-studio.cpp AC "delete that line" <<C
#include "stdafx.h"
#include <Windows.h>
#include <String.h>
void _tmain(int argc, _TCHAR *argv[]) { int n; $loop system("PAUSE"); _getch(); }
C
    expect hdu1847/taken-names.cpp AC gnu++98 <<C
#include <iostream>
#include <string.h>
using namespace std;
int next[9], index, n;
int main() { register int i = next[index]; $loop return i; }
C
    expect hdu1847/posix-names.cpp AC "Windows lacks: kill, link, pipe, ulong" '!line ' <<C
#include <csignal>
#include <cstdio>
typedef unsigned long long ulong;
enum { kill };
struct link { virtual ~link() {} int to; };
int pipe[9];
int main() { link *volatile first = new link(); int n = first->to + pipe[kill]; $loop }
C
    expect hdu1847/newest.cpp AC gnu++23 <<C
#include <cstdio>
#include <utility>
enum class Start { zero };
int main() { int n = std::to_underlying(Start::zero); $loop }
C
    expect hdu1847/wide-only.cpp AC <<C
#include <cstdio>
int main() { __int128 wide = 1; int n = wide; $loop }
C
    expect hdu1847/own-constants.c AC "void main() was made" <<C
#include <stdio.h>
typedef enum { FALSE, TRUE } BOOL;
__int64 div[9], rand;
int max(a, b) int a, b; { return a > b ? a : b; }
void main() { int n; if (max(TRUE, (int)div[rand])) $loop }
C
    expect hdu1847/pragma.cpp AC '!io.h' <<C
#pragma GCC target("sse4.2")
#include <cstdio>
#include <vector>
#ifdef _WIN32
#include <io.h>
#endif
const int TRUE = 1;
int main() { std::vector<__int64> v(TRUE); char s[9]; int n; sprintf_s(s, "%d", 1); strcpy_s(s, "a"); $loop }
C
    expect hdu1847/habit-in-text.c AC '"notes": []' <<C
#include <stdio.h>
/* void main() { system("pause"); } */
#ifdef _WIN32
void end(void) { printf("%I64d", 1LL); system("pause"); }
#endif
int main(void) { int n, scanf_s = sizeof "__int64 getch()"; if (scanf_s == 16) $loop return 0; }
C
    expect hdu1847/all-headers.cpp AC <<C
#include <bits/stdc++.h>
using namespace std;
int main() { int n = __gcd(-4, 2) * __lg(9LL); unordered_set<int> seen; array<complex<double>, 1> one{};
    mt19937 rng(DBL_DIG); ifstream file; assert(abs(n) == 6 && std::__gcd(12LL, 18LL) == 6); $loop }
C
    expect hdu1847/windows-int64.cpp AC 'int64_t was made' '!skipped' <<C
#include <algorithm>
#include <cstdint>
#include <cstdio>
int main() { std::int64_t k = 0; __int128 wide = std::max(k, 1LL) + std::min(INT64_MAX, int64_t(0)); int n = wide; $loop }
C
    expect hdu1847/narrow-int64.cpp AC '!skipped' <<C
#include <algorithm>
#include <cstdio>
#include <stdint.h>
int main() { uint64_t k = 0; int n = std::max(k, 1ULL); $loop }
C
    expect hdu1847/linux-int64.cpp AC '!int64_t was made' <<C
#include <algorithm>
#include <cstdio>
#include <stdint.h>
int main() { int64_t k = 0; int n = std::max(k, 1L); $loop }
C
    expect hdu1847/gamma.cpp AC 'Windows lacks: drem, gamma"' 'other judges may refuse them, as math.h has them too: j0, y1"' <<C
#include <cmath>
#include <cstdint>
#include <cstdio>
#define ARRAY(name) name[9]
int64_t gamma, ARRAY(drem), x1, y1, y1_;
namespace bessel { int j0; }
using namespace bessel;
int32_t main() { int n = gamma + drem[0] + x1 + y1 + j0; $loop }
C
    expect hdu1847/says-error.cpp AC 'Windows lacks: link"' <<C
#include <cstdio>
#include <unistd.h>
int error() { puts("main.cpp:1:1: fatal error: undefined reference"); }
void write(char letter) { if (write(2, &letter, 1) < 0) error(); }
__int64 total;
int link[9];
int main() { int n = link[total]; write('a'); $loop }
C
    expect hdu1847/no-math.cpp AC <<C
#include <csignal>
#include <cstdio>
int gamma, y1, link;
int main() { int n = gamma + y1 + link; $loop }
C
    # Each of these first fails as a missing semicolon or a misspelt name would.
    expect hdu1847/not-a-slip.cpp AC <<C
/*
 * A comment of several lines.
 */
#include <csignal>
#include <cstdio>
struct pipe { int to; };
int main() { pipe one; unsigned __int64 two = 2; int n = one.to = two; $loop }
C
    expect hdu1847/newer-name.cpp AC <<C
#include <cstdio>
#include <numeric>
using namespace std;
int main() { int n = midpoint(0, 2); $loop }
C
    expect hdu1847/string-names.cpp AC 'supplied as on Windows: _ltoa, _strcmpi' <<C
#include <cstdio>
#include <cstring>
#define IS(text, wanted) !strcmp(text, wanted)
int main() { char s[70]; int n;
    if (IS(strlwr(_strdup("aB[")), "ab[") && IS(_strupr(strcpy(s, "aB{")), "AB{") && IS(_strnset(s, 'x', 2), "xx{") &&
        IS(strnset(s, 'y', 9), "yyy") && IS(strset(s, 'z'), "zzz") && !stricmp("aB", "Ab") && _strcmpi("_", "A") < 0 &&
        strcmpi("ab", "A") > 0 && !strnicmp("aBc", "Abd", 2) && !_strnicmp("a\0b", "A\0c", 3) &&
        memicmp("a\0b", "A\0C", 3) < 0 && IS(ultoa(4294967295U, s, 10), "4294967295") && IS(_ltoa(-35, s, 10), "-35") &&
        IS(lltoa(-9223372036854775807LL - 1, s, 10), "-9223372036854775808") && IS(_ultoa(35, s, 36), "z") &&
        IS(_ui64toa(-1, s, 10), "18446744073709551615") && IS(itoa(-1, s, 16), "ffffffff")) $loop }
C
    expect hdu1847/own-string-names.cpp AC <<C
#include <cstdio>
struct strset { __int64 size; };
int strupr[9];
int stricmp(const char *, const char *) { return 7; }
int main() { strset one = {strupr[0]}; int n = one.size; if (stricmp("a", "a") == 7 && !_stricmp("a", "A")) $loop }
C
    expect hdu1847/limits.c AC 'INT_MAX and its kin' <<C
#include <stdio.h>
#include <stdlib.h>
enum { LINE_MAX = 9, MAX_INPUT };
int main(void) { __int64 least = LLONG_MIN; int n = INT_MIN;
    if (least + LLONG_MAX == -1 && n + INT_MAX == -1 && UINT_MAX == ~0U && USHRT_MAX == 65535) $loop return 0; }
C
    expect hdu1847/own-limits.c AC '!its kin' <<C
#include <stdio.h>
#ifndef INT_MAX
#define INT_MAX 7
#endif
const __int64 LONG_MAX = 8;
int main(void) { int n; if (INT_MAX + LONG_MAX == 15) $loop return 0; }
C
    expect hdu1847/getline.c AC 'so c11 was used' '!C++' '!line ' <<C
#include <math.h>
#include <stdio.h>
#include <string.h>
int getline(char *line, int size) { return fgets(line, size, stdin) != NULL; }
int main(void) { char line[99]; __int64 n; while (getline(line, 99) && sscanf(line, "%I64d", &n) == 1)
    puts(strdup(n % (int)M_PI ? "Kiki" : "Cici")); return 0; }
C
    cards "" '__asm__("movq %rbx, %rbx");' | expect hdu1847/assembler.c AC
    cards $'#ifndef _LP64\n#include <only-at-32-bits.h>\n#endif' "" | expect hdu1847/wide-header.c AC
    cards "int calls; int prepare() { calls++; }" "prepare();" |
        expect hdu1847/no-return.cpp AC "line 5: a function can end without returning"
}

wrong_but_subtle() {
    cards "char seen[1000];" "" | sed 's/puts(n/seen[n] = 1, &/' |
        expect hdu1847/one-past.c AC "line 7: index 1000 out of bounds"
    cards "" "volatile char big[3000000]; for (n = 0; n < 3000000; n += 999) big[n] = 0;" | expect hdu1847/stack.c AC "1 MB of stack"
    cards "" "" | sed 's|n % 3|n % (3 * n / (n - 7) ? 3 : 3 + n)|' |
        expect hdu1847/divides.c RE '"7\n"' "line 7: division by zero" '!array'
    cards "int winner(int n);" "" | sed 's/n % 3/winner(n)/' | expect hdu1847/link.c CE "winner"
    cards "__int64 wide;" "oops" | expect hdu1847/typo.cpp CE oops '!__int64'
    cards "char line[9];" "getline(line, 9);" | expect hdu1847/getline-misused.c CE "too few arguments"
    cards "int getline(void) { return 0; }" "oops;" | expect hdu1847/getline-typo.c CE oops '!conflicting'
    cards $'#include <math.h>\nint winner(double);' "winner(M_PI);" | expect hdu1847/gnu-link.c CE winner '!undeclared'
    cards "__int128 wide;" "oops;" | expect hdu1847/wide-typo.c CE oops '!__int128'
    cards $'#include <math.h>\nint sincos;' "" | expect hdu1847/on-windows-too.cpp CE sincos
    printf '#include <stdio.h>\nint link;\nint read() { return 0; }\nint main() { return read() + oops; }' |
        expect hdu1847/no-clash.c CE oops '!read_' '!link'
    cards "#include <iostream>" "std::cout << std::flush;" | expect hdu1847/really.c CE "this is C++"
    expect hdu1525/doubles.c WA "line 6: signed integer overflow" \
        <"$ROOT/testdata/hdu1525/wrong/double-overflows.c"
    expect cf832a/floor.cpp WA <<'C'
#include <cmath>
#include <cstdio>
int main() { long long n, k; scanf("%lld %lld", &n, &k); puts((long long)floor(n / k) % 2 ? "YES" : "NO"); }
C
    has_32_bits || return 0
    expect cf832a/size.c WA "only if \`long\` or \`size_t\` has 64 bits; use \`long long\`" '!--bits' G++20 <<'C'
#include <stdio.h>
int main(void) { size_t n, k; scanf("%zu %zu", &n, &k); puts(n / k % 2 ? "YES" : "NO"); }
C
}

@test "the system's compilers: unusual code is accepted, and each fault is named" {
    needs c++
    right_but_unusual
    wrong_but_subtle
    all_get_what_is_expected
}

@test "gcc 16 or later gives the same results" {
    [ -n "${NEW_GCC:-}" ] || skip "NEW_GCC does not name the bin folder of gcc 16 or later"
    [ "$("$NEW_GCC/gcc" -dumpversion | cut -d . -f 1)" -ge 16 ]
    right_but_unusual
    wrong_but_subtle
    CC=$NEW_GCC/gcc CXX=$NEW_GCC/g++ all_get_what_is_expected
}

@test "clang gives the same results" {
    needs clang++
    right_but_unusual
    wrong_but_subtle
    CC=${CLANG:-clang} CXX=${CLANG:-clang}++ all_get_what_is_expected
}

@test "bits/stdc++.h holds the whole library under libc++ too, in every standard" {
    echo '#include <vector>' | clang++ -stdlib=libc++ -xc++ -fsyntax-only - || skip "clang++ has no libc++"
    right_but_unusual
    find class -type f ! -name 'all-headers*' ! -name '*int64*' ! -name 'gamma*' -exec rm {} +
    CXX="clang++ -stdlib=libc++" all_get_what_is_expected
    PYTHONPATH=$ROOT/scripts "$PYTHON" -c 'from harness.judging.building.stand_ins import all_headers
print(all_headers() * 2, "int gcd = std::__gcd(4, 6) + std::__lg(8);")' >all.cpp
    for standard in 98 11 2b; do
        clang++ -stdlib=libc++ -std=gnu++$standard -fsyntax-only all.cpp
    done
}

@test "a missing semicolon or a misspelt name is compiled only once" {
    needs c++
    program counting-c++ "echo \"\$*\" >>'$PWD/calls'; exec c++ \"\$@\""
    for slip in 'n = 0' 'nn = 0;' 'x = 0;'; do
        : >calls
        cards "#include <vector>" "$slip" >slip.cpp
        CXX=$PWD/counting-c++ gets CE hdu1847 slip.cpp
        equal "$(grep -cE ' (main|around)[.]cpp' calls)" 1
    done
}

@test "no two files that surround a source differ only in letter case" {
    needs c++
    program listing-c++ "find . >>'$PWD/files'; exec c++ \"\$@\""
    cards $'#include <Windows.h>\n#include <SDKDDKVer.h>' "" >a.cpp
    CXX=$PWD/listing-c++ gets AC hdu1847 a.cpp
    contains "$(cat files)" /Windows.h
    empty "$(sort -u files | tr '[:upper:]' '[:lower:]' | sort | uniq -d)"
}
