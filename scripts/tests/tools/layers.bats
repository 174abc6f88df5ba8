load ../helpers

# The folders of study/ whose headers a file reaches.
folders_reached() {
    "$CC" -MM "$1" | tr ' ' '\n' | sed -nE 's#.*/(moves|games|typed|solve|show|verbs)/[a-z_]+\.h$#\1#p' | sort -u | xargs
}

@test "layers: a folder includes only itself and moves/, but for the verbs" {
    for folder in moves games typed solve show; do
        for file in "$ROOT/study/$folder"/*.c; do
            equal "$file: $(folders_reached "$file")" "$file: $(printf '%s\n' "$folder" moves | sort -u | xargs)"
        done
    done
    for file in "$ROOT"/problems/*/*.c; do
        equal "$file: $(folders_reached "$file")" "$file: "
    done
}

@test "layers: each folder offers one header, and typed/ keeps a second to itself" {
    cd "$ROOT/study"
    equal "$(echo ./*/*.h | sed 's|\./||g')" \
        "games/games.h moves/moves.h show/show.h solve/solve.h typed/inner.h typed/typed.h verbs/verbs.h"
    equal "$(grep -rl 'inner\.h' . | cut -d / -f 2 | sort -u)" typed
}

@test "layers: each of the judge's folders imports only those below it" {
    cd "$ROOT/scripts/harness/judging"
    "$PYTHON" - <<'PYTHON'
import ast, importlib.util, pathlib
order = ["the top", "explaining", "finding", "reporting", "building"]
uses = set()
for file in pathlib.Path().rglob("*.py"):
    package = ".".join(["harness", "judging", *file.parent.parts])
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            names = [f"{module}.{each.name}" for each in node.names]
        else:
            names = [each.name for each in node.names] if isinstance(node, ast.Import) else []
        for parts in (name.split(".") for name in names if name.startswith("harness.judging.")):
            user, used = file.parent.name or "the top", parts[2] if parts[2] in order else "the top"
            assert order.index(user) <= order.index(used), f"{file} imports from {used}"
            uses.add((user, used))
assert uses >= set(zip(order, order[1:])), uses
PYTHON
}

@test "layers: a solver neither prints nor ends the program" {
    capture grep -nE '\b(f?printf|f?puts|putchar|print|print_line|fail|refuse|misuse|remark|exit)\(' "$ROOT"/study/solve/*.c
    equal "$status$out" 1
}

@test "layers: no answer is printed straight to stdout, where a user's code may print" {
    cd "$ROOT/study"
    equal "$(grep -lE '\b(printf|puts|putchar)\(|[ (]stdout[,;)]' main.c ./*/*.c)" ./moves/output.c
}

@test "layers: solvers for several games run in one process, and go on after a question too large" {
    "$GRUNDY_BUILD/libexec/solvers-test"
}

@test "layers: no files of study/ call each other in a circle" {
    find "$GRUNDY_BUILD/CMakeFiles/study.dir/study" -name '*.o' | while IFS= read -r object; do
        name=${object#*study.dir/}
        [ ! -f "$ROOT/${name%.o}" ] || nm -P -g "$object" | sed "s|^|$name |"
    done >symbols
    awk '$3 == "U" { user[NR] = $1; used[NR] = $2 } $3 != "U" { home[$2] = $1 }
        END { for (i in user) if (used[i] in home) print user[i], home[used[i]] }' symbols >calls
    contains "$(cat calls)" "study/verbs/why.c.o study/solve/analysis.c.o"
    capture tsort calls
    equal "$status$err" 0
}
