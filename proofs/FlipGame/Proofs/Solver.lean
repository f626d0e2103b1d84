import FlipGame.Proofs.Runs

/-! The Sprague-Grundy argument: no move keeps the value, and some move takes any other to 0. -/

namespace FlipGame.Game

open List

local notation "G" => grundyOfRun

theorem xor_eq_zero {a b : Nat} : a ^^^ b = 0 ↔ a = b :=
  ⟨fun h => by simpa [h] using xor_cancel a b, fun h => by simp [h]⟩

theorem total_lt (list : List Run) : total list < 2 ^ 4 := by
  induction list with
  | nil => decide
  | cons run rest ih => exact Nat.xor_lt_two_pow (value_lt _) ih

/-- To make the total smaller, it is enough to make the value of one run smaller. -/
theorem exists_run (list : List Run) (v : Nat) (h : v < total list) :
    ∃ run ∈ list, total list ^^^ G run.len ^^^ v < G run.len := by
  have either : ∀ x < 16, ∀ y < 16, ∀ v < x ^^^ y, x ^^^ y ^^^ x ^^^ v < x ∨ x ^^^ v < y := by decide +kernel
  induction list generalizing v with
  | nil => simp [total] at h
  | cons first rest ih =>
    rcases either _ (value_lt first.len) _ (total_lt rest) v h with here | later
    · exact ⟨first, by simp, here⟩
    · have ⟨run, member, less⟩ := ih _ later
      refine ⟨run, by simp [member], Nat.lt_of_le_of_lt (Nat.le_of_eq ?_) less⟩
      show G first.len ^^^ total rest ^^^ _ ^^^ _ = _
      ac_rfl

theorem mem_moves_iff {board : Board} {i : Nat} :
    i ∈ moves board ↔ ∃ run ∈ runs board, ∃ left < run.len - 1, run.start + left = i := by
  rw [moves_eq]; simp

theorem grundy_ne_zero (board : Board) :
    grundy board ≠ 0 ↔ ∃ i ∈ moves board, grundy (flipAt board i) = 0 := by
  constructor
  · intro h
    have ⟨run, member, less⟩ := exists_run (runs board) 0 (by rw [← grundy_eq]; omega)
    have ⟨left, right, sum, value⟩ := reaches_less _ _ less
    refine ⟨_, mem_moves_iff.mpr ⟨run, member, left, by omega, rfl⟩, ?_⟩
    simp [grundy_flipAt board run member left right sum, value, ← grundy_eq]
  · rintro ⟨i, h, after⟩ zero
    obtain ⟨run, member, left, _, rfl⟩ := mem_moves_iff.mp h
    have sum : left + (run.len - 2 - left) + 2 = run.len := by omega
    rw [grundy_flipAt board run member _ _ sum, zero, Nat.zero_xor, xor_eq_zero] at after
    exact no_move_keeps left (run.len - 2 - left) (by rw [sum, after])

theorem canWin_eq (board : Board) : canWin board = FlipGame.canWin board := by
  have ih : ∀ i ∈ moves board, FlipGame.canWin (flipAt board i) = canWin (flipAt board i) :=
    fun i h => have := fewer_pluses (mem_map_of_mem (f := flipAt board) h); (canWin_eq _).symm
  rw [FlipGame.canWin, Bool.eq_iff_iff, canWin, bne_iff_ne, grundy_ne_zero]
  simp only [any_eq_true, mem_attach, true_and, Subtype.exists, nextStates, mem_map]
  constructor
  · exact fun ⟨i, h, zero⟩ => ⟨_, ⟨i, h, rfl⟩, by simp [ih i h, canWin, zero]⟩
  · rintro ⟨_, ⟨i, h, rfl⟩, loses⟩
    exact ⟨i, h, by simpa [ih i h, canWin] using loses⟩
termination_by board.count true

theorem winningMoves_eq (board : Board) :
    winningMoves board = (moves board).filter fun i => !FlipGame.canWin (flipAt board i) := by
  rw [moves_eq, filter_flatMap, winningMoves, flatMap_def, flatMap_def]
  refine congrArg _ (map_congr_left fun run member => ?_)
  rw [filter_map]
  refine congrArg _ (filter_congr fun left h => ?_)
  have sum : left + (run.len - 2 - left) + 2 = run.len := by grind
  rw [Function.comp, ← canWin_eq, canWin, grundy_flipAt board run member _ _ sum, Bool.eq_iff_iff]
  simp only [beq_iff_eq, Bool.not_eq_true', bne_eq_false_iff_eq, xor_eq_zero]
  exact eq_comm

end FlipGame.Game
