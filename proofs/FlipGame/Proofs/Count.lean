import FlipGame.Proofs.Pairs

/-! The count is the number of moves: no lane wraps, and the head, the blocks and the tail share no pair and lose none. -/

namespace FlipGame.Scan

open List

theorem flatten_chunks {α : Type} {size : Nat} (h : 0 < size) (items : List α) :
    (chunks size items).flatten = items := by
  fun_induction chunks size items <;> simp_all

theorem length_chunk {α : Type} (size : Nat) (items : List α) : ∀ chunk ∈ chunks size items,
    chunk.length ≤ size ∧ (size ∣ items.length → chunk.length = size) := by
  fun_induction chunks size items with
  | case2 => simp
  | case1 items more ih =>
    intro chunk member
    rcases mem_cons.mp member with rfl | later
    · exact ⟨length_take_le .., fun whole => length_take_of_le (Nat.le_of_dvd more.2 whole)⟩
    · exact ⟨(ih _ later).1, fun whole => (ih _ later).2 (length_drop ▸ Nat.dvd_sub whole (Nat.dvd_refl _))⟩

theorem widenedSum_append (a b : List U8) : widenedSum (a ++ b) = widenedSum a + widenedSum b := by
  simp [widenedSum]

theorem add_block {most : Nat} (room : most + 2 < 256) (lanes block : List U8)
    (same : lanes.length = block.length) (hl : ∀ x ∈ lanes, x.toNat ≤ most) (hb : ∀ x ∈ block, x.toNat ≤ 2) :
    widenedSum (zipWith (· + ·) lanes block) = widenedSum lanes + widenedSum block
      ∧ ∀ x ∈ zipWith (· + ·) lanes block, x.toNat ≤ most + 2 := by
  induction lanes generalizing block with
  | nil => cases block <;> simp_all [widenedSum]
  | cons lane lanes ih =>
    match block with
    | cell :: block =>
      rw [forall_mem_cons] at hl hb
      have ⟨sum, bound⟩ := ih block (by simpa using same) hl.2 hb.2
      have := hl.1; have := hb.1
      simp only [widenedSum, zipWith_cons_cons, map_cons, sum_cons, forall_mem_cons, BitVec.toNat_add] at sum ⊢
      exact ⟨by omega, by omega, bound⟩

theorem add_blocks (blocks : List (List U8)) (lanes : List U8) (most : Nat)
    (room : most + 2 * blocks.length < 256) (hl : ∀ x ∈ lanes, x.toNat ≤ most)
    (hb : ∀ block ∈ blocks, lanes.length = block.length ∧ ∀ x ∈ block, x.toNat ≤ 2) :
    widenedSum (blocks.foldl (zipWith (· + ·)) lanes) = widenedSum lanes + widenedSum blocks.flatten := by
  induction blocks generalizing lanes most with
  | nil => simp [widenedSum]
  | cons block blocks ih =>
    rw [forall_mem_cons] at hb
    rw [length_cons] at room
    have ⟨sum, bound⟩ := add_block (by omega) lanes block hb.1.1 hl hb.1.2
    rw [foldl_cons, ih _ (most + 2) (by omega) bound (by simpa [← hb.1.1] using hb.2), sum,
      flatten_cons, widenedSum_append, Nat.add_assoc]

theorem add_groups (windows : List U8) (whole : 64 ∣ windows.length) (small : ∀ x ∈ windows, x.toNat ≤ 2) :
    ((chunks 127 (chunks 64 windows)).map fun blocks =>
      widenedSum (blocks.foldl (zipWith (· + ·)) (replicate 64 0))).sum = widenedSum windows := by
  have regroup : ∀ groups : List (List (List U8)),
      (groups.map fun blocks => widenedSum blocks.flatten).sum = widenedSum groups.flatten.flatten := by
    intro groups
    induction groups with
    | nil => rfl
    | cons _ _ ih => simp only [map_cons, sum_cons, ih, flatten_cons, flatten_append, widenedSum_append]
  rw [map_congr_left (g := fun blocks => widenedSum blocks.flatten), regroup,
    flatten_chunks (by omega), flatten_chunks (by omega)]
  intro blocks member
  have few := (length_chunk _ _ _ member).1
  rw [add_blocks blocks _ 0 (by omega) (by decide), show widenedSum (replicate 64 0) = 0 by decide, Nat.zero_add]
  intro block inside
  have inside : block ∈ chunks 64 windows :=
    flatten_chunks (size := 127) (by omega) (chunks 64 windows) ▸ mem_flatten_of_mem member inside
  exact ⟨by simp [(length_chunk _ _ _ inside).2 whole], fun x h =>
    small x (flatten_chunks (size := 64) (by omega) windows ▸ mem_flatten_of_mem inside h)⟩

