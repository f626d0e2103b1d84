import FlipGame.Scan
import FlipGame.Proofs.Moves

/-! The block scan yields exactly the moves. -/

namespace FlipGame.Scan

theorem bit_bitmask (cells : List Bool) {i : Nat} (h : i < 64) :
    (bitmask cells).getLsbD i = isPlus cells i := by
  induction cells generalizing i with
  | nil => simp [bitmask, isPlus]
  | cons cell rest ih =>
    rw [bitmask, BitVec.getLsbD_or, BitVec.getLsbD_shiftLeft, ih (by omega)]
    cases i <;> cases cell <;> simp [isPlus, h]

theorem bit_load (cells : Board) (start : Nat) {i : Nat} (h : i < 64) :
    (bitmask ((cells.drop start).take 16) <<< start).getLsbD i
      = (decide (start ≤ i ∧ i < start + 16) && isPlus cells i) := by
  rw [BitVec.getLsbD_shiftLeft, bit_bitmask _ (by omega)]
  grind [isPlus]

theorem bit_pluses (cells : Board) {i : Nat} (h : i < 64) :
    (pluses cells).getLsbD i = isPlus cells i := by
  unfold pluses
  split
  · rw [bit_bitmask _ h]; grind [isPlus]
  split
  · have := @lt_of_isPlus cells i
    simp only [List.foldl, BitVec.getLsbD_or, bit_load _ _ h]
    cases plus : isPlus cells i <;> simp_all
    omega
  · rw [bit_bitmask _ h]; grind [isPlus]

theorem bit_plusesAt (cells : Board) (start : Nat) {i : Nat} (h : i < 64) :
    (plusesAt cells start).getLsbD i = isPlus cells (start + i) := by
  rw [plusesAt, bit_pluses _ h]; grind [isPlus]

theorem bit_pairEnds (word before : U64) {i : Nat} (h : i < 64) :
    (pairEnds word before).getLsbD i
      = (word.getLsbD i && if i = 0 then before.getLsbD 63 else word.getLsbD (i - 1)) := by
  have past : ∀ j, j ≠ 0 → before.getLsbD (63 + j) = false := fun j _ => BitVec.getLsbD_of_ge _ _ (by omega)
  have apart : (word <<< 1) &&& (before >>> 63) = 0#64 := by
    apply BitVec.eq_of_getLsbD_eq
    intro j _
    simp only [BitVec.getLsbD_and, BitVec.getLsbD_shiftLeft, BitVec.getLsbD_ushiftRight, BitVec.getLsbD_zero]
    by_cases zero : j = 0 <;> simp [zero, past]
  rw [pairEnds, BitVec.add_eq_or_of_and_eq_zero _ _ apart]
  simp only [BitVec.getLsbD_and, BitVec.getLsbD_or, BitVec.getLsbD_shiftLeft, BitVec.getLsbD_ushiftRight]
  by_cases zero : i = 0 <;> simp [zero, past, h, -BitVec.getLsbD_eq_getElem]

/-- The indexes of the bits that are set. -/
def bits (word : U64) : List Nat := (List.range 64).filter word.getLsbD

theorem mem_bits {word : U64} {i : Nat} : i ∈ bits word ↔ word.getLsbD i := by
  have := @BitVec.lt_of_getLsbD 64 word i
  simp only [bits, List.mem_filter, List.mem_range]
  exact ⟨And.right, fun h => ⟨this h, h⟩⟩

theorem bits_ascending (word : U64) : Ascending (bits word) := List.pairwise_lt_range.filter _

theorem bit_clear_lowest (word : U64) (i : Nat) :
    (word &&& (word - 1)).getLsbD i ↔ word.getLsbD i ∧ ∃ j < i, word.getLsbD j := by
  have inside := @BitVec.lt_of_getLsbD 64 word i
  have : word - 1 = ~~~(-word) := by rw [BitVec.not_neg]; rfl
  rw [this, BitVec.getLsbD_and, BitVec.getLsbD_not, BitVec.getLsbD_neg]
  cases set : word.getLsbD i
  · simp
  · simp [inside set]

theorem bits_clear_lowest {word : U64} {low : Nat} {rest : List Nat} (h : bits word = low :: rest) :
    bits (word &&& (word - 1)) = rest := by
  have ascending := bits_ascending word
  rw [h, Ascending, List.pairwise_cons] at ascending
  apply ascending_ext (bits_ascending _) ascending.2
  intro i
  rw [mem_bits, bit_clear_lowest]
  simp only [← mem_bits, h]
  constructor
  · grind
  · exact fun hi => ⟨by simp [hi], low, ascending.1 i hi, by simp⟩

