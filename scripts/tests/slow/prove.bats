load ../helpers

# Goes to a copy of the sources, with the one program that `make prove` needs already built.
enter_proof_copy() {
    needs coqc
    enter_copy hdu4387
    mkdir -p build/bin
    cp "$BIN/hdu4387" build/bin
    folder=testdata/hdu4387
}

# The real proof takes seconds, and CI checks it anyway. This swaps in THEOREM and PROOF.
use_small_theorem() {
    sed -i.old '/^Definition theorem/,$d' "$folder/statement.v"
    echo "Definition theorem := $1." >>"$folder/statement.v"
    : >"$folder/rows.v"
    echo "Require Import statement. $2" >"$folder/proof.v"
}

prove() {
    capture make --old-file=all prove
}

fails_with() {
    prove
    equal "$status" 2
    contains "$err" "$1"
    lacks "printed: $out" "is proved"
}

@test "prove: a sound proof passes, after a build, and writes only in the build folder" {
    enter_proof_copy
    use_small_theorem True 'Theorem stone_game : theorem. Proof. exact I. Qed.'
    find . -path ./build -prune -o -print >../before
    prove
    equal "$status" 0
    contains "$out" "all 2450 cases with N <= 100"
    contains "$out" "is proved"
    find . -path ./build -prune -o -print | diff ../before -
    equal "$(make --dry-run --no-print-directory prove | xargs)" "scripts/make/build.sh scripts/make/prove.sh"
}

@test "prove: fails on a solution that is wrong only in the last case" {
    enter_proof_copy
    sed -i.old 's/return stones > 1 ||/return stones == 49 ? cells != 100 : stones > 1 ||/' problems/hdu4387/solution.c
    "$CC" problems/hdu4387/solution.c -o build/bin/hdu4387
    fails_with 'On "100 49" the theorem gives "Case 2450: Alice 1", and the solution "Case 2450: Bob".'
}

@test "prove: fails on a wrong theorem, even if the solution agrees with it" {
    enter_proof_copy
    sed -i.old 's/then Says_Alice k/then Says_Alice 1/' "$folder/statement.v"
    "$CC" "$folder/wrong/always-stone-one.c" -o build/bin/hdu4387
    fails_with "Coq rejects the proof"
    contains "$err" 'File "./proof.v"'
}

@test "prove: fails on a proof of something weaker under the same name" {
    enter_proof_copy
    use_small_theorem False 'Module statement. Definition theorem := True. End statement.
        Definition theorem := True. Theorem stone_game : theorem. Proof. exact I. Qed.'
    fails_with "does not prove the theorem of statement.v"
}

@test "prove: fails on an admitted step" {
    enter_proof_copy
    use_small_theorem False 'Lemma gap : False. Admitted. Definition stone_game := gap.'
    fails_with "rests on an axiom or an admitted step"
    contains "$err" gap
}

@test "prove: fails on an axiom from Coq's library" {
    enter_proof_copy
    use_small_theorem 'forall P, P \/ ~ P' 'Require Import Classical_Prop. Definition stone_game := classic.'
    fails_with "rests on an axiom or an admitted step"
    contains "$err" classic
}

@test "prove: fails on an axiom that nothing uses" {
    enter_proof_copy
    use_small_theorem True 'Axiom spare : False. Definition stone_game := I.'
    fails_with "unused axiom"
    contains "$err" proof.spare
}

@test "prove: says what to install when Coq is missing" {
    mkdir tools
    ln -s "$(command -v bash)" "$(command -v dirname)" tools
    capture env PATH="$PWD/tools" "$ROOT/scripts/make/prove.sh"
    equal "$status" 1
    contains "$err" "apt-get install coq"
}
