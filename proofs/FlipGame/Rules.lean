/-! The rules, to be held against `src/oracle.rs` and `src/invariants.rs`. -/

namespace FlipGame

/-- `true` is `+`. -/
abbrev Board := List Bool

/-- Past the end there is no plus. -/
def isPlus (board : Board) (i : Nat) : Bool := board.getD i false

def isMove (board : Board) (i : Nat) : Bool := isPlus board i && isPlus board (i + 1)

/-- The `++` windows, left to right. -/
def moves (board : Board) : List Nat := (List.range board.length).filter (isMove board)

def flipAt (board : Board) (i : Nat) : Board := (board.set i false).set (i + 1) false

def nextStates (board : Board) : List Board := (moves board).map (flipAt board)

/-- Every game ends, since a move leaves fewer pluses. -/
theorem fewer_pluses {board state : Board} (h : state ∈ nextStates board) :
    state.count true < board.count true := by
  simp only [nextStates, moves, isMove, isPlus, List.mem_map, List.mem_filter] at h
  obtain ⟨i, ⟨-, h⟩, rfl⟩ := h
  induction board generalizing i with
  | nil => simp at h
  | cons cell rest ih =>
    match i, rest with
    | 0, [] => simp at h
    | 0, _ :: _ => simp_all [flipAt]; omega
    | i + 1, _ => simpa [flipAt, List.count_cons] using ih i (by simpa using h)

/-- Plain minimax. -/
def canWin (board : Board) : Bool :=
  (nextStates board).attach.any fun ⟨state, _⟩ => !canWin state
termination_by board.count true
decreasing_by exact fewer_pluses ‹_›

/-- `state` differs from `board` in exactly the cells `i` and `i + 1`, both `+` to `-`. -/
def ChangedAt (board state : Board) (i : Nat) : Prop :=
  isMove board i ∧ ∀ j, isPlus state j = if j = i ∨ j = i + 1 then false else isPlus board j

structure Invariants (board : Board) (answer : List Board) : Prop where
  sameLength : ∀ state ∈ answer, state.length = board.length
  twoChanged : ∀ state ∈ answer, ∃ i, ChangedAt board state i
  leftToRight : answer.Pairwise fun a b => ∀ i j, ChangedAt board a i → ChangedAt board b j → i ≤ j
  count : answer.length = (moves board).length
  distinct : answer.Nodup

end FlipGame
