# A verdict does not depend on the machine that gives it.
load ../helpers
load ../submissions

@test "machine: Java's heap and decimal point are the same with much memory, and in German" {
    needs javac
    add_test 1.out '' 0.5
    echo 'public class Main { static volatile int[][] kept;
        public static void main(String[] words) {
            for (int i = 0; i < 40; i++) kept = new int[2000][2000];
            System.out.printf("%.1f", 0.5); } }' >Main.java
    JAVA="java -XX:MaxRAM=64g -Duser.language=de" gets AC tests Main.java --memory-limit 64
}

@test "machine: the shell's tuning of Python and Java is kept from a program, and its paths are not" {
    needs javac
    add_test 1.out '' 'True False'
    put library/helper.py ''
    echo 'import helper, sys; print(__debug__, sys.stdout.write_through)' >a.py
    PYTHONPATH=$PWD/library PYTHONUNBUFFERED=1 PYTHONOPTIMIZE=1 gets AC tests a.py
    echo 'public class Main { public static void main(String[] words) {
        assert false; System.out.println("True False"); } }' >Main.java
    JAVA_TOOL_OPTIONS=-ea _JAVA_OPTIONS=-ea JDK_JAVA_OPTIONS=-ea gets AC tests Main.java
}

@test "machine: a course's library is found by a relative path, in Java and in Python" {
    needs javac
    add_test 1.out '' 7
    put library/helper.py 'SEVEN = 7'
    echo 'import helper; print(helper.SEVEN)' >a.py
    PYTHONPATH=library gets AC tests a.py
    put library/Helper.java 'public class Helper { public static int seven() { return 7; } }'
    (cd library && javac Helper.java && jar cf course.jar Helper.class)
    echo 'public class Main { public static void main(String[] words) {
        System.out.println(Helper.seven()); } }' >Main.java
    CLASSPATH=.:library/course.jar gets AC tests Main.java
}

@test "machine: Python's hashes are the same on every run" {
    add_test 1.out '' "$(PYTHONHASHSEED=0 "$PYTHON" -c 'print(hash("pear"))')"
    echo 'print(hash("pear"))' >a.py
    PYTHONHASHSEED=random gets AC tests a.py
}

@test "machine: a program that is kept from the CPU is not called slow or asleep" {
    needs taskset
    add_test 1.out 1 Kiki
    # It needs a tenth of its limit, and gets a seventieth of the core that it shares with a busy loop.
    cards "#include <time.h>" "while (clock() < CLOCKS_PER_SEC / 50);" | "$CC" -x c - -o brief
    core=$(taskset -pc $$ | grep -oE '[0-9]+$')
    program humble "exec taskset -c $core nice -n 19 '$PWD/brief'"
    # The loop must share the program's scheduling group, where the kernel weighs one against the other.
    timeout 60 taskset -c "$core" sh -c 'until [ -e finished ]; do :; done' 3>&- &
    judge tests humble --time-limit 0.2
    touch finished
    wait $!
    equal "${out%%:*}" AC
}

@test "machine: a timer that counts by ticks does not end a program" {
    add_test 1.out 1 Kiki
    cards "#include <sys/time.h>" "struct itimerval timer; getitimer(ITIMER_PROF, &timer);
        if (timer.it_value.tv_sec || timer.it_value.tv_usec) return 1;" | "$CC" -x c - -o untimed
    gets AC tests untimed
    cards "" "for (;;);" | "$CC" -x c - -o loop
    judge tests loop --time-limit 0.2 --json
    equal "$(field verdict) $("$PYTHON" -c "print($(field seconds) > 0.2)")" "TLE True"
}

@test "machine: a stack that could not be raised is named, and no array is blamed" {
    add_test 1.out 1 Kiki
    cards "int f(int n) { volatile char a[999]; a[0] = 1; return n ? f(n - 1) + a[0] : 0; }" "f(20000);" |
        "$CC" -x c - -o deep
    ulimit -s 8192
    gets RE tests deep
    contains "$out" "The stack could not be raised above 8 MB"
    lacks "$out" array
}

@test "machine: many threads pass on a folder, and one deep thread at 32 bits under any memory limit" {
    has_32_bits || skip "this compiler cannot make 32-bit programs"
    add_test 1.out 1 deep
    cat >one.c <<'C'
#include <pthread.h>
#include <stdio.h>
enum { COUNT = 1, DEPTH = 20000 };
int dive(int n) { volatile char frame[1000]; frame[0] = 1; return n ? dive(n - 1) + frame[0] : 0; }
void *work(void *unused) { dive(DEPTH); return unused; }
int main(void) {
    pthread_t all[COUNT];
    for (int i = 0; i < COUNT; i++) if (pthread_create(all + i, 0, work, 0)) return 1;
    for (int i = 0; i < COUNT; i++) pthread_join(all[i], 0);
    puts("deep");
}
C
    for megabytes in 32 256 2048; do
        gets AC tests one.c --bits 32 --memory-limit $megabytes
    done
    sed 's/COUNT = 1, DEPTH = 20000/COUNT = 32, DEPTH = 9/' one.c >many.c
    gets AC tests many.c
}

@test "machine: without /proc, CPU time decides, and the clock only far past the limit" {
    for file in "$ROOT"/scripts/harness/launcher/*; do
        sed 's|"/proc|"/nowhere|' "$file" >"${file##*/}"
    done
    "$CC" limit.c descendants.c -o limit
    ending() {
        ./limit 0.1 100000 9 /dev/null out err "$@" | cut -d ' ' -f 1
    }
    ending sleep 99 >asleep 3>&- &
    # To the launcher this is the same as waiting for a busy CPU.
    equal "$(ending sleep 1.5)" none
    equal "$(ending sh -c 'while :; do :; done')" time
    wait $!
    equal "$(cat asleep)" time
}
