//! Judges anybody's answer, with neither the generator nor the oracle.
//!
//! The five invariants determine the answer: [`check`] finds nothing for exactly one answer.
//!
//! ```
//! use flip_game::invariants::{Invariant, check};
//!
//! assert!(check("+++", &["--+", "+--"]).is_empty());
//!
//! let violations = check("+++", &["+--", "--+"]);
//! assert_eq!(violations[0].invariant, Invariant::LeftToRight);
//! assert_eq!(violations[0].state, Some(1));
//! ```

use alloc::{collections::BTreeSet, vec::Vec};
use core::fmt;

/// One of the five facts that hold for a right answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Invariant {
    /// Every state is as long as the board.
    SameLength,
    /// Every state differs from the board in exactly two adjacent cells, both `+` to `-`.
    TwoChanged,
    /// States come in ascending order of their move.
    LeftToRight,
    /// There are as many states as `++` windows, overlaps included.
    Count,
    /// No state comes twice.
    Distinct,
}

impl Invariant {
    /// The name that reports use, such as `same-length`.
    #[must_use]
    pub fn name(self) -> &'static str {
        match self {
            Self::SameLength => "same-length",
            Self::TwoChanged => "two-changed",
            Self::LeftToRight => "left-to-right",
            Self::Count => "count",
            Self::Distinct => "distinct",
        }
    }
}

/// Its [`name`](Invariant::name).
///
/// ```
/// assert_eq!(flip_game::invariants::Invariant::SameLength.to_string(), "same-length");
/// ```
impl fmt::Display for Invariant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A broken invariant, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Violation {
    /// What does not hold.
    pub invariant: Invariant,
    /// The index of the state at fault; `None` for `count`, which is about the whole answer.
    pub state: Option<usize>,
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.state {
            Some(index) => write!(f, "state {index} breaks {}", self.invariant),
            None => write!(f, "the answer breaks {}", self.invariant),
        }
    }
}

/// Every violation in `answer`, in the order of its states, with `count` last.
///
/// A state is blamed for its first defect of shape only: one of the wrong length is not also
/// compared cell by cell, and one that is no move has no place in the order.
#[must_use]
pub fn check(board: impl AsRef<str>, answer: &[impl AsRef<str>]) -> Vec<Violation> {
    let board: Vec<char> = board.as_ref().chars().collect();
    let mut violations = Vec::new();
    let mut seen = BTreeSet::new();
    let mut previous_move = 0;
    for (index, state) in answer.iter().map(AsRef::as_ref).enumerate() {
        let mut broken = |invariant| violations.push(Violation { invariant, state: Some(index) });
        if state.chars().count() != board.len() {
            broken(Invariant::SameLength);
        } else if let Some(this_move) = move_between(&board, state) {
            if this_move < previous_move {
                broken(Invariant::LeftToRight);
            }
            previous_move = this_move;
        } else {
            broken(Invariant::TwoChanged);
        }
        if !seen.insert(state) {
            broken(Invariant::Distinct);
        }
    }
    if answer.len() != board.windows(2).filter(|pair| *pair == ['+', '+']).count() {
        violations.push(Violation { invariant: Invariant::Count, state: None });
    }
    violations
}

/// The move that turns `board` into the equally long `state`, if one does.
fn move_between(board: &[char], state: &str) -> Option<usize> {
    let cells = board.iter().copied().zip(state.chars()).enumerate();
    let mut changes = cells.filter(|(_, (old, new))| old != new);
    match (changes.next(), changes.next(), changes.next()) {
        (Some((at, ('+', '-'))), Some((next, ('+', '-'))), None) if next == at + 1 => Some(at),
        _ => None,
    }
}