theorem length_moves_cons (cell : Bool) (rest : Board) :
    (moves (cell :: rest)).length = (if cell && isPlus rest 0 then 1 else 0) + (moves rest).length := by
  have later : isMove (cell :: rest) ∘ Nat.succ = isMove rest := rfl
  have first : isMove (cell :: rest) 0 = (cell && isPlus rest 0) := rfl
  rw [moves, length_cons, range_succ_eq_map, filter_cons, filter_map, later, first, ← moves]
  split <;> simp; omega

theorem windows_spec (cells : Board) :
    let windows := zipWith (fun first second => ascii first &&& ascii second &&& 2) cells cells.tail
    widenedSum windows = 2 * (moves cells).length ∧ ∀ x ∈ windows, x.toNat ≤ 2 := by
  have window : ∀ a b, (ascii a &&& ascii b &&& 2).toNat = if a && b then 2 else 0 := by decide
  induction cells with
  | nil => decide
  | cons first rest ih =>
    match rest with
    | [] => cases first <;> decide
    | second :: rest =>
      simp only [widenedSum, tail_cons, zipWith_cons_cons, map_cons, sum_cons, forall_mem_cons, window] at ih ⊢
      rw [ih.1, length_moves_cons first, show isPlus (second :: rest) 0 = second from rfl]
      exact ⟨by split <;> omega, by split <;> omega, ih.2⟩

theorem count_windows (cells : Board) :
    (zipWith (· && ·) cells cells.tail).count true = (moves cells).length := by
  induction cells with
  | nil => rfl
  | cons first rest ih =>
    match rest with
    | [] => cases first <;> decide
    | second :: rest =>
      simp only [tail_cons, zipWith_cons_cons, count_cons] at ih ⊢
      rw [ih, length_moves_cons first, show isPlus (second :: rest) 0 = second from rfl]
      simp [Nat.add_comm]

theorem countInBlocks_eq (cellBefore : Bool) {blocks : Board} (whole : 64 ∣ blocks.length) :
    countInBlocks cellBefore blocks = (moves (cellBefore :: blocks)).length := by
  have ⟨sum, small⟩ := windows_spec (cellBefore :: blocks)
  simp only [tail_cons] at sum small
  simp only [countInBlocks]
  rw [add_groups _ (by simpa using whole) small, sum]
  omega

/-- How many of the numbers below `bound` satisfy `holds`. -/
def tally (holds : Nat → Bool) (bound : Nat) : Nat := ((range bound).filter holds).length

theorem tally_add (holds : Nat → Bool) (a b : Nat) :
    tally holds (a + b) = tally holds a + tally (fun i => holds (a + i)) b := by
  simp [tally, range_add, filter_map, Function.comp_def]

theorem tally_congr {p q : Nat → Bool} {bound : Nat} (same : ∀ i < bound, p i = q i) :
    tally p bound = tally q bound :=
  congrArg length (filter_congr fun i member => same i (mem_range.mp member))

/-- `p` is `q` moved up by `start`, and holds nowhere else. -/
theorem tally_moved {p q : Nat → Bool} {bound : Nat} (start size : Nat) (fits : start + size ≤ bound)
    (inside : ∀ i < size, p (start + i) = q i)
    (outside : ∀ i < bound, i < start ∨ start + size ≤ i → p i = false) : tally p bound = tally q size := by
  have never : ∀ n, tally (fun _ => false) n = 0 := by simp [tally]
  obtain ⟨rest, rfl⟩ := Nat.exists_eq_add_of_le fits
  rw [tally_add, tally_add, tally_congr inside,
    tally_congr (bound := start) fun i _ => outside i (by omega) (by omega),
    tally_congr (bound := rest) fun i _ => outside (start + size + i) (by omega) (by omega), never, never]
  omega

