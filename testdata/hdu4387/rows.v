(* What the page takes for granted: counting in a row, which moves it has, and that play ends.
   "x :: r" is the row r with the cell x put in front, and "x ** n" is n cells x. *)
Require Export Arith List Lia statement.
Export ListNotations.

Infix "**" := repeat (at level 30).

(** * Counting *)

Definition same x y := match x, y with A, A | B, B | o, o => 1 | _, _ => 0 end.

Fixpoint count x row := match row with [] => 0 | c :: r => same x c + count x r end.

(* The ways to pick an x, and a y to the right of it. *)
Fixpoint pairs x y row :=
  match row with [] => 0 | c :: r => same x c * count y r + pairs x y r end.

(* How many y are right of the first x. *)
Fixpoint beyond x y row :=
  match row with [] => 0 | c :: r => if same x c =? 1 then count y r else beyond x y r end.

Lemma count_app x l r : count x (l ++ r) = count x l + count x r.
Proof. induction l; cbn; lia. Qed.

Lemma count_repeat x c n : count x (c ** n) = if same x c =? 1 then n else 0.
Proof. induction n as [|n IH]; cbn; rewrite ?IH; now destruct x, c. Qed.

Lemma count_rev x r : count x (rev r) = count x r.
Proof. induction r; cbn; rewrite ?count_app; cbn; lia. Qed.

Lemma pairs_app x y l r : pairs x y (l ++ r) = pairs x y l + count x l * count y r + pairs x y r.
Proof. induction l; cbn; rewrite ?count_app; lia. Qed.

Lemma pairs_none x y r : count x r = 0 \/ count y r = 0 -> pairs x y r = 0.
Proof. induction r; cbn; nia. Qed.

Lemma beyond_bounds x y r : beyond x y r <= count y r /\ (count x r = 0 -> beyond x y r = 0).
Proof. induction r as [|c r]; cbn; [|destruct x, c; cbn]; lia. Qed.

Lemma beyond_app x y l r :
  count x l = 0 /\ beyond x y (l ++ r) = beyond x y r \/
  count x l > 0 /\ beyond x y (l ++ r) = beyond x y l + count y r.
Proof. induction l as [|c l]; cbn; [|rewrite count_app; destruct x, c; cbn]; lia. Qed.

Lemma count_zero x r : count x r = 0 <-> ~ In x r.
Proof. induction r as [|c r]; [|destruct x, c]; cbn; intuition congruence. Qed.

Lemma first_of x row : count x row > 0 -> exists l r, row = l ++ x :: r /\ count x l = 0.
Proof.
  induction row as [|c row IH]; cbn; [lia|]. destruct (same x c) eqn:Same.
  - intros (l & r & -> & None)%IH. exists (c :: l), r. cbn. now rewrite Same.
  - exists [], row. now destruct x, c.
Qed.

Lemma repeat_slide (c : cell) n r : c ** n ++ c :: r = c :: c ** n ++ r.
Proof. induction n; cbn; congruence. Qed.

Lemma split_repeat (c x : cell) n l r :
  c ** n = l ++ x :: r -> exists i j, n = i + S j /\ l = c ** i /\ r = c ** j.
Proof.
  intros Row. exists (length l), (length r). rewrite <- (repeat_length c n) at 1.
  rewrite Row, app_length. apply repeat_eq_app in Row as [Left [= _ Right]]. auto.
Qed.

(** * Tactics *)

(* Proves that two ways to write a row are the same row. *)
Ltac same_row :=
  repeat progress (cbn [app repeat Nat.add];
                   rewrite <- ?app_assoc, ?repeat_app, ?repeat_slide, ?app_nil_r);
  reflexivity.

(* Writes the row of the goal in another way. *)
Ltac row_is new := match goal with |- _ ?old => replace old with new by same_row end.

(* Turns each count of a row into the counts of its parts. *)
Ltac expand :=
  repeat (cbn [count pairs beyond same Nat.eqb app repeat] in *;
          match goal with
          | |- context [pairs ?x ?y (?l ++ ?r)] => rewrite (pairs_app x y l r)
          | |- context [count ?x (?l ++ ?r)] => rewrite (count_app x l r)
          | |- context [count ?x (?c ** ?n)] => rewrite (count_repeat x c n)
          | |- context [count ?x (rev ?r)] => rewrite (count_rev x r)
          | H : context [count ?x (?l ++ ?r)] |- _ => rewrite (count_app x l r) in H
          | H : context [count ?x (?c ** ?n)] |- _ => rewrite (count_repeat x c n) in H
          end);
  cbn [count pairs beyond same Nat.eqb] in *.

