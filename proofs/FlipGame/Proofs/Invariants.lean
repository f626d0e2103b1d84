import FlipGame.Proofs.Moves

/-! The five invariants determine the answer. -/

namespace FlipGame

theorem changedAt_flipAt {board : Board} {i : Nat} (h : isMove board i) :
    ChangedAt board (flipAt board i) i := ⟨h, isPlus_flipAt board i⟩

theorem changedAt_unique {board state : Board} {i j : Nat}
    (hi : ChangedAt board state i) (hj : ChangedAt board state j) : i = j := by
  have := hi.2 i; have := hi.2 j; have := hj.2 i; have := hj.2 j
  have := hi.1; have := hj.1
  grind [isMove]

theorem eq_flipAt {board state : Board} {i : Nat} (h : ChangedAt board state i)
    (len : state.length = board.length) : state = flipAt board i := by
  apply List.ext_getElem (by simp [flipAt, len])
  intro j _ _
  have := (h.2 j).trans (isPlus_flipAt board i j).symm
  grind [isPlus]

theorem invariants_hold (board : Board) : Invariants board (nextStates board) where
  sameLength := by simp [nextStates, flipAt]
  twoChanged := by
    intro state h
    obtain ⟨i, hi, rfl⟩ := List.mem_map.mp h
    exact ⟨i, changedAt_flipAt (mem_moves.mp hi)⟩
  leftToRight := List.pairwise_map.mpr <| (moves_ascending board).imp_of_mem fun ha hb _ i j hi hj => by
    have := changedAt_unique hi (changedAt_flipAt (mem_moves.mp ha))
    have := changedAt_unique hj (changedAt_flipAt (mem_moves.mp hb))
    omega
  count := by simp [nextStates]
  distinct := List.pairwise_map.mpr <| (moves_ascending board).imp_of_mem fun ha hb _ same => by
    have := changedAt_unique (same ▸ changedAt_flipAt (mem_moves.mp ha)) (changedAt_flipAt (mem_moves.mp hb))
    omega

theorem exists_moves {board : Board} {answer : List Board}
    (h : ∀ state ∈ answer, ∃ i, isMove board i ∧ state = flipAt board i) :
    ∃ made : List Nat, (∀ i ∈ made, isMove board i) ∧ answer = made.map (flipAt board) := by
  induction answer with
  | nil => exact ⟨[], by simp⟩
  | cons state rest ih =>
    obtain ⟨i, hi, rfl⟩ := h state (by simp)
    obtain ⟨made, legal, rfl⟩ := ih fun other ho => h other (by simp [ho])
    exact ⟨i :: made, by simpa [hi] using legal, rfl⟩

theorem invariants_determine {board : Board} {answer : List Board} (h : Invariants board answer) :
    answer = nextStates board := by
  obtain ⟨made, legal, rfl⟩ := exists_moves (board := board) (answer := answer) fun state hs =>
    have ⟨i, hi⟩ := h.twoChanged state hs
    ⟨i, hi.1, eq_flipAt hi (h.sameLength state hs)⟩
  have ascending : Ascending made :=
    (List.pairwise_map.mp (h.leftToRight.and h.distinct)).imp_of_mem fun {i j} hi hj ⟨order, differ⟩ => by
      have := order i j (changedAt_flipAt (legal i hi)) (changedAt_flipAt (legal j hj))
      grind
  have within := sublist_of_subset ascending (moves_ascending board) fun i hi => mem_moves.mpr (legal i hi)
  rw [within.eq_of_length (by simpa using h.count), nextStates]

end FlipGame
