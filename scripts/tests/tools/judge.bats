# The judge's quickest tests. The others are in slow/.
load ../helpers
load ../submissions

@test "judge: the reference must agree with both stored answers" {
    add_test 1.out 1 2
    add_test 1.ans 1 2
    program echo cat
    refuses "tests/1.ans and the reference echo differ" tests echo --reference echo
}

@test "judge: the command to repeat a run has each option that bears on the verdict" {
    add_test 1.out 1 1
    program echo cat
    program silent true
    options=(--reference echo --time-limit 0.5 --memory-limit 64 --ignore-case --bits 64 --no-shrink)
    gets WA tests silent "${options[@]}"
    equal "${out##* tests }" "silent ${options[*]}"
}

@test "judge: an answer with no input, or with no bytes, judges nobody" {
    add_test 1.out 1 1
    program echo cat
    put tests/2.ans 2
    refuses "tests/2.ans has no input; add 2.in" tests echo
    for nothing in '' '\xef\xbb\xbf'; do
        add_test 2.ans 2 "$nothing"
        refuses "tests/2.ans is empty, and may be a failed copy" tests echo
    done
    program ones 'grep 1 || true'
    gets AC tests ones --reference ones
    add_test 2.ans 2 '\r\n'
    gets AC tests ones
    add_test 2.ans 2 ''
    gets WA tests echo --reference ones --save saved
    gets AC tests ones --reference ones
    equal "$(wc -c <saved/tests.out | xargs)" 1
}

@test "judge: an input that has lost its bytes judges nobody" {
    program count 'grep -c 1 || true'
    add_test 2.out '' 0
    gets AC tests count
    add_test 1.out 1 1
    refuses "tests/2.in is empty, but its answer and other inputs are not" tests count
    gets AC tests count --reference count
    add_test 2.out '' '\n'
    program echo cat
    gets AC tests echo
}

@test "judge: no option writes over a file of the coach's, or among the tests in use" {
    add_test 1.out 1 1
    ln -s tests link
    program student "touch '$PWD/judged'"
    for place in tests tests/new link/new; do
        refuses "would add to the tests in tests" tests student --save $place
    done
    refuses "would add to the tests" tests --export tests/ready
    refuses "would add to the tests" tests student --csv tests/2.in
    refuses "would add to the tests" hdu1847 student --save "$ROOT/testdata/hdu1847"
    refuses "student is not one" tests student --save student/new
    printf 'PK\3\4' >marks.xlsx
    echo 'file,verdict,my remarks' >marks.csv
    for file in marks.xlsx marks.csv tests/1.out; do
        refuses "would write over $file, whose first line differs from the judge's header" tests student --csv $file
    done
    [ ! -e judged ]
    equal "$(cat tests/*)" 11
}

@test "judge: --save keeps out of a folder in which linked tests stand" {
    add_test 1.out 1 1
    mkdir linked
    ln -s ../tests/1.{in,out} linked
    program silent true
    refuses "would add to the tests in linked" linked silent --save tests
}

@test "judge: a run that ends just past its limit is too slow" {
    # /proc counts in hundredths of a second, so only the total at the end shows this.
    echo '#include <time.h>
          int main(void) { while (clock() < CLOCKS_PER_SEC * 0.007); }' | "$CC" -x c - -o brief
    equal "$("$GRUNDY_BUILD/libexec/grundy-limit" 0.006 100000 0 /dev/null out err ./brief | cut -d ' ' -f 1)" time
}

@test "judge: one command may run twice, and --save keeps an older test under another name" {
    add_test 1.out 1 1
    program silent true
    put saved/tests.in mine
    put saved/tests.ans "my answer"
    judge tests silent --save saved --csv marks.csv
    contains "$status $err" "1 note: the older saved/tests.in is kept as tests.old-1.in"
    gets WA tests silent --save saved --csv marks.csv
    equal "$(grep '' saved/* | xargs)" \
        "saved/tests.in:1 saved/tests.old-1.ans:my answer saved/tests.old-1.in:mine saved/tests.out:1"
    add_test 1.out 2 2
    judge tests silent --save saved
    equal "$(grep '' saved/*.in | xargs)" "saved/tests.in:2 saved/tests.old-1.in:mine saved/tests.old-2.in:1"
}

@test "judge: --csv keeps the older table if a row would be lost or changed, and only then" {
    add_test 1.out 1 1
    program ann cat
    program late true
    table=tests/marks.csv
    judge tests ann late --csv $table
    sed -i.bak 's/,AC,[0-9.]*,[0-9.]*,/,AC,9.99,99.9,/' $table
    rm $table.bak
    judge tests late ann "$PWD/ann" --csv $table
    equal "$(echo tests/*.csv)" $table
    cp $table class
    judge tests late --csv $table
    contains "$err" "is kept as marks.old-1.csv"
    cmp class tests/marks.old-1.csv
    sed 's/,WA,/,excused,/' $table >edited
    cp edited $table
    judge tests late --csv $table
    cmp edited tests/marks.old-2.csv
    cmp class tests/marks.old-1.csv
    contains "$(cat $table)" late,WA,
}