Ltac counting := expand; lia.

(** * Moves *)

Lemma alice_move l s r : count o s = 0 ->
  move Alice (l ++ A :: s ++ o :: r) (l ++ o :: s ++ A :: r).
Proof. intros Full%count_zero. now apply rightwards. Qed.

Lemma bob_move l s r : count o s = 0 -> move Bob (l ++ o :: s ++ B :: r) (l ++ B :: s ++ o :: r).
Proof. intros Full%count_zero. now apply leftwards. Qed.

Lemma move_parts p row next : move p row next -> exists l s r, count o s = 0 /\
  match p with
  | Alice => row = l ++ A :: s ++ o :: r /\ next = l ++ o :: s ++ A :: r
  | Bob => row = l ++ o :: s ++ B :: r /\ next = l ++ B :: s ++ o :: r
  end.
Proof. intros [l s r Full%count_zero|l s r Full%count_zero]; now exists l, s, r. Qed.

(* Alice moves the stone between l and s, over s. It remains to show that Bob then loses. *)
Ltac alice_plays l s r :=
  row_is (l ++ A :: s ++ o :: r);
  apply (good_move Alice _ (l ++ o :: s ++ A :: r)); [apply alice_move; counting|cbn [opponent]].

Lemma move_keeps_counts p row next : move p row next ->
  count A next = count A row /\ count B next = count B row /\ count o next = count o row.
Proof. intros []; counting. Qed.

Lemma bob_needs row next : move Bob row next -> count o row > 0 /\ count B row > 0.
Proof. intros (l & s & r & _ & -> & _)%move_parts. counting. Qed.

Lemma bob_can_move l r : count B r > 0 -> exists next, move Bob (l ++ o :: r) next.
Proof.
  intros (s & t & -> & _)%first_of. revert l.
  induction s as [s IH] using (induction_ltof1 _ (count o)); intros l.
  destruct (zerop (count o s)) as [Full|(s1 & s2 & -> & _)%first_of].
  - eexists. now apply bob_move.
  - rewrite <- app_assoc, app_comm_cons, app_assoc. apply IH. unfold ltof. counting.
Qed.

Lemma find_in_parts (x : cell) L R l r : L ++ R = l ++ x :: r ->
  (exists m, L = l ++ x :: m /\ r = m ++ R) \/ (exists m, l = L ++ m /\ R = m ++ x :: r).
Proof.
  intros ([|c m] & [[-> Rest]|[-> Rest]])%app_eq_app; eauto.
  - right. exists []. now rewrite !app_nil_r.
  - injection Rest as <- ->. eauto.
Qed.

