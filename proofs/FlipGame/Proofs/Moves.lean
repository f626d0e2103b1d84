import FlipGame.Rules

/-! Facts about moves, and about ascending lists, that all the proofs share. -/

namespace FlipGame

abbrev Ascending (list : List Nat) : Prop := list.Pairwise (· < ·)

theorem sublist_of_subset {a b : List Nat} (ha : Ascending a) (hb : Ascending b)
    (h : ∀ x ∈ a, x ∈ b) : a.Sublist b := by
  induction b generalizing a with
  | nil => simpa [List.eq_nil_iff_forall_not_mem] using h
  | cons y b ih =>
    match a with
    | [] => simp
    | x :: a =>
      rw [Ascending, List.pairwise_cons] at hb
      have ha' := List.pairwise_cons.mp ha
      by_cases same : x = y
      · subst same
        exact (ih ha'.2 hb.2 (by grind)).cons_cons _
      · have : y < x := hb.1 x (by simpa [same] using h x)
        exact (ih ha hb.2 (by grind)).cons _

theorem ascending_ext {a b : List Nat} (ha : Ascending a) (hb : Ascending b)
    (h : ∀ x, x ∈ a ↔ x ∈ b) : a = b :=
  (sublist_of_subset ha hb fun x => (h x).mp).eq_of_length_le
    (sublist_of_subset hb ha fun x => (h x).mpr).length_le

theorem lt_of_isPlus {board : Board} {i : Nat} (h : isPlus board i) : i < board.length := by
  grind [isPlus]

theorem mem_moves {board : Board} {i : Nat} : i ∈ moves board ↔ isMove board i := by
  have := @lt_of_isPlus board i
  grind [moves, isMove]

theorem moves_ascending (board : Board) : Ascending (moves board) :=
  List.pairwise_lt_range.filter _

theorem isPlus_flipAt (board : Board) (i j : Nat) :
    isPlus (flipAt board i) j = if j = i ∨ j = i + 1 then false else isPlus board j := by
  grind [isPlus, flipAt]

end FlipGame