/-- A pair ends on the cell `i`. -/
def isEnd (cells : Board) (i : Nat) : Bool := decide (0 < i) && isPlus cells (i - 1) && isPlus cells i

theorem isEnd_past {cells : Board} {i : Nat} (past : cells.length ≤ i) : isEnd cells i = false := by
  grind [isEnd, isPlus]

theorem length_moves (cells : Board) :
    (moves cells).length = tally (fun i => isEnd cells (1 + i)) (cells.length - 1) := by
  apply tally_moved 0 _ (by omega) <;> grind [isEnd, isMove, isPlus]

theorem tally_ends (cells : Board) {bound : Nat} (all : cells.length ≤ bound) (some : 0 < bound) :
    tally (isEnd cells) bound = (moves cells).length := by
  rw [length_moves]
  refine tally_moved 1 _ (by omega) (fun _ _ => rfl) fun i _ outside => ?_
  by_cases zero : i = 0
  · simp [isEnd, zero]
  · exact isEnd_past (by omega)

theorem bit_ends (cells : Board) {i : Nat} (h : i < 64) :
    (pairEnds (pluses cells) 0).getLsbD i = isEnd cells i := by
  rw [bit_pairEnds _ _ h, bit_pluses _ h, bit_pluses _ (by omega)]
  by_cases zero : i = 0 <;> simp [isEnd, zero, Bool.and_comm, Nat.pos_iff_ne_zero]

theorem in_head (cells : Board) {head : Nat} (h : head ≤ 64) :
    countOnes (pairEnds (pluses cells) 0 <<< (64 - head)) = tally (isEnd cells) head := by
  refine tally_moved (64 - head) head (by omega) (fun i _ => ?_) fun i _ _ => ?_
  · rw [BitVec.getLsbD_shiftLeft, bit_ends _ (by omega)]; grind
  · rw [BitVec.getLsbD_shiftLeft]; grind

theorem in_tail {cells : Board} {tail : Nat} (long : 64 ≤ cells.length) (h : tail < 64) :
    countOnes (pairEnds (pluses (cells.drop (cells.length - 64))) 0 &&& ~~~(BitVec.allOnes 64 >>> tail))
      = tally (fun i => isEnd cells (cells.length - tail + i)) tail := by
  refine tally_moved (64 - tail) tail (by omega) (fun i _ => ?_) fun i _ _ => ?_
  all_goals rw [BitVec.getLsbD_and, BitVec.getLsbD_not, BitVec.getLsbD_ushiftRight, BitVec.getLsbD_allOnes]
  · rw [bit_ends _ (by omega)]; grind [isEnd, isPlus]
  · grind

theorem in_blocks {cells : Board} {head size : Nat} (some : 0 < head) (fits : head + size ≤ cells.length)
    (whole : 64 ∣ size) :
    countInBlocks (isPlus cells (head - 1)) ((cells.drop head).take size)
      = tally (fun i => isEnd cells (head + i)) size := by
  have long : ((cells.drop head).take size).length = size := by simp; omega
  rw [countInBlocks_eq _ (by rwa [long]), length_moves, length_cons, long]
  refine tally_congr fun i _ => ?_
  cases i <;> grind [isEnd, isPlus]

theorem count_eq (address : Nat) (cells : Board) : count address cells = (moves cells).length := by
  simp only [count]
  split
  · exact count_windows cells
  split
  · exact (tally_congr fun _ h => bit_ends cells h).trans (tally_ends cells (by omega) (by omega))
  have bounds : 0 < 64 - address % 64 ∧ 64 - address % 64 ≤ 64 := by omega
  generalize 64 - address % 64 = head at bounds
  generalize isTail : (cells.length - head) % 64 = tail
  have parts := tally_add (isEnd cells) (head + (cells.length - head - tail)) tail
  rw [tally_ends cells (by omega) (by omega), tally_add,
    show head + (cells.length - head - tail) = cells.length - tail by omega] at parts
  rw [in_head _ bounds.2, in_tail (by omega) (by omega), in_blocks bounds.1 (by omega) (by omega)]
  omega

end FlipGame.Scan
