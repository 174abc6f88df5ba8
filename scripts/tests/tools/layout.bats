# Which files of a folder are its tests.
load ../helpers
load ../submissions

# rows_hold FILE... <ROWS. A row has more files, then "|", then the number of tests or a refusal.
# In a name, ^ stands for a blank. The judged program is the one named `mine`, if there is one.
rows_hold() {
    local names wanted name judged
    program echo cat
    while IFS='|' read -r names wanted; do
        rm -rf t
        judged=echo wanted=${wanted# }
        for name in "$@" $names; do
            put "t/${name//^/ }" '1\n'
            case $name in
            *mine) cp echo "t/$name" && judged=t/$name ;;
            *sol2 | *brute2) cp "$BIN/hdu1847" "t/$name" ;;
            *script2) cp echo "t/$name" ;;
            esac
            case $name in *mine | *script2) chmod +x "t/$name" ;; esac
        done
        judge t "$judged" </dev/null
        case $wanted in
        [0-9]*) contains "$names: $status $out$err" "$names: 0 AC: accepted; $wanted case" ;;
        *) contains "$names: $status $out${err#*: }" "$names: 2 $wanted" ;;
        esac
    done
}

# declarations_hold HOME <ROWS. A row has a file, its text, and what it declares, with "|" between them.
declarations_hold() {
    local file text declared
    program echo cat
    while IFS='|' read -r file text declared; do
        put "t/$file" "$text"
        judge t echo </dev/null
        case $declared in
        nothing) contains "$text: $status $out" "$text: 0 AC" ;;
        *) contains "$text: $status $out${err#*: }" "$text: 2 t/$file declares $declared," ;;
        esac
        [ "$declared" = nothing ] || contains "$err" "give t/$1 itself"
        gets AC "t/$1" echo </dev/null
        rm "t/$file"
    done
}

@test "layout: pairs by suffix and by words" {
    rows_hold 1.in 1.out <<'ROWS'
002.dat 002.ans SUM.INP SUM.OUT SUM2.IN sum2.out 3.in 3.ok 4.dat 4.sol | 6
I.2 O.2 i.3 O.3 04 04.A | 4
a.in a.out A.in A.out | 3
a.in A.in a.out | t/A.in has no A.out
a.in a.out A.ans | t/A.ans has no input
1.dat | t/1.dat and t/1.in are both inputs to t/1.out
in2.txt input2.txt out2.txt | t/in2.txt and t/input2.txt are both inputs to t/out2.txt
1^(1).in 1^(1).out | 2
inputs/2.txt outputs/2.txt input3.txt expected3.txt input4.dat answer4.dat | 4
input_big_07.txt output_big_07.txt a.in.2b a.out.2b a.in3 a.out3 | 4
input.txt output.txt big.input big.expected small_in.txt small_out.txt in out | 5
inputs/a/big.txt answers/a/big.txt case-a/input.txt case-a/output.txt | 3
in/a-out.txt out/a-ans.txt | t/in/a-out.txt may be an input
ROWS
}

@test "layout: lone files, companions and doubts" {
    rows_hold 1.in 1.out <<'ROWS'
SUM.INP | t/SUM.INP has no SUM.out
input2.txt output2.txt input3.txt | t/input3.txt is named like t/input2.txt
2.dat 2.sol 30.sol | t/30.sol is named like t/2.sol
a1/in.txt a1/out.txt a2/out.txt | t/a2/out.txt is named like t/a1/out.txt
1.in:Zone.Identifier 1.out:Zone.Identifier 1.in.backup 1.out.backup 1.in.md5 1.out.md5 | 1
1.in~2 1.out~2 1.in^copy 1.out^copy in/2.txt out/2.txt in/2.txt.tmp out/2.txt.tmp | 2
input_format.txt output_format.txt | t/input_format.txt and t/output_format.txt may be a test
sampleInput.txt sampleOutput.txt | t/sampleInput.txt and t/sampleOutput.txt may be a test
input2.json output2.json | t/input2.json and t/output2.json may be a test
stdin2.txt stdout02.txt | t/stdin2.txt and t/stdout02.txt may be a test
输入2.txt 输出2.txt | t/输入2.txt and t/输出2.txt may be a test
input/2.txt results/2.txt | t/input/2.txt may be an input
1/stdin 1/stdout | t/1/stdin and t/1/stdout may be a test
1/input.txt 1/expected_output.txt | t/1/expected_output.txt and t/1/input.txt may be a test
cases/2.txt answers/2.txt | t/answers/2.txt may be an answer
STDIN/a/b results/a/b | t/STDIN/a/b may be an input
notes.txt README.txt config.yaml 1.desc gen.py week2.vcxproj week2.vcxproj.filters input/a.yaml | 1
sol2 brute2 script2 notes2.txt a/notes2.txt | 1
ROWS
}

