import FlipGame.Proofs.Count
import FlipGame.Proofs.Invariants
import FlipGame.Proofs.Solver

/-! The theorems, for boards of every length. To trust them, read `Rules`, `Scan` and `Game`. -/

namespace FlipGame

/-- The answer has the five invariants, and no other list has. -/
theorem answer_is_determined (board : Board) (answer : List Board) :
    Invariants board answer ↔ answer = nextStates board :=
  ⟨invariants_determine, fun h => h ▸ invariants_hold board⟩

/-- The block scan yields exactly the `++` windows in order, and the count is their number, wherever
the board lies in memory. -/
theorem scan_is_right (address : Nat) (board : Board) :
    Scan.pairs board = moves board ∧ Scan.folded board = moves board
      ∧ Scan.count address board = (moves board).length :=
  ⟨Scan.pairs_eq board, Scan.folded_eq board, Scan.count_eq address board⟩

/-- The XOR of the table's values is not 0 exactly when minimax wins, and the winning moves are
exactly those that leave a board on which it loses. -/
theorem solver_is_right (board : Board) :
    Game.canWin board = canWin board
      ∧ Game.winningMoves board = (moves board).filter fun i => !canWin (flipAt board i) :=
  ⟨Game.canWin_eq board, Game.winningMoves_eq board⟩

/- These are Lean's own three axioms. A `sorry`, or an axiom of ours, would fail the build here. -/

/-- info: 'FlipGame.answer_is_determined' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms answer_is_determined

/-- info: 'FlipGame.scan_is_right' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms scan_is_right

/-- info: 'FlipGame.solver_is_right' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms solver_is_right

end FlipGame
