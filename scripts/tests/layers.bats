load helpers

# The folders of study/ whose headers a file reaches.
folders_reached() {
    "$CC" -MM "$1" | tr ' ' '\n' | sed -nE 's#.*/(moves|games|solve|show|verbs)/[a-z_]+\.h$#\1#p' | sort -u | xargs
}

@test "layers: a folder includes only itself and moves/, but for the verbs" {
    for folder in moves games solve show; do
        for file in "$ROOT/study/$folder"/*.c; do
            equal "$file: $(folders_reached "$file")" "$file: $(printf '%s\n' "$folder" moves | sort -u | xargs)"
        done
    done
    for file in "$ROOT"/problems/*/*.c; do
        equal "$file: $(folders_reached "$file")" "$file: "
    done
}

@test "layers: a solver neither prints nor ends the program" {
    equal "$(grep -nE '\b(f?printf|f?puts|putchar|fail|exit)\(' "$ROOT"/study/solve/*.c)" ""
}

@test "layers: solvers for several games run in one process, in turn and inside each other" {
    "$GRUNDY_BUILD/libexec/solvers-test"
}