@test "layout: a package says where its tests are, and homework is no test" {
    rows_hold <<'ROWS'
data/secret/1.in data/secret/1.ans data/sample/1.in data/sample/1.ans manual_tests/big.in | 2
data/secret/1.in data/secret/1.ans input_visualizer/run output_visualizer/run | 1
data/secret/invalid_moves/1.in data/secret/invalid_moves/1.ans data/invalid_input/1.in | 1
problem.xml tests/01 tests/01.a statements/example.in statements/example.out | 1
data/secret/1.in data/secret/1.ans data/sample/1.in data/sample/1.ans data/bad/1.in data/bad/1.ans | 2
data/sample/1.in data/sample/1.ans data/full/1.in data/full/1.ans | 2
data/sample/1.in data/sample/1.ans data/secret/testdata.yaml | t has no test in data/secret
data/sample/1.in data/sample/1.ans | t has only samples, and no other test; to mark on the samples, give t/data/sample itself
nim/data/sample/a/1.in nim/data/sample/a/1.ans | t has only samples
sample/1.in sample/1.ans | 1
test/sample-1.in test/sample-1.out | 1
task.yaml gen/cases.gen testo/a.input0.txt testo/a.output0.txt | t has only samples, and no other test; to mark on the samples, give t/testo itself
a/task.yaml a/gen/GEN a/att/input0.txt a/att/output0.txt | t has only samples
data/sample/1.in data/sample/1.ans attachments/1.in attachments/1.ans | t has only samples
manual/1.in manual/1.out statement/en/1.in statement/en/1.out | t has only samples
public/examples/1.in public/examples/1.out | t has only samples, and no other test; to mark on the samples, give t/public/examples itself
public/examples/1.in public/examples/1.out tests/1.in tests/1.out | 2
examples/1.in examples/1.out | 1
manual/1.in manual/1.out generated/1.in generated/1.out | 2
problem.xml tests/01 tests/02 | t has no input with an answer in tests; get Polygon's full package
task.yaml input/input0.txt output/output0.txt att/task.cpp att/input.txt att/output.txt | 1
task.yaml gen/GEN testo/input0.txt testo/output0.txt | t has no test in input and output; generate the tests
task.yaml input/input0.txt | t has no test in input and output
task.yaml 1.in 1.out | 1
tests/01 tests/01.a more/2.in more/2.out | 2
1.in 1.out homework/bob/input.txt homework/bob/output.txt homework/ann/mine | t/homework/bob/input.txt may be a student's
1.in 1.out bob/2.in bob/2.out bob/mine | t/bob/2.in may be a student's
a/1.in a/1.out a/b/2.in a/b/2.out a/mine | 2
1.in 1.out b/2.in b/2.out mine | 2
bob/input.txt bob/output.txt bob/a.cpp | t/bob/input.txt and t/bob/output.txt may be a student's
input.txt output.txt a.cpp more/input2.txt more/output2.txt more/gen.py | 2
ROWS
}

@test "layout: the samples are marked on only when their own folder is given" {
    add_test data/sample/1.ans 1 1
    program echo cat
    refuses "give tests/data/sample itself" tests/data echo
    mv tests/data/sample tests/data/manual
    gets AC tests/data/manual echo
    mv tests/data/manual tests/data/sample
    gets AC tests/data/sample echo
    contains "$out" "; 1 case showed"
}

@test "layout: samples are refused with a reference too" {
    add_test public/examples/1.out 1
    program echo cat
    refuses "has only samples" tests echo --reference echo
}

@test "layout: a package with a checker or an interactor among its files is refused" {
    rows_hold data/secret/1.{in,ans} <<'ROWS'
output_validators/near/near.cpp | t/output_validators/near/near.cpp declares a checker or an interactor, but this judge only compares words; if each test has just one right answer, give t/data itself
output_validator/run data/secret/2.in | t/output_validator/run declares
input_validators/valid.py output_validators/.gitkeep | 1
ROWS
    rows_hold task.yaml input/input0.txt output/output0.txt <<'ROWS'
check/checker | t/check/checker declares a checker, but this judge only compares words; if each test has just one right answer, move that file away
cor/correttore.cpp | t/cor/correttore.cpp declares a checker
check/manager.py | t/check/manager.py declares an interactor
cor/manager | t/cor/manager declares an interactor
check/checker_notes.txt sol/checker.cpp | 1
ROWS
    rows_hold <<'ROWS'
nim/data/secret/1.in nim/data/secret/1.ans nim/output_validator/a.cpp | t/nim/output_validator/a.cpp declares a checker or an interactor, but this judge only compares words; if each test has just one right answer, give t/nim/data itself
1.in 1.out check/checker.cpp | 1
ROWS
}