@test "judge: --csv keeps a link and the table's mode, and a full disk leaves every file as it was" {
    add_test 1.out 1 1
    mkdir marks
    ln -s marks/week1.csv latest.csv
    for student in student-with-a-long-name-{1..40}; do program "$student" cat; done
    judge tests student*-1 --csv latest.csv
    chmod 640 marks/week1.csv
    judge tests student*-1? student*-1 --csv latest.csv
    [ -L latest.csv ]
    equal "$(find marks -perm 640 -exec grep -c ,AC, {} +)" 11
    cp latest.csv before
    # No file may grow past 1 KB, and a cut .pyc would break every later run.
    for table in latest.csv marks/new.csv; do
        said=$(ulimit -f 1 && PYTHONDONTWRITEBYTECODE=1 script judge.py tests student* --csv $table 2>&1) || echo "$?" >>statuses
        contains "$said" "cannot write $table: "
    done
    equal "$(xargs <statuses) $(ls -A marks)" "2 2 week1.csv"
    cmp before latest.csv
    contains "$(script judge.py tests student*-1 --csv /dev/stdout | cat)" "file,verdict"
}

@test "judge: a text input gets the last line end that it lacks, and an empty one gets none" {
    add_test 1.out 'a\nb' '61 0a 62 0a'
    add_test 2.out 'a\r\n' '61 0a'
    add_test 3.out '' '\n'
    add_test 4.out '\x00a' '00 61'
    program dump 'od -An -tx1'
    gets AC tests dump --reference dump
}

@test "judge: where two long words differ late, the report shows the place" {
    sevens=$(printf '7%.0s' {1..300})
    add_test 1.out "${sevens}1$sevens" "${sevens}2$sevens"
    program echo cat
    gets WA tests echo
    contains "$out" "\"...${sevens:0:20}2${sevens:0:19}...\" against \"...${sevens:0:20}1${sevens:0:19}...\" at word 1, character 301"
    contains "$(grep -A 1 ^got: <<<"$out")" 77177
}

@test "judge: the kept table and the new one have the old one's mode, and its group if that may be set" {
    add_test 1.out 1 1
    program echo cat
    program wrong true
    judge tests echo --csv marks.csv
    group=$(id -G | awk '{ print $NF }')
    # Without its powers root cannot set this group, and its own must not get that one's rights.
    later_mode=660
    [ "$(id -u)" != 0 ] || group=4321 later_mode=600
    chgrp "$group" marks.csv
    chmod 660 marks.csv
    judge tests wrong --csv marks.csv
    equal "$(find marks* -perm 660 -group "$group" -print0 | xargs -0)" "marks.csv marks.old-1.csv"
    as_a_user "$PYTHON" "$ROOT/scripts/judge.py" tests echo --csv marks.csv
    equal "$status $(find marks{,.old-2}.csv -perm $later_mode -print0 | xargs -0)" "0 marks.csv marks.old-2.csv"
}

@test "judge: both tables have the old one's access list and no other, and the new one a new time" {
    needs setfacl
    add_test 1.out 1 1
    program echo cat
    program wrong true
    judge tests echo --csv listed.csv
    cp listed.csv plain.csv
    chmod 640 plain.csv
    setfacl --set u::rw,u:4321:rw,g::-,o::- listed.csv || skip "this disk keeps no access lists"
    setfacl --default -m u:1234:rw .
    touch -t 200001010000 listed.csv plain.csv long-ago
    for name in listed plain; do
        before=$(getfacl --omit-header $name.csv)
        judge tests wrong --csv $name.csv
        equal "$(getfacl --omit-header $name.csv)" "$before"
        equal "$(getfacl --omit-header $name.old-1.csv)" "$before"
        [ $name.csv -nt long-ago ]
    done
    # Only root can give a file a group that it then may not keep.
    [ "$(id -u)" = 0 ] || return 0
    chgrp 4321 listed.csv
    setfacl -m g::rw listed.csv
    as_a_user "$PYTHON" "$ROOT/scripts/judge.py" tests echo --csv listed.csv
    equal "$(getfacl --omit-header listed.csv | xargs)" "user::rw- user:4321:rw- group::--- mask::rw- other::---"
}

@test "judge: a table for the judge's own output is written there in its turn" {
    add_test 1.out 1 1
    program echo cat
    {
        echo before
        script judge.py tests echo --csv /dev/stdout
        { script judge.py tests echo --csv /dev/stderr >/dev/null; } 2>&1
        echo after
    } >log
    equal "$(grep -oE 'before|verdict|AC.|after' log | xargs)" "before verdict AC, AC: verdict AC, after"
    equal "$(echo log*)" log
}

