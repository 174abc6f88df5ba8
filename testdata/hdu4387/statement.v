(* Stone Game: the rules, and the theorem that proof.v proves. To trust it, read this file alone.
   "f x y" is f(x, y), and a "Prop" is a claim. "P -> Q" is "if P then Q", "<->" is "exactly when",
   "/\" is "and", and "~" is "not". An "Inductive" has the cases listed after it, and no others.
   "match" picks the case that applies. Numbers are 0, 1, 2 and so on, with no upper limit. *)
Require Import Arith List.
Import ListNotations.

Inductive player := Alice | Bob.
Definition opponent p := match p with Alice => Bob | Bob => Alice end.

(* A cell holds a stone of Alice's, a stone of Bob's, or nothing. A row is a list of cells from left
   to right: [A] is a row of one cell, "repeat A k" is k of them, and "++" joins rows. *)
Inductive cell := A | B | o.
Definition start n k := repeat A k ++ repeat o (n - 2 * k) ++ repeat B k.

(* "move p row next": p can turn row into next. A stone goes forward to an empty cell, over a part
   that has no empty cell in it. Any of the parts l, over and r may have no cells at all. *)
Inductive move : player -> list cell -> list cell -> Prop :=
| rightwards l over r : ~ In o over ->
    move Alice (l ++ [A] ++ over ++ [o] ++ r) (l ++ [o] ++ over ++ [A] ++ r)
| leftwards l over r : ~ In o over ->
    move Bob (l ++ [o] ++ over ++ [B] ++ r) (l ++ [B] ++ over ++ [o] ++ r).

(* "wins p row": it is p's turn, and p can force a win. A player who cannot move WINS. *)
Inductive wins : player -> list cell -> Prop :=
| no_move p row : (forall next, ~ move p row next) -> wins p row
| good_move p row next : move p row next -> loses (opponent p) next -> wins p row
with loses : player -> list cell -> Prop :=
| only_bad_moves p row : (exists next, move p row next) ->
    (forall next, move p row next -> wins (opponent p) next) -> loses p row.

(* Stone x starts on cell x. It wins if Alice has a first move that empties that cell, and after
   which Bob loses. "nth" counts cells from 0, and gives its last argument past the row's end. *)
Definition stone_wins n k x :=
  exists next, move Alice (start n k) next /\ nth (x - 1) next A = o /\ loses Bob next.

(* What the judge wants printed: "Bob", or "Alice x". "=?" tests whether two numbers are equal. *)
Inductive output := Says_Bob | Says_Alice (x : nat).
Definition answer n k :=
  if k =? 1 then (if Nat.even n then Says_Alice 1 else Says_Bob)
  else if n =? 2 * k + 1 then Says_Alice k else Says_Alice 1.

(* The answer is right in every legal case. The stones that win are 1 to x, so x is the highest. *)
Definition theorem := forall n k, 1 < 2 * k < n ->
  match answer n k with
  | Says_Bob => loses Alice (start n k)
  | Says_Alice x => 1 <= x <= k /\ forall y, 1 <= y <= k -> (stone_wins n k y <-> y <= x)
  end.
