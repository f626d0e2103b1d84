import FlipGame.Scan

/-! A model of `src/game.rs`. Each definition has the name of the item that it follows. -/

namespace FlipGame.Game

def beforePeriod : List Nat := [
  0, 0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 0, 5, 2,
  2, 3, 3, 0, 1, 1, 3, 0, 2, 1, 1, 0, 4, 5, 2, 7, 4, 0,
  1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 4, 5, 5, 2]

def period : List Nat := [
  3, 3, 0, 1, 1, 3, 0, 2, 1, 1, 0, 4, 5, 3, 7, 4, 8, 1,
  1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 4, 5, 5, 9]

def grundyOfRun (len : Nat) : Nat :=
  if len < beforePeriod.length then beforePeriod.getD len 0
  else period.getD ((len - beforePeriod.length) % period.length) 0

structure Run where
  start : Nat
  len : Nat

/-- The loop inside `runs`, and the runs that come after it. -/
def extend (start last : Nat) : (moves : List Nat) → List Run
  | [] => [⟨start, last + 2 - start⟩]
  | move :: rest =>
    if move = last + 1 then extend start move rest
    else ⟨start, last + 2 - start⟩ :: extend move move rest

def runsOfMoves : List Nat → List Run
  | [] => []
  | start :: rest => extend start start rest

def runs (board : Board) : List Run := runsOfMoves (Scan.pairs board)

def grundy (board : Board) : Nat := (runs board).foldl (fun value run => value ^^^ grundyOfRun run.len) 0

def canWin (board : Board) : Bool := grundy board != 0

def winningMoves (board : Board) : List Nat :=
  let value := grundy board
  (runs board).flatMap fun run =>
    let otherRuns := value ^^^ grundyOfRun run.len
    ((List.range (run.len - 1)).filter fun left =>
      grundyOfRun left ^^^ grundyOfRun (run.len - 2 - left) == otherRuns).map (run.start + ·)

end FlipGame.Game