@test "layout: so is one that declares a tolerance, unless its data is given" {
    put t/data/secret/1.in 1
    put t/data/secret/1.ans 1
    ln -s nowhere t/data/testdata.yaml
    declarations_hold data <<'ROWS'
problem.yaml|name: Nim\r\nvalidator_flags: float_tolerance 1e-6 # enough\r\n|a tolerance
problem.yaml|\xef\xbb\xbf# caf\xe9\nvalidator_flags: "float_relative_tolerance 1e-6"|a tolerance
data/secret/testdata.yaml|output_validator_args: [float_absolute_tolerance, "0.1"]|a tolerance
problem.yaml|name: Nim\n# validator_flags: float_tolerance 1e-4\nvalidation: default # or float_tolerance|nothing
submissions/submissions.yaml|float_tolerance|nothing
ROWS
}

@test "layout: so is one whose problem.xml names a checker that does more than compare words" {
    put t/tests/01 1
    put t/tests/01.a 1
    declarations_hold tests <<'ROWS'
problem.xml|<checker name="std::rcmp6.cpp" type="testlib">|a checker
problem.xml|<checker type="testlib">\n<source name="std::wcmp.cpp"/></checker>|a checker
problem.xml|<checker>|a checker
problem.xml|<checker name="std::wcmp.cpp"/>\n<interactor>|an interactor
problem.xml|<checker type="testlib"\r\n name="std::ncmp.cpp">\n</checker>|nothing
problem.xml|<problem><validator/></problem>|nothing
ROWS
    printf 'problem.xml|<checker name="std::%s.cpp">|nothing\n' {w,i,h,l,f}cmp {,n}yesno >rows
    declarations_hold tests <rows
}

@test "layout: a locked folder is refused, unless it could hold no test" {
    add_test 1.out 1 1
    program echo cat
    mkdir -m 0 tests/{more,.hidden}
    as_a_user "$PYTHON" "$ROOT/scripts/judge.py" tests echo
    rmdir tests/more
    contains "$status $out$err" "2 judge.py: tests/more may hold tests, but cannot be read"
    as_a_user "$PYTHON" "$ROOT/scripts/judge.py" tests echo
    rmdir tests/.hidden
    contains "$status $out" "0 AC"
}

@test "layout: an answer by words must agree with one by suffix" {
    add_test 1.out 1 1
    put tests/1.expected 2
    program echo cat
    refuses "tests/1.out and tests/1.expected differ" tests echo
}

@test "layout: tests are taken as contests lay them out, all together" {
    count=0
    for pair in 1.in:1.out 2.IN:2.Ans 3.in:3.sol igra.in.1a:igra.out.1a 4.in.txt:4.out.txt input.txt:output.txt \
        input/input0.txt:output/output0.txt in/01.in:out/01.out polygon/01:polygon/01.a \
        built-in/Input7.txt:built-in/Output7.txt; do
        count=$((count + 1))
        put "tests/${pair%:*}" $count
        put "tests/${pair#*:}" $count
    done
    program echo cat
    gets AC tests echo
    contains "$out" "10 cases"
    lacks "$out" "passed over"
    program other 'sed s/9/0/'
    gets WA tests other
    contains "$out" "test: polygon/01"
}

@test "layout: what is no test is passed over, and named briefly" {
    add_test 1.out 1 1
    for pair in input.tex:output.tex input.py:output.py 1.in.bak:1.out.bak in.zip:out.zip \
        valid_output/1.in:valid_output/1.ans files/checker-tests/01:files/checker-tests/01.a; do
        put "tests/${pair%:*}" 2
        put "tests/${pair#*:}" 3
    done
    put tests/invalid_input/1.in 2
    put tests/input9.txt 2
    touch tests/{1..5}.desc
    cp "$BIN/hdu1847" tests/a.out
    program echo cat
    judge tests echo "$PWD/echo"
    equal "$status $(sed -n 's|^passed over: tests/||p' <<<"$out" | LC_ALL=C sort | paste -sd ' ' -)" \
        "0 *.desc (5 files, such as 1.desc) 1.in.bak 1.out.bak a.out files/ in.zip input.py input.tex input9.txt \
invalid_input/ out.zip output.py output.tex valid_output/"
}
