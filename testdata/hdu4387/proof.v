(* The proof of the theorem in statement.v. Its sections and numbered lemmas are those of
   problems/hdu4387/README.md, which is easier to read first. "S n" is n + 1. *)
Require Import rows.

(** * Distance *)

(* The page's a and b, and that none of his stones is right of her rear stone. *)
Definition alice_distance row := beyond A o row.
Definition bob_distance row := beyond B o (rev row).
Definition crossed row := beyond A B row = 0.

(* Finds the distances, with a case for each part of the row that may hold a rear stone. *)
Ltac measuring :=
  unfold alice_distance, bob_distance, crossed;
  repeat progress (rewrite ?rev_app_distr; cbn [rev]);
  repeat progress (rewrite <- ?app_assoc; cbn [app]);
  expand;
  repeat match goal with |- context [beyond ?x ?y (?l ++ ?r)] =>
    let Has := fresh in
    destruct (beyond_app x y l r) as [[Has ->]|[Has ->]]; rewrite ?count_rev in Has; expand;
    try (exfalso; lia)
  end;
  repeat match goal with |- context [beyond ?x ?y ?r] =>
    generalize (beyond x y r), (beyond_bounds x y r); intro
  end;
  counting.

Lemma stuck_at_zero row : alice_distance row = 0 -> wins Alice row.
Proof.
  intros Zero. apply no_move. intros next (l & s & r & _ & -> & _)%move_parts.
  revert Zero. measuring.
Qed.

Lemma bob_not_stuck row : bob_distance row > 0 -> exists next, move Bob row next.
Proof.
  intros Far. destruct (first_of o row) as (l & r & -> & Full); [revert Far; measuring|].
  apply bob_can_move. revert Far. measuring.
Qed.

Lemma rear_move row : alice_distance row > 0 -> exists next, move Alice row next /\
  alice_distance next + 1 = alice_distance row /\ bob_distance row <= bob_distance next /\
  (crossed row -> crossed next).
Proof.
  intros Far. destruct (first_of A row) as (l & rest & -> & Rear); [revert Far; measuring|].
  destruct (first_of o rest) as (s & r & -> & Full); [revert Far; measuring|]. clear Far.
  eexists. split; [now apply alice_move|]. repeat split; measuring.
Qed.

(* He gains at most 1 on each distance. To gain on both, his rear stone must jump hers. *)
Lemma bob_gains row next : move Bob row next ->
  alice_distance next <= alice_distance row + 1 /\ bob_distance row <= bob_distance next + 1 /\
  (alice_distance row < alice_distance next -> bob_distance next < bob_distance row ->
   alice_distance row + bob_distance row = count o row) /\
  (crossed row -> crossed next /\ alice_distance next <= alice_distance row).
Proof. intros (l & s & r & Full & -> & ->)%move_parts. do 3 (split; [measuring|]). measuring. Qed.

(** * Lemma 1: the lead *)

Definition tie_is_safe row := (exists half, count o row = 2 * half) \/ crossed row.

(* The two lines of the page's table. *)
Definition leads row :=
  alice_distance row < bob_distance row \/ alice_distance row = bob_distance row /\ tie_is_safe row.
Definition has_led row :=
  alice_distance row + 1 < bob_distance row \/
  alice_distance row + 1 = bob_distance row /\ tie_is_safe row.

Lemma she_keeps_lead row :
  leads row -> wins Alice row \/ exists next, move Alice row next /\ has_led next.
Proof.
  intros Lead. destruct (zerop (alice_distance row)) as [Won%stuck_at_zero|Far]; [now left|].
  right. destruct (rear_move row Far) as (next & Move & Hers & His & Crossed).
  exists next. split; [exact Move|]. unfold has_led, tie_is_safe.
  apply move_keeps_counts in Move as (_ & _ & ->).
  destruct (lt_dec (alice_distance next + 1) (bob_distance next)); [now left|right].
  destruct Lead as [Less|[Tie [Even|Cross]]]; (split; [lia|]); auto. lia.
Qed.

Lemma he_cannot_take_lead row next : has_led row -> move Bob row next -> leads next.
Proof.
  intros Lead Move. pose proof (bob_gains _ _ Move) as Gains. unfold leads, tie_is_safe.
  apply move_keeps_counts in Move as (_ & _ & ->).
  destruct (lt_dec (alice_distance next) (bob_distance next)); [now left|right].
  destruct Lead as [By_two|[By_one [[half Even]|Cross]]]; unfold crossed in *; (split; [lia|]).
  - left. exists (alice_distance next). lia.
  - eauto.
  - right. lia.
Qed.

Lemma lead_wins_on_his_turn row : has_led row -> loses Bob row.
Proof.
  apply keep_true; clear row.
  - intros row Lead. apply bob_not_stuck. destruct Lead; lia.
  - intros row next Lead Move. exact (she_keeps_lead _ (he_cannot_take_lead _ _ Lead Move)).
Qed.

Lemma lead_wins row : leads row -> wins Alice row.
Proof. intros [Won|(next & Move & ?%lead_wins_on_his_turn)]%she_keeps_lead; eauto using wins. Qed.

(* The two uses of Lemma 1 below: she is nearer on her turn, or has just made the last jump. *)
Ltac she_is_nearer := apply lead_wins; left; measuring.
Ltac she_has_crossed := apply lead_wins_on_his_turn; right; split; [|right]; measuring.

(** * Lemma 2: one empty cell *)

(* The stone A is on the centre cell, between the two halves. *)
Inductive holds_centre : list cell -> Prop :=
  centre_held L R : count o L = 1 -> count o R = 0 -> count A L >= 1 -> count B R = count A L + 1 ->
    holds_centre (L ++ A :: R).

(* She has left the centre, and each player has one stone in the half where it started. *)
Lemma last_stones_cross L R : count o L + count o R = 0 -> count A L = 1 -> count B R = 1 ->
  loses Bob (L ++ o :: R).
Proof.
  intros Full Hers His. apply only_bad_moves; [apply bob_can_move; lia|].
  intros next [(? & ?%bob_needs & _)|(R' & Move & ->)]%bob_at_empty; [lia|].
  rewrite <- (app_nil_r R) in Move.
  apply (bob_from_run 0) in Move as (s & r & -> & ->); [|counting].
  destruct (first_of A L) as (l & t & -> & Rear); [lia|].
  alice_plays l (t ++ B :: s) r. she_has_crossed.
Qed.

Lemma centre_cell_wins row : holds_centre row -> loses Bob row.
Proof.
  apply keep_true; clear row.
  { intros row [L R Left Right Hers His]. apply bob_not_stuck. measuring. }
  intros row next [L R Left Right Hers His] Move. apply bob_at_cut in Move
    as [(L' & Move & ->)|[(? & ?%bob_needs & _)|(l & s & s' & r & Full & -> & Half & ->)]].
  - (* He moves within the left half. *)
    apply move_keeps_counts in Move. destruct (first_of o L') as (L1 & t & -> & Full); [lia|].
    destruct (zerop (count A L1)) as [None|(l & s & -> & _)%first_of].
    + left. apply stuck_at_zero. measuring.
    + right. exists ((l ++ o :: s ++ A :: t) ++ A :: R). split; [|constructor; counting].
      repeat (rewrite <- app_assoc; cbn [app]). apply alice_move. counting.
  - counting.
  - (* He moves from the right half. *)
    destruct s' as [|c s']; [discriminate|]. injection Half as <- ->.
    rewrite app_comm_cons, app_assoc. destruct (Nat.eq_dec (count A (l ++ s)) 1) as [Last|More].
    + left. alice_plays (l ++ B :: s) s' r. apply last_stones_cross; counting.
    + right. destruct (first_of A (l ++ B :: s)) as (L1 & L2 & Half & _); [counting|].
      rewrite Half. pose proof (f_equal (count A) Half). apply (f_equal (count o)) in Half.
      exists ((L1 ++ o :: L2) ++ A :: s' ++ A :: r). split; [|constructor; counting].
      rewrite <- !app_assoc. cbn [app]. rewrite !(app_comm_cons s'), !(app_assoc L2).
      apply alice_move. counting.
Qed.

(** * Lemma 3: the meeting *)

(* Left of the middle is "behind ++ A :: B ** n", where A is her rear stone. The distances of his
   stones there add up to at most w, and to less once a push has put a stone behind hers. So he can
   wait at most w - 1 more times. *)
Definition left_side d w behind n :=
  count A behind = 0 /\ count o behind = d /\
  pairs o B behind + n * d + min 1 (count B behind) <= w.

(* Bob loses on his turn with R right of the middle, and any such left side. *)
Definition right_side_wins d w R :=
  forall behind n, left_side d w behind n -> loses Bob (behind ++ A :: B ** n ++ o :: R).

Lemma wait_uses_one d w behind next n : move Bob behind next -> left_side d w behind n ->
  w >= 2 /\ count B next > 0 /\ left_side d (w - 1) next n.
Proof. intros (l & s & r & Full & -> & ->)%move_parts. unfold left_side. counting. Qed.

(* She answers each push by moving her rear stone, so only his other moves need an answer. *)
Lemma pushes_gain_nothing d w R : count B R > 0 ->
  (forall behind n, w >= 2 -> count B behind > 0 -> left_side d (w - 1) behind n ->
     wins Alice (behind ++ A :: B ** n ++ o :: R)) ->
  (forall behind n R', left_side d w behind n -> move Bob (o :: R) R' ->
     wins Alice (behind ++ A :: B ** n ++ R')) ->
  right_side_wins d w R.
Proof.
  intros His On_wait On_right behind n. revert behind.
  induction n as [n IH] using lt_wf_ind; intros behind Left.
  row_is ((behind ++ A :: B ** n) ++ o :: R). apply only_bad_moves; [now apply bob_can_move|].
  intros next [(L & Move & ->)|(R' & Move & ->)]%bob_at_empty;
    [|rewrite <- app_assoc; now apply On_right].
  apply bob_at_cut in Move
    as [(behind' & Wait & ->)|[(? & ?%bob_needs & _)|(l & s & s' & r & Full & -> & Push & ->)]].
  - rewrite <- app_assoc. now apply On_wait; apply (wait_uses_one _ _ _ _ _ Wait Left).
  - counting.
  - destruct s' as [|c s']; [discriminate|].
    injection Push as <- (i & j & -> & -> & ->)%split_repeat.
    alice_plays (l ++ B :: s) (B ** i) (B ** j ++ o :: R).
    row_is ((l ++ B :: s ++ o :: B ** i) ++ A :: B ** j ++ o :: R). apply IH; [lia|].
    revert Left. unfold left_side. expand. rewrite (pairs_none o B (B ** i)) by counting. nia.
Qed.

(** ** Stage 1: she gets all but one of his stones past the middle *)

(* The pack is m stones of hers and then P, which holds m + 1 of his. So h = m + 1. *)
Definition pack_wins d m := forall w P, count o P = 0 -> count B P = m + 1 -> w <= count A P * d ->
  right_side_wins d w (A ** m ++ P ++ o ** d).

(* He has moved from the pack, and the first stone of the pack takes the cell that he left. *)
Lemma she_refills_pack d m w behind n s r : pack_wins d m -> left_side d (w + d) behind n ->
  count o s + count o r = 0 -> count B s + count B r = m + 1 -> w <= (count A s + count A r) * d ->
  wins Alice (behind ++ A :: B ** n ++ A ** S m ++ s ++ o :: r ++ o ** d).
Proof.
  intros Smaller Left Full His Bound.
  alice_plays (behind ++ A :: B ** n) (A ** m ++ s) (r ++ o ** d).
  row_is (behind ++ A :: B ** n ++ o :: A ** m ++ (s ++ A :: r) ++ o ** d).
  apply (Smaller (w + d)); [counting..|exact Left].
Qed.

(* She has answered a wait by joining the pack, and he must now move from the pack. *)
Lemma he_must_move_from_pack d m w behind n P : pack_wins d m -> left_side d w behind n ->
  count B behind > 0 -> count o P = 0 -> count B P = m + 2 -> w <= count A P * d ->
  loses Bob (behind ++ o :: B ** n ++ A :: A ** S m ++ P ++ o ** d).
Proof.
  intros Smaller (Rear & Empty & Sum) Pushed Full His Bound.
  apply only_bad_moves; [apply bob_can_move; counting|].
  intros next [(L & Move%move_keeps_counts & ->)|(R & Move & ->)]%bob_at_empty; [she_is_nearer|].
  replace (B ** n ++ _) with ((B ** n ++ A ** S (S m) ++ P) ++ o ** d) in Move by same_row.
  apply (bob_from_run 0) in Move as (s & r & Run & ->); [|counting].
  apply find_in_parts in Run as [(t & (i & j & _ & -> & ->)%split_repeat & ->)|(t & -> & Run)];
    [she_is_nearer|].
  apply find_in_parts in Run as [(? & Hers%(f_equal (count B)) & _)|(s & -> & ->)]; [counting|].
  row_is ((behind ++ B ** S n) ++ A :: B ** 0 ++ A ** S m ++ s ++ o :: r ++ o ** d).
  apply (she_refills_pack d m w); [exact Smaller| |counting..].
  unfold left_side. expand. rewrite (pairs_none o B (B ** n)) by counting. subst d. lia.
Qed.

Lemma pack_shrinks d m : pack_wins d m -> pack_wins d (S m).
Proof.
  intros Smaller w P Full His Bound. apply pushes_gain_nothing; [counting| |].
  - intros behind n _ Pushed Left. alice_plays behind (B ** n) (A ** S m ++ P ++ o ** d).
    apply (he_must_move_from_pack d m (w - 1)); auto; lia.
  - intros behind n R Left (s & r & -> & ->)%bob_from_run; [|counting].
    row_is (behind ++ A :: B ** S n ++ A ** S m ++ s ++ o :: r ++ o ** d).
    apply (she_refills_pack d m w); [exact Smaller|unfold left_side in *; lia|counting..].
Qed.

(** ** Stage 2: he runs out of waits *)

(* "pairs A o T" is the sum of the distances of her stones in T. A usual answer lowers it by 1. *)
Lemma usual_answer T : count B T = 0 -> pairs A o T > 0 -> exists l r, T = l ++ A :: o :: r.
Proof.
  induction T as [|c T IH]; cbn [count pairs]; intros His Sum; [lia|].
  destruct (zerop (pairs A o T)) as [None|(l & r & ->)%IH]; [|now exists (c :: l), r|lia].
  destruct c, T as [|[] T]; try counting. now exists [], T.
Qed.

(* His rear stone has g of hers before it, and T after it. If g = 0, she needs no detour. *)
Definition waiting_wins d w := forall g T, count B T = 0 -> count o T = d ->
  w + min 1 g <= g * d + pairs A o T + 1 -> right_side_wins d w (A ** g ++ B :: T).

Lemma she_answers_wait d w g T behind n : waiting_wins d w -> left_side d w behind n ->
  count B T = 0 -> count o T = d -> pairs A o T > 0 -> w + min 1 g <= g * d + pairs A o T ->
  wins Alice (behind ++ A :: B ** n ++ o :: A ** g ++ B :: T).
Proof.
  intros Fewer Left His Empty (l & r & ->)%usual_answer Sum; [|exact His].
  alice_plays (behind ++ A :: B ** n ++ o :: A ** g ++ B :: l) (A ** 0) r.
  row_is (behind ++ A :: B ** n ++ o :: A ** g ++ B :: l ++ o :: A :: r).
  apply Fewer; [counting|counting|revert Sum; counting|exact Left].
Qed.

Lemma move_of_his_rear g T next : count B T = 0 -> move Bob (o :: A ** g ++ B :: T) next ->
  next = B :: A ** g ++ o :: T.
Proof.
  intros His (s & r & Run & ->)%(bob_from_run g [B]); [|counting].
  destruct s as [|? []]; now inversion Run.
Qed.

(* The page's table: she has jumped his rear stone, and he must bring it back. *)
Lemma detour d w g T : waiting_wins d w -> count B T = 0 -> count o T + 1 = d ->
  0 < w < S g * d -> right_side_wins d w (o :: A ** g ++ B :: A :: T).
Proof.
  intros Fewer His Empty Sum. apply pushes_gain_nothing; [counting| |].
  - intros behind n _ _ (Rear & Left & _). she_is_nearer.
  - intros behind n R Left [(? & ?%bob_needs & _)|(R' & Move & ->)]%(bob_at_empty [o]); [counting|].
    apply move_of_his_rear in Move as ->; [|exact His].
    apply (she_answers_wait d w 0); [assumption|assumption|expand; nia..].
Qed.

Lemma he_runs_out_of_waits d w : waiting_wins d w.
Proof.
  induction w as [w IH] using lt_wf_ind. intros g T His Empty Sum.
  apply pushes_gain_nothing; [counting| |].
  - intros behind n Waited _ Left. assert (Fewer : waiting_wins d (w - 1)) by (apply IH; lia).
    destruct (zerop (pairs A o T)) as [None|Some]; [|apply (she_answers_wait d (w - 1)); auto; lia].
    destruct g as [|g]; [lia|]. destruct T as [|[] T]; try (expand; nia).
    alice_plays (behind ++ A :: B ** n ++ [o]) (A ** g ++ [B]) T.
    row_is (behind ++ A :: B ** n ++ o :: o :: A ** g ++ B :: A :: T).
    apply (detour d (w - 1)); auto; counting.
  - intros behind n R (Rear & Left & _) ->%move_of_his_rear; [|exact His].
    alice_plays behind (B ** n ++ B :: A ** g) T. she_has_crossed.
Qed.

Lemma only_hers r : count B r + count o r = 0 -> r = A ** count A r.
Proof. induction r as [|[] r IH]; cbn; intros; [easy|f_equal; auto|lia..]. Qed.

Lemma every_pack_wins d m : pack_wins d m.
Proof.
  induction m; [|now apply pack_shrinks]. intros w P Full His Bound.
  destruct (first_of B P) as (s & r & -> & First); [lia|]. rewrite (only_hers s) by counting.
  row_is (A ** count A s ++ B :: r ++ o ** d). apply he_runs_out_of_waits; counting.
Qed.

(* Two blocks of k stones, with the empty cells before, between and after them. *)
Definition blocks k before between after :=
  o ** before ++ A ** k ++ o ** between ++ B ** k ++ o ** after.

Lemma meeting_wins k d : k >= 2 -> wins Alice (blocks k d 1 d).
Proof.
  destruct k as [|[|k]]; [lia..|]. intros _. unfold blocks.
  alice_plays (o ** d ++ [A]) (A ** k) (B ** S (S k) ++ o ** d).
  row_is (o ** d ++ A :: B ** 0 ++ o :: A ** S k ++ B ** S (S k) ++ o ** d).
  apply (every_pack_wins d (S k) 0); [counting..|].
  unfold left_side. rewrite pairs_none; counting.
Qed.

(** * The first move *)

Lemma no_jump_yet L R next : move Bob (L ++ o :: R) next -> count B L + count A R = 0 ->
  alice_distance next <= alice_distance (L ++ o :: R).
Proof.
  intros [(? & ?%bob_needs & _)|(R' & Move%move_keeps_counts & ->)]%bob_at_empty Apart; [lia|].
  cbn [count same] in Move. measuring.
Qed.

(* He must move his rear stone, or she is nearer. Some of his other stones may be in L. *)
Lemma he_must_move_rear L m after : wins Alice (L ++ B ** S m ++ o ** S after) ->
  (forall next, count B L + m > 0 -> move Bob (L ++ o :: B ** S m ++ o ** after) next ->
     alice_distance next <= count o L) ->
  loses Bob (L ++ o :: B ** S m ++ o ** after).
Proof.
  intros On_rear Near. apply only_bad_moves; [apply bob_can_move; counting|]. intros next Move.
  assert (Other : count B L + m > 0 -> count o L < bob_distance next -> wins Alice next).
  { intros Many Far. apply lead_wins. left. specialize (Near next Many Move). lia. }
  clear Near. apply bob_at_empty in Move as [(L' & Move & ->)|(R & Move & ->)].
  - pose proof (bob_needs _ _ Move). apply move_keeps_counts in Move. apply Other; [lia|measuring].
  - apply (bob_from_run 0) in Move as (s & r & Block & ->); [|counting].
    apply split_repeat in Block as (i & [|j] & Split & -> & ->).
    + replace i with m by lia. now row_is (L ++ B ** S m ++ o ** S after).
    + apply Other; [lia|measuring].
Qed.

(* With k = 1 he has no other move, so it does not matter who is nearer. *)
Lemma his_block_follows k before between after : k = 1 \/ k > 1 /\ after < before ->
  wins Alice (blocks k before between (S after)) -> loses Bob (blocks k before (S between) after).
Proof.
  destruct k as [|k]; [lia|]. unfold blocks. intros Level Won.
  row_is ((o ** before ++ A ** S k ++ o ** between) ++ o :: B ** S k ++ o ** after).
  apply he_must_move_rear; [now rewrite <- !app_assoc|].
  intros next Many ->%no_jump_yet; [measuring|counting].
Qed.

Lemma blocks_walk k steps : forall before between after, k = 1 \/ k > 1 /\ after <= before ->
  wins Alice (blocks k (steps + before) between (steps + after)) ->
  wins Alice (blocks k before (steps * 2 + between) after).
Proof.
  induction steps as [|steps IH]; intros before between after Level Won; [exact Won|].
  destruct k as [|k]; [lia|]. unfold blocks. cbn [Nat.mul Nat.add].
  alice_plays (o ** before) (A ** k) (o ** S (steps * 2 + between) ++ B ** S k ++ o ** after).
  replace (_ ++ _) with (blocks (S k) (S before) (S (steps * 2 + between)) after)
    by (unfold blocks; same_row).
  apply his_block_follows, IH; [lia..|]. now rewrite !Nat.add_succ_r.
Qed.

(* Stone i + 1 has moved. It jumped j stones, and there are e + 1 empty cells. *)
Definition opened i j e := A ** i ++ o :: A ** S j ++ o ** e ++ B ** (i + S j).

Lemma stone_one_wins_if_even j steps : loses Bob (opened 0 j (steps * 2 + 1)).
Proof.
  apply lead_wins_on_his_turn. unfold opened. right. split; [measuring|].
  left. exists (S steps). counting.
Qed.

Lemma any_stone_wins i j : i + j > 0 -> loses Bob (opened i j 0).
Proof.
  intros Many. unfold opened. row_is ((A ** i ++ o :: A ** j) ++ A :: B ** (i + S j)).
  apply centre_cell_wins. constructor; counting.
Qed.

Lemma stone_one_wins_if_odd j steps : j > 0 -> loses Bob (opened 0 j (S (steps * 2 + 1))).
Proof.
  intros Many. replace (opened _ _ _) with (blocks (S j) 1 (S (steps * 2 + 1)) 0)
    by (unfold blocks, opened; same_row).
  apply his_block_follows, blocks_walk, meeting_wins; lia.
Qed.

(* Bob's wins are Alice's in the mirror. *)
Lemma by_mirror i j e : wins Alice (A ** (i + S j) ++ o ** e ++ B ** S j ++ o :: B ** i) ->
  wins Bob (opened i j e).
Proof.
  change (o :: B ** i) with (o ** 1 ++ B ** i). intros Won%mirror_wins. revert Won.
  now rewrite !mirror_app, !mirror_repeat, <- !app_assoc.
Qed.

Lemma bob_beats_lone_stone_if_odd steps : wins Bob (opened 0 0 (steps * 2)).
Proof.
  apply by_mirror. rewrite <- (Nat.add_0_r (steps * 2)). apply (blocks_walk 1 steps 0 0 1); [auto|].
  unfold blocks. rewrite Nat.add_0_r, Nat.add_1_r.
  alice_plays (o ** steps) [B] (o ** steps). she_has_crossed.
Qed.

Lemma even_or_odd n : exists half, n = half * 2 \/ n = half * 2 + 1.
Proof. destruct (Nat.Even_or_Odd n) as [[half ?]|[half ?]]; exists half; lia. Qed.

Lemma bob_beats_other_stones i j e : wins Bob (opened (S i) j (S e)).
Proof.
  apply by_mirror. destruct (even_or_odd e) as (steps & [Even|Odd]).
  { apply lead_wins. right. split; [measuring|]. left. exists (S steps). counting. }
  assert (Won : wins Alice (blocks (S (j + S i)) 1 e 1)).
  { subst e. apply blocks_walk, meeting_wins; lia. }
  replace (S i + S j) with (S (j + S i)) by lia. destruct e as [|e]; [lia|]. clear Odd.
  alice_plays (A ** 0) (A ** (j + S i)) (o ** S e ++ B ** S j ++ o :: B ** S i).
  row_is ((o :: A ** S (j + S i) ++ o ** S e ++ B ** S j) ++ o :: B ** S i ++ o ** 0).
  apply he_must_move_rear.
  - now row_is (o ** 1 ++ A ** S (j + S i) ++ o ** S e ++ B ** S (j + S i) ++ o ** 1).
  - intros next _. rewrite app_comm_cons, <- !app_assoc.
    intros ->%(no_jump_yet _ (o ** e ++ B ** S j ++ o :: B ** S i ++ o ** 0)); [measuring|counting].
Qed.

(** * The result *)

Lemma first_moves k e next : move Alice (A ** k ++ o ** S e ++ B ** k) next <->
  exists i j, k = i + S j /\ next = opened i j e.
Proof.
  unfold opened. split.
  - intros (l & s & r & Full & Row & ->)%move_parts.
    apply find_in_parts in Row as [(t & Block & Rest)|(t & _ & ?%(f_equal (count A)))]; [|counting].
    apply split_repeat in Block as (i & j & -> & -> & ->). exists i, j. symmetry in Rest.
    apply find_in_parts in Rest as [(t & Hers%(f_equal (count o)) & _)|([|c t] & -> & Rest)];
      [counting|injection Rest as <-; split; same_row|injection Rest as <- _; counting].
  - intros (i & j & -> & ->). generalize (B ** (i + S j)). intros his.
    replace (A ** (i + S j) ++ _) with (A ** i ++ A :: A ** j ++ o :: o ** e ++ his) by same_row.
    row_is (A ** i ++ o :: A ** j ++ A :: o ** e ++ his). apply alice_move. counting.
Qed.

Lemma emptied_cell i j e x : x <= i + j -> nth x (opened i j e) A = o <-> x = i.
Proof.
  unfold opened. generalize (o ** e ++ B ** (i + S j)). intros rest. revert x.
  induction i as [|i IH]; intros [|x] Stone; try easy.
  - change (nth x (A ** S j ++ rest) A = o <-> S x = 0).
    now rewrite app_nth1, nth_repeat by (rewrite repeat_length; lia).
  - rewrite Nat.succ_inj_wd. apply IH. lia.
Qed.

(* The page's result. Stones 1 to x win, and if x = 0 none does. *)
Lemma result k e : k > 0 -> exists x,
  answer (2 * k + S e) k = (if x =? 0 then Says_Bob else Says_Alice x) /\ x <= k /\
  forall i j, k = i + S j -> i < x /\ loses Bob (opened i j e) \/ x <= i /\ wins Bob (opened i j e).
Proof.
  intros Some. unfold answer. destruct (Nat.eqb_spec k 1) as [->|Many].
  - destruct (even_or_odd e) as (steps & [-> | ->]).
    + replace (2 * 1 + _) with (3 + 2 * steps) by lia. rewrite Nat.even_add_mul_2.
      exists 0. repeat split; [lia|]. intros [|i] [|j] ?; try lia.
      auto using bob_beats_lone_stone_if_odd.
    + replace (2 * 1 + _) with (4 + 2 * steps) by lia. rewrite Nat.even_add_mul_2.
      exists 1. repeat split; [lia|]. intros [|i] j ?; [auto using stone_one_wins_if_even|lia].
  - destruct (Nat.eqb_spec (2 * k + S e) (2 * k + 1)), e as [|e]; try lia.
    + exists k. split; [now destruct k|]. split; [lia|]. left. split; [|apply any_stone_wins]; lia.
    + exists 1. repeat split; [lia|]. intros [|i] j Split; [left|right].
      all: split; [lia|auto using bob_beats_other_stones].
      destruct (even_or_odd e) as (steps & [-> | ->]).
      * rewrite <- Nat.add_1_r. apply stone_one_wins_if_even.
      * apply stone_one_wins_if_odd. lia.
Qed.

Theorem stone_game : theorem.
Proof.
  intros n k Legal. assert (exists e, n = 2 * k + S e) as [e ->] by (exists (n - 2 * k - 1); lia).
  unfold stone_wins, start. replace (2 * k + S e - 2 * k) with (S e) by lia.
  destruct (result k e) as ([|x] & -> & Highest & Each); [lia|apply only_bad_moves|].
  - exists (opened 0 (k - 1) e). apply first_moves. exists 0, (k - 1). split; [lia|easy].
  - intros next (i & j & [[? _]|[_ Won]]%Each & ->)%first_moves; [lia|exact Won].
  - split; [lia|]. intros y Stone. split.
    + intros (next & (i & j & Split & ->)%first_moves & Cell%emptied_cell & Lost); [|lia].
      destruct (Each i j Split) as [[Low _]|[_ []%not_both]]; [lia|exact Lost].
    + intros Low. exists (opened (y - 1) (k - y) e). rewrite first_moves, emptied_cell by lia.
      destruct (Each (y - 1) (k - y)) as [[_ Lost]|[High _]]; [lia| |lia].
      split; [|easy]. exists (y - 1), (k - y). split; [lia|easy].
Qed.
