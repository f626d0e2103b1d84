import FlipGame.Game

/-! For every length, the table has the least value that no move reaches.

The kernel checks the short runs. A longer one has a part that can lose a period. -/

namespace FlipGame.Game

local notation "G" => grundyOfRun

theorem periodic {n : Nat} (h : 87 ≤ n) : G n = G (n - 34) := by
  have lengths : beforePeriod.length = 53 ∧ period.length = 34 := by decide
  simp only [grundyOfRun, lengths]
  rw [if_neg (by omega), if_neg (by omega)]
  congr 1; omega

theorem value_lt (n : Nat) : G n < 16 := by
  by_cases h : n < 87
  · revert n; decide +kernel
  · rw [periodic (by omega)]; exact value_lt (n - 34)

theorem no_move_keeps (a b : Nat) : G a ^^^ G b ≠ G (a + b + 2) := by
  by_cases ha : 87 ≤ a
  · rw [periodic ha, @periodic (a + b + 2) (by omega), show a + b + 2 - 34 = a - 34 + b + 2 by omega]
    exact no_move_keeps (a - 34) b
  by_cases hb : 87 ≤ b
  · rw [periodic hb, @periodic (a + b + 2) (by omega), show a + b + 2 - 34 = a + (b - 34) + 2 by omega]
    exact no_move_keeps a (b - 34)
  have short : ∀ a < 87, ∀ b < 87, G a ^^^ G b ≠ G (a + b + 2) := by decide +kernel
  exact short a (by omega) b (by omega)
termination_by a + b

theorem reaches_less (n v : Nat) (h : v < G n) : ∃ a b, a + b + 2 = n ∧ G a ^^^ G b = v := by
  by_cases long : 142 ≤ n
  · have ⟨a, b, sum, value⟩ := reaches_less (n - 34) v (periodic (n := n) (by omega) ▸ h)
    by_cases 53 ≤ a
    · exact ⟨a + 34, b, by omega, by rwa [@periodic (a + 34) (by omega)]⟩
    · exact ⟨a, b + 34, by omega, by rwa [@periodic (b + 34) (by omega)]⟩
  have short : ∀ n < 142, ∀ v < G n, ∃ a < n - 1, G a ^^^ G (n - 2 - a) = v := by decide +kernel
  have ⟨a, _, value⟩ := short n (by omega) v h
  exact ⟨a, n - 2 - a, by omega, value⟩

end FlipGame.Game