(* Cut a row in two. A move of Bob's is on the left, on the right, or across the cut. *)
Lemma bob_at_cut L R next : move Bob (L ++ R) next ->
  (exists L', move Bob L L' /\ next = L' ++ R) \/ (exists R', move Bob R R' /\ next = L ++ R') \/
  (exists l s s' r, count o s + count o s' = 0 /\ L = l ++ o :: s /\ R = s' ++ B :: r /\
                    next = l ++ B :: s ++ s' ++ o :: r).
Proof.
  intros (l & s & r & Full & Row & ->)%move_parts.
  apply find_in_parts in Row as [(m & -> & Rest)|(m & -> & ->)].
  - symmetry in Rest. apply find_in_parts in Rest as [(t & -> & ->)|(t & -> & ->)].
    + left. eexists. split; [now apply bob_move|same_row].
    + right; right. exists l, m, t, r. split; [counting|]. repeat split. same_row.
  - right; left. eexists. split; [now apply bob_move|same_row].
Qed.

(* No move goes over an empty cell. *)
Lemma bob_at_empty L R next : move Bob (L ++ o :: R) next ->
  (exists L', move Bob L L' /\ next = L' ++ o :: R) \/
  (exists R', move Bob (o :: R) R' /\ next = L ++ R').
Proof. intros [?|[?|(l & s & [|c s'] & r & ? & _ & [= <-] & _)]]%bob_at_cut; auto. counting. Qed.

(* With no stone of his in T, he can only move from the unbroken run after the empty cell. *)
Lemma bob_from_run m run T next :
  move Bob (o :: A ** m ++ run ++ T) next -> count o run + count B T = 0 ->
  exists s r, run = s ++ B :: r /\ next = B :: A ** m ++ s ++ o :: r ++ T.
Proof.
  intros (l & s & r & _ & Row & ->)%move_parts Counts.
  rewrite app_comm_cons, (app_comm_cons s), (app_assoc l) in Row.
  apply find_in_parts in Row as [(t & Hers%(f_equal (count B)) & _)|(t & Over & Row)]; [counting|].
  apply find_in_parts in Row as [(u & -> & ->)|(u & _ & ->)]; [|counting].
  destruct l; [injection Over as ->|injection Over as -> ?%(f_equal (count o)); counting].
  exists t, u. split; same_row.
Qed.

(** * Play ends *)

(* For each stone of Bob's, count the cells to its left that he does not hold. *)
Definition room row := pairs o B row + pairs A B row.

Lemma room_shrinks row next reply :
  move Bob row next -> move Alice next reply -> room reply < room row.
Proof.
  intros His Hers. replace (room reply) with (room next); unfold room.
  - apply move_parts in His as (l & s & r & _ & -> & ->). counting.
  - apply move_parts in Hers as (l & s & r & _ & -> & ->). counting.
Qed.

(* So she wins if she can keep something true at his turns that always leaves him a move. *)
Lemma keep_true (kept : list cell -> Prop) :
  (forall row, kept row -> exists next, move Bob row next) ->
  (forall row next, kept row -> move Bob row next ->
     wins Alice next \/ exists reply, move Alice next reply /\ kept reply) ->
  forall row, kept row -> loses Bob row.
Proof.
  intros Has_move Has_reply row. induction row as [row IH] using (induction_ltof1 _ room).
  intros Kept. apply only_bad_moves; [auto|]. intros next His.
  destruct (Has_reply row next Kept His) as [Won|(reply & Hers & Again)]; [exact Won|].
  apply (good_move _ _ _ Hers), IH, Again. exact (room_shrinks _ _ _ His Hers).
Qed.

Scheme wins_induction := Minimality for wins Sort Prop
  with loses_induction := Minimality for loses Sort Prop.

Lemma not_both p row : wins p row -> ~ loses p row.
Proof.
  apply (wins_induction (fun p row => ~ loses p row) (fun p row => ~ wins p row)); clear.
  all: intros; intros Other; destruct Other; firstorder.
Qed.

(** * The mirror: reverse the row, and swap the players *)

Definition swap c := match c with A => B | B => A | o => o end.
Definition mirror row := rev (map swap row).

Lemma mirror_app l r : mirror (l ++ r) = mirror r ++ mirror l.
Proof. unfold mirror. now rewrite map_app, rev_app_distr. Qed.

Lemma mirror_repeat c n : mirror (c ** n) = swap c ** n.
Proof. unfold mirror. induction n as [|n IH]; cbn; now rewrite ?IH, <- ?repeat_cons. Qed.

Lemma mirror_twice row : mirror (mirror row) = row.
Proof. unfold mirror. rewrite map_rev, rev_involutive. induction row as [|[]]; cbn; congruence. Qed.

Lemma mirror_move p row next : move p row next -> move (opponent p) (mirror row) (mirror next).
Proof.
  assert (Full : forall s, ~ In o s -> ~ In o (mirror s)).
  { intros s No ([] & [=] & Yes)%in_rev%in_map_iff. auto. }
  intros []; rewrite !mirror_app, <- !app_assoc; constructor; auto.
Qed.

Lemma mirror_wins p row : wins p row -> wins (opponent p) (mirror row).
Proof.
  assert (Back : forall p r next, move (opponent p) (mirror r) next -> move p r (mirror next)).
  { intros [] ? ? Move%mirror_move; now rewrite mirror_twice in Move. }
  apply (wins_induction (fun p row => wins (opponent p) (mirror row))
                        (fun p row => loses (opponent p) (mirror row))); clear p row.
  - intros p row Stuck. apply no_move. intros next []%Back%Stuck.
  - intros p row next Move%mirror_move _. exact (good_move _ _ _ Move).
  - intros p row [next Move%mirror_move] _ IH. apply only_bad_moves; [eauto|].
    intros other Won%Back%IH. now rewrite mirror_twice in Won.
Qed.