@test "judge: an export that fails half way leaves no test" {
    add_test 1.out 1 1
    add_test 2.out 22 "$(seq 1000)"
    put out/notes.txt mine
    # No file may grow past 1 KB, and a cut .pyc would break every later run.
    said=$(ulimit -f 1 && PYTHONDONTWRITEBYTECODE=1 script judge.py tests --export out 2>&1) || echo "$?" >status
    contains "$said" "cannot write out/2.out: "
    equal "$(cat status) $(ls -A out)" "2 notes.txt"
}

@test "judge: a table that may not be written stays as it is" {
    add_test 1.out 1 1
    program echo cat
    program wrong true
    judge tests echo --csv marks.csv
    chmod 444 marks.csv
    cp marks.csv before
    as_a_user "$PYTHON" "$ROOT/scripts/judge.py" tests wrong --csv marks.csv
    equal "$status $err" "2 judge.py: cannot write marks.csv: Permission denied"
    cmp before marks.csv
    equal "$(echo marks*)" marks.csv
}

@test "judge: every report on a folder says how many tests it found" {
    add_test 1.out 1 1
    add_test 2.out 2 2
    program right cat
    program wrong true
    echo 'print(' >broken.py
    for files in right wrong broken.py "right wrong" "wrong --json"; do
        # shellcheck disable=SC2086
        judge tests $files
        contains "$out" "found 2 tests in tests"
    done
}

@test "judge: a difference past the first lines, or far along one, is shown where it is" {
    add_test 1.out "$(seq 100000 130000)" "$(seq 100000 130000)"
    program late 'sed s/129000/oops/'
    gets WA tests late
    contains "$out" $'expected:\n    28998 | 128997\\n\n'
    contains "$out" $'    29001 | 129000\\n\n'
    contains "$out" $'    29001 | oops\\n\n'
    program short 'head -n 20'
    gets WA tests short
    contains "$out" $'    20 | 100019\\n\n    (the end)\n'
    program wide 'sed s/100500/oops/ | tr "\n" " "'
    gets WA tests wide
    contains "$out" "100498 100499 oops 100501"
    program spaced "'$BIN/hdu1847' | sed '30s/\$/ /'"
    gets PE hdu1847 spaced --no-shrink
    contains "$out" '30 | Cici \n'
}

@test "judge: --ignore-case takes Yes for YES, and is named when that is the only difference" {
    add_test 1.out 'Yes No' 'YES NO'
    program echo cat
    program wrong 'echo Yes Yes'
    judge tests echo wrong
    equal "$(grep -e --ignore-case <<<"$out" | cut -d ' ' -f 1)" echo
    gets AC tests echo --ignore-case
    gets WA tests wrong --ignore-case
    contains "$out" '"NO" against "Yes" at word 2'
    refuses "add --ignore-case" tests wrong --reference echo
    gets AC tests echo --reference echo --ignore-case
    refuses "--ignore-case needs a folder" hdu1847 echo --ignore-case
}

@test "judge: a Python environment and node_modules are not homework" {
    add_test 1.out 1 1
    for file in {ann,bo}/main.py ann/env/lib/a.py bo/lib/a.py bo/node_modules/a/b.py mine/bin/a.py; do
        put "class/$file" 'print(1)'
    done
    touch class/{ann/env,bo,mine}/pyvenv.cfg
    judge tests class
    equal "$status $(grep ^class <<<"$out" | cut -d ' ' -f 1 | xargs)" "0 class/ann/main.py class/bo/main.py"
    contains "$out" "passed over: class/ann/env/"
}

@test "judge: an editor's leftovers in a folder get no row, but one that is named is judged" {
    add_test 1.out 1 1
    put class/ann/a.py 'print(1)'
    touch class/ann/{tempCodeRunnerFile.py,pch.cpp,StdAfx.cpp}
    judge tests class
    equal "$status ${out##*$'\n'}" "0 1 in all: 1 AC"
    contains "$out" "passed over: class/ann/pch.cpp"
    gets WA tests class/ann/tempCodeRunnerFile.py
}

@test "judge: a file's global names are those that it declares, and not those that it uses" {
    cat >names.cpp <<'C'
using std::int64_t;
typedef unsigned long ulong;
using uint = uint32_t;
enum color : int8_t { kill = sizeof(pid_t), dup };
struct pipe : std::vector<id_t> { int inner; };
const int most = 1 << 20, link[most], least = 8 >> 1, seed = 2 * getpid();
std::tuple<int, int16_t, std::function<key_t(int)>> *sync{}, (*nice)[9];
auto sleep(off_t, mode_t) -> ssize_t { int local; }
namespace geo { int y1; }
int32_t main() { int hidden; }
C
    equal "$(PYTHONPATH=$ROOT/scripts "$PYTHON" -c 'from harness.judging.building.clashes import declared_globally
print(*sorted(declared_globally(open("names.cpp").read())))')" \
        "color dup kill least link main most nice pipe seed sleep sync uint ulong y1"
}
