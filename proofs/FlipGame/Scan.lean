import FlipGame.Rules

/-! A model of `src/scan.rs`. Each definition has the name of the function that it follows. -/

namespace FlipGame.Scan

abbrev U64 := BitVec 64

/-- `simd_eq(b'+').to_bitmask()`. -/
def bitmask : List Bool → U64
  | [] => 0
  | cell :: rest => (bitmask rest <<< 1) ||| (if cell then 1 else 0)

def pluses (cells : Board) : U64 :=
  if 64 ≤ cells.length then
    bitmask (cells.take 64)
  else if 16 ≤ cells.length then
    let last := cells.length - 16
    [0, min last 16, min last 32, last].foldl
      (fun mask start => mask ||| (bitmask ((cells.drop start).take 16) <<< start)) 0
  else
    bitmask (cells ++ List.replicate (16 - cells.length) false)

def plusesAt (cells : Board) (start : Nat) : U64 := pluses (cells.drop start)

def pairEnds (pluses before : U64) : U64 := pluses &&& ((pluses <<< 1) + (before >>> 63))

def trailingZeros (word : U64) : Nat := ((List.range 64).find? word.getLsbD).getD 64

/-- What `Pairs::next` yields while `ends` is not 0. That takes at most 64 steps. -/
def drain (start : Nat) (ends : U64) : (steps : Nat) → List Nat
  | 0 => []
  | steps + 1 =>
    if ends = 0 then []
    else (start + trailingZeros ends - 1) :: drain start (ends &&& (ends - 1)) steps

/-- All that `Pairs::next` yields from a state with these fields. -/
def next (cells : Board) (start : Nat) (ends current ahead : U64) : List Nat :=
  drain start ends 64 ++
    if start + 64 < cells.length then
      next cells (start + 64) (pairEnds ahead current) ahead (plusesAt cells (start + 64 + 64))
    else []
termination_by cells.length - start

/-- `Pairs::new`, collected. -/
def pairs (cells : Board) : List Nat :=
  next cells 0 (pairEnds (plusesAt cells 0) 0) (plusesAt cells 0) (plusesAt cells 64)

def countOnes (word : U64) : Nat := ((List.range 64).filter word.getLsbD).length

/-- `Pairs::pop`, a number of times. -/
def pops (start : Nat) (ends : U64) : (times : Nat) → List Nat
  | 0 => []
  | times + 1 => (start + trailingZeros ends - 1) :: pops start (ends &&& (ends - 1)) times

/-- All that `Pairs::fold_with` visits from a state with these fields. -/
def foldWith (cells : Board) (start : Nat) (ends current ahead : U64) : List Nat :=
  pops start ends (countOnes ends) ++
    if start + 64 < cells.length then
      foldWith cells (start + 64) (pairEnds ahead current) ahead (plusesAt cells (start + 64 + 64))
    else []
termination_by cells.length - start

/-- `Pairs::new`, folded. -/
def folded (cells : Board) : List Nat :=
  foldWith cells 0 (pairEnds (plusesAt cells 0) 0) (plusesAt cells 0) (plusesAt cells 64)

/-- A byte, whose sums wrap. -/
abbrev U8 := BitVec 8

def ascii (cell : Bool) : U8 := if cell then 0x2B else 0x2D

/-- `slice::chunks`. -/
def chunks {α : Type} (size : Nat) (items : List α) : List (List α) :=
  if 0 < size ∧ 0 < items.length then items.take size :: chunks size (items.drop size) else []
termination_by items.length
decreasing_by simp; omega

def widenedSum (bytes : List U8) : Nat := (bytes.map (·.toNat)).sum

/-- `count_in_blocks`. It takes `firsts & seconds & 2` block by block, and this takes them all first. -/
def countInBlocks (cellBefore : Bool) (blocks : Board) : Nat :=
  let windows := List.zipWith (fun first second => ascii first &&& ascii second &&& 2) (cellBefore :: blocks) blocks
  let totals := (chunks 127 (chunks 64 windows)).map fun blocks =>
    widenedSum (blocks.foldl (List.zipWith (· + ·)) (List.replicate 64 0))
  totals.sum / 2

/-- `count` and `count_with`, for a board that lies at `address`. `head` and `tail` are lengths here. -/
def count (address : Nat) (cells : Board) : Nat :=
  let firstEnds := pairEnds (pluses cells) 0
  if cells.length < 16 then (List.zipWith (· && ·) cells cells.tail).count true
  else if cells.length < 64 then countOnes firstEnds
  else
    let lastEnds := pairEnds (pluses (cells.drop (cells.length - 64))) 0
    let head := 64 - address % 64
    let tail := (cells.length - head) % 64
    let blocks := (cells.drop head).take (cells.length - head - tail)
    let inHead := countOnes (firstEnds <<< (64 - head))
    let inTail := countOnes (lastEnds &&& ~~~(BitVec.allOnes 64 >>> tail))
    inHead + inTail + countInBlocks (isPlus cells (head - 1)) blocks

end FlipGame.Scan
