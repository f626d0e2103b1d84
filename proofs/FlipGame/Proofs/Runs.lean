import FlipGame.Proofs.Pairs
import FlipGame.Proofs.Table

/-! A board's moves are those of its runs, and a move changes the value of its own run only. -/

namespace FlipGame.Game

open List

local notation "G" => grundyOfRun

/-- Every board is built by putting a minus, or a whole run, in front of another. -/
theorem by_runs {P : Board → Prop} (empty : P []) (minus : ∀ rest, P rest → P (false :: rest))
    (run : ∀ len rest, isPlus rest 0 = false → P rest → P (replicate len true ++ rest))
    (board : Board) : P board := by
  suffices ∀ len, P (replicate len true ++ board) from this 0
  induction board with
  | nil => exact fun len => run len [] rfl empty
  | cons cell rest ih =>
    intro len
    cases cell
    · exact run len _ rfl (minus _ (ih 0))
    · simpa [replicate_succ'] using ih (len + 1)

theorem isPlus_run (len : Nat) (rest : Board) (i : Nat) :
    isPlus (replicate len true ++ rest) i = if i < len then true else isPlus rest (i - len) := by
  grind [isPlus]

theorem moves_minus (rest : Board) : moves (false :: rest) = (moves rest).map (· + 1) := by
  apply ascending_ext (moves_ascending _) (pairwise_map.mpr ((moves_ascending _).imp (by omega)))
  intro i
  cases i <;> simp [mem_moves, isMove, isPlus]

theorem moves_run (len : Nat) {rest : Board} (edge : isPlus rest 0 = false) :
    moves (replicate len true ++ rest) = range (len - 1) ++ (moves rest).map (· + len) := by
  apply ascending_ext (moves_ascending _)
    (pairwise_append.mpr ⟨pairwise_lt_range, pairwise_map.mpr ((moves_ascending _).imp (by omega)), by grind⟩)
  intro i
  simp only [mem_append, mem_range, mem_map, mem_moves, isMove, isPlus_run]
  constructor
  · intro h
    by_cases i < len
    · left; grind
    · exact .inr ⟨i - len, by grind⟩
  · grind

def Run.shift (offset : Nat) (run : Run) : Run := ⟨run.start + offset, run.len⟩

theorem extend_shift (offset start last : Nat) (list : List Nat) :
    extend (start + offset) (last + offset) (list.map (· + offset))
      = (extend start last list).map (Run.shift offset) := by
  induction list generalizing start last with
  | nil => simp [extend, Run.shift]; omega
  | cons move rest ih =>
    simp only [map_cons, extend, ih, show move + offset = last + offset + 1 ↔ move = last + 1 by omega]
    split <;> simp [Run.shift]; omega

theorem runsOfMoves_shift (offset : Nat) (list : List Nat) :
    runsOfMoves (list.map (· + offset)) = (runsOfMoves list).map (Run.shift offset) := by
  cases list <;> simp [runsOfMoves, extend_shift]

theorem extend_range (more last : Nat) (rest : List Nat) (apart : ∀ i ∈ rest, last + more + 1 < i) :
    extend 0 last (range' (last + 1) more ++ rest) = ⟨0, last + more + 2⟩ :: runsOfMoves rest := by
  induction more generalizing last with
  | zero => cases rest <;> simp_all [extend, runsOfMoves]; omega
  | succ more ih =>
    rw [range'_succ, cons_append, extend, if_pos rfl, ih _ (by grind)]
    congr 2; omega

theorem runs_empty : runs [] = [] := by simp [runs, Scan.pairs_eq, moves, runsOfMoves]

theorem runs_minus (rest : Board) : runs (false :: rest) = (runs rest).map (Run.shift 1) := by
  simp only [runs, Scan.pairs_eq, moves_minus, runsOfMoves_shift]

theorem runs_run (len : Nat) {rest : Board} (edge : isPlus rest 0 = false) :
    runs (replicate len true ++ rest)
      = (if 2 ≤ len then [⟨0, len⟩] else []) ++ (runs rest).map (Run.shift len) := by
  simp only [runs, Scan.pairs_eq, moves_run len edge, ← runsOfMoves_shift]
  match len with
  | 0 | 1 => simp
  | more + 2 =>
    rw [show more + 2 - 1 = more + 1 from rfl, range_eq_range', range'_succ, cons_append, runsOfMoves,
      extend_range _ _ _ (by grind)]
    simp

def total (list : List Run) : Nat := list.foldr (fun run value => G run.len ^^^ value) 0

theorem grundy_eq (board : Board) : grundy board = total (runs board) := by
  suffices ∀ (list : List Run) first,
      list.foldl (fun value run => value ^^^ G run.len) first = first ^^^ total list by simp [grundy, this]
  intro list
  induction list <;> simp_all [total, Nat.xor_assoc]

theorem grundy_minus (rest : Board) : grundy (false :: rest) = grundy rest := by
  simp [grundy_eq, runs_minus, total, foldr_map, Run.shift]

theorem grundy_run (len : Nat) {rest : Board} (edge : isPlus rest 0 = false) :
    grundy (replicate len true ++ rest) = G len ^^^ grundy rest := by
  have short : ∀ len < 2, G len = 0 := by decide
  simp only [grundy_eq, runs_run len edge]
  split
  · simp [total, foldr_map, Run.shift]
  · simp [total, foldr_map, Run.shift, short len (by omega)]

theorem moves_eq (board : Board) :
    moves board = (runs board).flatMap fun run => (range (run.len - 1)).map (run.start + ·) := by
  induction board using by_runs with
  | empty => simp [runs_empty, moves]
  | minus rest ih =>
    simp [moves_minus, runs_minus, ih, map_flatMap, flatMap_map, Run.shift, Function.comp_def, Nat.add_right_comm]
  | run len rest edge ih =>
    rw [moves_run len edge, runs_run len edge, flatMap_append, ih]
    congr 1
    · split <;> simp; omega
    · simp [map_flatMap, flatMap_map, Run.shift, Function.comp_def, Nat.add_right_comm]

theorem flipAt_inside (left right : Nat) (rest : Board) :
    flipAt (replicate (left + right + 2) true ++ rest) left
      = replicate left true ++ false :: false :: (replicate right true ++ rest) := by
  induction left with
  | zero => simp [flipAt, replicate_succ]
  | succ left ih =>
    rw [show left + 1 + right + 2 = left + right + 2 + 1 by omega, replicate_succ, replicate_succ (n := left)]
    exact congrArg (true :: ·) ih

theorem flipAt_after (len : Nat) (rest : Board) (i : Nat) :
    flipAt (replicate len true ++ rest) (i + len) = replicate len true ++ flipAt rest i := by
  induction len with
  | zero => rfl
  | succ len ih => exact congrArg (true :: ·) ih

theorem xor_cancel (a b : Nat) : a ^^^ (a ^^^ b) = b := by simp [← Nat.xor_assoc]

theorem xor_left_comm (a b c : Nat) : a ^^^ (b ^^^ c) = b ^^^ (a ^^^ c) := by ac_rfl

theorem grundy_flipAt (board : Board) : ∀ run ∈ runs board, ∀ left right, left + right + 2 = run.len →
    grundy (flipAt board (run.start + left)) = grundy board ^^^ G run.len ^^^ (G left ^^^ G right) := by
  induction board using by_runs with
  | empty => simp [runs_empty]
  | minus rest ih =>
    simp only [runs_minus, mem_map]
    rintro _ ⟨run, h, rfl⟩ left right sum
    rw [grundy_minus, Run.shift, ← ih run h left right sum, Nat.add_right_comm]
    exact grundy_minus _
  | run len rest edge ih =>
    simp only [runs_run len edge, mem_append, mem_map, grundy_run len edge]
    rintro run (first | ⟨run, h, rfl⟩) left right sum
    · obtain rfl : run = ⟨0, len⟩ := by grind
      obtain rfl : left + right + 2 = len := sum
      rw [Nat.zero_add, flipAt_inside, grundy_run _ rfl, grundy_minus, grundy_minus, grundy_run _ edge]
      simp [xor_left_comm, Nat.xor_comm]
    · rw [Run.shift, Nat.add_right_comm, flipAt_after, grundy_run _ (by simp [isPlus_flipAt, edge]),
        ih run h left right sum]
      ac_rfl

end FlipGame.Game
