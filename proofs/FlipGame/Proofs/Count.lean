import FlipGame.Scan
import FlipGame.Proofs.Moves

/-! The count is the number of moves: no lane wraps, and no window is lost between chunks. -/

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

theorem count_eq (cells : Board) : count cells = (moves cells).length := by
  have ⟨sum, small⟩ := windows_spec cells
  simp only [count]
  rw [add_groups _ (by rw [length_take]; omega) fun x h => small x (mem_of_mem_take h),
    ← widenedSum_append, take_append_drop, sum]
  omega

end FlipGame.Scan
