load ../helpers

sg_test() {
    "$GRUNDY_BUILD/libexec/sg-test" "$1"
}

@test "sg.h: outcomes and sums" {
    sg_test outcomes
}

@test "sg.h: mex finds a gap anywhere, whatever lies above it" {
    sg_test mex
}

@test "sg.h: a set may be asked twice, copied and added to again" {
    sg_test growing
}

@test "sg.h: both tables follow the recurrence on seeded takes" {
    sg_test seeded-takes
}

@test "sg.h: a table of takes goes on past the limit" {
    sg_test every-take
}

@test "sg.h: mex is safe 1000 calls deep on a 1 MB stack" {
    (ulimit -s 1024 && sg_test recursion)
}

@test "sg.h: the table for powers of two gives hdu1847's n mod 3" {
    sg_test powers-of-two
}

@test "sg.h: a table from a caller's options gives Nim" {
    sg_test nim
}

@test "sg.h: a set's mex past the limit stops the program" {
    capture sg_test past-the-limit
    equal "$status" 1
    contains "$err" SG_MEX_LIMIT
}

@test "sg.h: a want of memory stops the program" {
    capture sg_test out-of-memory
    equal "$status $err" "1 sg.h: out of memory"
}
