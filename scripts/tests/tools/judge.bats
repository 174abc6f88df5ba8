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
    options=(--reference echo --time-limit 0.5 --memory-limit 64 --bits 64 --no-shrink)
    gets WA tests silent "${options[@]}"
    equal "${out##*judge.py }" "tests silent ${options[*]}"
}
