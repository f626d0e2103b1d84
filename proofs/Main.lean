import FlipGame.Game

/-! The definitions as a command that speaks the protocol, so that the gate can check them.
With `all` for a problem, it prints what `tests/model.rs` compares with the library. -/

open FlipGame

def jsonList (items : List String) : String := "[" ++ ",".intercalate items ++ "]"

def jsonStates (states : List Board) : String :=
  jsonList <| states.map fun state =>
    (state.foldl (fun text cell => text.push (if cell then '+' else '-')) "\"").push '"'

/-- The count is proved to be the same at every address, so any will do. This one varies. -/
def count (board : Board) : Nat := Scan.count (board.count true) board

def answerer : List String → Option (Board → String)
  | ["rules", "next-states"] => some fun board => jsonStates (nextStates board)
  | ["rules", "can-win"] => some fun board => toString (canWin board)
  | ["fast", "next-states"] => some fun board => jsonStates ((Scan.pairs board).map (flipAt board))
  | ["fast", "positions"] => some fun board =>
    if count board = (Scan.folded board).length then jsonList ((Scan.folded board).map toString)
    else "null"
  | ["fast", "can-win"] => some fun board => toString (Game.canWin board)
  | ["rules", "all"] => some fun board => s!"{jsonStates (nextStates board)} {canWin board}"
  | ["fast", "all"] => some fun board =>
    let lists := [Scan.pairs board, Scan.folded board, Game.winningMoves board]
    let lists := " ".intercalate (lists.map fun list => jsonList (list.map toString))
    s!"{lists} {count board} {Game.grundy board}"
  | _ => none

def main (args : List String) : IO UInt32 := do
  let some answer := answerer args
    | IO.eprintln "usage: model rules|fast PROBLEM"; return 2
  let input ← IO.getStdin
  repeat
    let line ← input.getLine
    if line.isEmpty then break
    IO.println (answer ((line.toList.filter (fun c => c = '+' || c = '-')).map (· == '+')))
  return 0
