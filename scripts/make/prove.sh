#!/usr/bin/env bash
# `make prove`: has Coq check the proof of Stone Game, and that the solution prints its answers.
set -euo pipefail
# shellcheck source=scripts/make/project.sh
. "$(dirname "$0")/project.sh"

LONGEST_ROW=100

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

# The theorem's answers as the judge wants them, in the order of the file `cases`.
theorem_answers() {
    {
        echo 'Require Import statement. Set Printing Width 100000. Set Printing Depth 100000.'
        awk '{ last[$1] = $2 } END { for (n = 3; n in last; n++)
            print "Compute List.map (answer " n ") (List.seq 1 " last[n] ")." }' cases
    } >answers.v
    coqc -q answers.v | grep -oE 'Says_(Bob|Alice [0-9]+)' |
        awk '{ sub(/Says_/, "Case " NR ": ") } 1'
}

compare_with_solution() {
    awk -v longest="$LONGEST_ROW" \
        'BEGIN { for (n = 3; n <= longest; n++) for (k = 1; 2 * k < n; k++) print n, k }' >cases
    theorem_answers >proved
    "$GRUNDY_BUILD/bin/hdu4387" <cases >printed || fail "The solution of hdu4387 failed to run."
    cmp -s proved printed || fail "The solution of hdu4387 differs from the theorem." "$(
        paste cases proved printed | awk -F '\t' '$2 != $3 && !found++ {
            printf "On \"%s\" the theorem gives \"%s\", and the solution \"%s\".", $1, $2, $3 }'
    )"
}

# The theorem is named here by its own file, so that proof.v cannot put another in its place.
check_proof() {
    local report
    { coqc -q rows.v && coqc -q proof.v; } || fail "Coq rejects the proof of hdu4387."
    cat >final.v <<'COQ'
Require statement proof.
Definition proved : statement.theorem := proof.stone_game.
Print Assumptions proved.
COQ
    report=$(coqc -q final.v) || fail "proof.v does not prove the theorem of statement.v."
    [ "$report" = "Closed under the global context" ] ||
        fail "The proof of hdu4387 rests on an axiom or an admitted step." "$report"

    # That report leaves out what the theorem does not use. Coq's second checker lists everything.
    report=$(coqchk -silent -o -R . '' -norec statement -norec rows -norec proof 2>&1) ||
        fail "coqchk rejects the proof of hdu4387." "$report"
    if report=$(grep -E '^ +(statement|rows|proof)\.' <<<"$report"); then
        fail "The proof of hdu4387 holds an unused axiom or admitted step." "$report"
    fi
}

if ! command -v coqc >/dev/null || ! command -v coqchk >/dev/null; then
    fail "make prove needs Coq's coqc and coqchk. On Debian or Ubuntu: sudo apt-get install coq"
fi

# Coq writes beside its sources, so it works on copies.
rm -rf "${GRUNDY_BUILD:?}/proof"
mkdir "$GRUNDY_BUILD/proof"
cd "$GRUNDY_BUILD/proof"
cp "$ROOT"/testdata/hdu4387/{statement,rows,proof}.v .

coqc -q statement.v || fail "Coq rejects the statement of hdu4387."
compare_with_solution
echo "hdu4387: solution and theorem agree in all $(grep -c . cases) cases with N <= $LONGEST_ROW"
check_proof
echo "hdu4387: the theorem is proved for every N and K, with no axiom"