theorem trailingZeros_eq {word : U64} {low : Nat} {rest : List Nat} (h : bits word = low :: rest) :
    trailingZeros word = low := by
  rw [trailingZeros, ← List.head?_filter, ← bits, h]; rfl

theorem drain_eq (start steps : Nat) (word : U64) (h : (bits word).length ≤ steps) :
    drain start word steps = (bits word).map (start + · - 1) := by
  induction steps generalizing word with
  | zero => simp_all [drain]
  | succ steps ih =>
    match all : bits word with
    | [] =>
      have : word = 0 := BitVec.eq_of_getLsbD_eq fun i _ => by
        simpa [all, -BitVec.getLsbD_eq_getElem] using (@mem_bits word i).symm
      simp [drain, this]
    | low :: rest =>
      have nonzero : word ≠ 0 := fun zero => by
        simpa [zero] using (@mem_bits word low).mp (by simp [all])
      have cleared := bits_clear_lowest all
      rw [drain, if_neg nonzero, ih _ (by rw [cleared]; simpa [all] using h), cleared, trailingZeros_eq all]
      rfl

/-- The moves that end in the block at `start`. -/
theorem drain_block {cells : Board} {start : Nat} {before : U64}
    (carry : before.getLsbD 63 = (decide (0 < start) && isPlus cells (start - 1))) :
    let found := drain start (pairEnds (plusesAt cells start) before) 64
    Ascending found ∧ ∀ i, i ∈ found ↔ isMove cells i ∧ start ≤ i + 1 ∧ i + 1 < start + 64 := by
  have ends : ∀ j, j ∈ bits (pairEnds (plusesAt cells start) before)
      ↔ j < 64 ∧ 0 < start + j ∧ isMove cells (start + j - 1) := by
    intro j
    by_cases h : j < 64
    · rw [mem_bits, bit_pairEnds _ _ h, bit_plusesAt _ _ h, bit_plusesAt _ _ (by omega), carry]
      grind [isMove]
    · simp [bits, h]
  rw [drain_eq _ 64 _ (List.length_filter_le ..)]
  refine ⟨List.pairwise_map.mpr ((bits_ascending _).imp_of_mem (by grind)), fun i => ?_⟩
  simp only [List.mem_map, ends]
  exact ⟨by grind, fun _ => ⟨i + 1 - start, by grind⟩⟩

theorem next_spec (cells : Board) (start : Nat) (before : U64)
    (carry : before.getLsbD 63 = (decide (0 < start) && isPlus cells (start - 1))) :
    let found := next cells start (pairEnds (plusesAt cells start) before)
      (plusesAt cells start) (plusesAt cells (start + 64))
    Ascending found ∧ ∀ i, i ∈ found ↔ isMove cells i ∧ start ≤ i + 1 := by
  have ⟨ascending, here⟩ := drain_block carry
  rw [next]
  split
  · have ⟨ascending', later⟩ := next_spec cells (start + 64) (plusesAt cells start)
      (by rw [bit_plusesAt _ _ (by omega)]; simp)
    refine ⟨List.pairwise_append.mpr ⟨ascending, ascending', fun a ha b hb => ?_⟩, fun i => ?_⟩
    · have := (here a).mp ha; have := (later b).mp hb; omega
    · rw [List.mem_append, here, later]; grind
  · refine ⟨by simpa using ascending, fun i => ?_⟩
    have := @lt_of_isPlus cells (i + 1)
    rw [List.append_nil, here]; grind [isMove]
termination_by cells.length - start

theorem pairs_eq (cells : Board) : pairs cells = moves cells :=
  have ⟨ascending, found⟩ := next_spec cells 0 0 (by simp)
  ascending_ext ascending (moves_ascending _) fun i => (found i).trans (by simp [mem_moves])

theorem pops_eq (start : Nat) (word : U64) : pops start word (countOnes word) = drain start word 64 := by
  rw [drain_eq _ 64 _ (List.length_filter_le ..), countOnes, ← bits]
  generalize all : bits word = list
  induction list generalizing word with
  | nil => rfl
  | cons low rest ih => rw [List.length_cons, pops, ih _ (bits_clear_lowest all), trailingZeros_eq all]; rfl

theorem foldWith_eq (cells : Board) (start : Nat) (ends current ahead : U64) :
    foldWith cells start ends current ahead = next cells start ends current ahead := by
  rw [foldWith, next, pops_eq]
  split
  · rw [foldWith_eq]
  · rfl
termination_by cells.length - start

theorem folded_eq (cells : Board) : folded cells = moves cells := (foldWith_eq ..).trans (pairs_eq cells)

end FlipGame.Scan
