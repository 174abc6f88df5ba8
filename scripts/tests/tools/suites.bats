# How the `check` targets count and name what bats reports.
load ../helpers

# suite NAME LINE...
suite() {
    printf '%s\n' "${@:2}" >"scripts/tests/tools/$1.bats"
}

@test "suites: a skip is counted, and a suite that breaks or runs no test is named in the last lines" {
    enter_copy
    rm scripts/tests/tools/*.bats
    passes='@test "passes" { true; }'
    suite whole "$passes" '@test "absent" { skip "no tool"; }'
    suite emptied
    suite unloaded 'load nowhere' "$passes"
    suite untidy 'teardown_file() { false; }' "$passes"
    suite killed '@test "fails" { false; }' '@test "dies" { kill -9 $$; }'
    capture scripts/make/check.sh tools
    equal "$status $(tail -n 6 <<<"$out" | LC_ALL=C sort)" "1 2 passed, 5 failed, 1 skipped
failed: emptied.bats ran no test
failed: fails
failed: killed.bats did not run to its end
failed: unloaded.bats failed outside its tests
failed: untidy.bats failed outside its tests"
}
