//! Strategies for proptest.
//!
//! ```
//! use flip_game::testing::strategies::boards;
//! use proptest::prelude::*;
//!
//! proptest!(|(board in boards(1..=100))| {
//!     prop_assert_eq!(board.next_states().count(), board.count_moves());
//! });
//! ```

use super::{BoardUpTo, draw};
use crate::Board;
use crate::gate::{shapes::pluses, simpler::simpler};
use proptest::prelude::{Arbitrary, Rng, Strategy};
use proptest::strategy::{Map, NewTree, ValueTree};
use proptest::test_runner::TestRunner;
use std::collections::HashSet;
use std::ops::RangeInclusive;

/// Boards with a length in `lens`, of mixed density and run length.
///
/// They shrink in length and in content, and stay within `lens`.
///
/// # Panics
///
/// If `lens` is empty.
pub fn boards(lens: RangeInclusive<usize>) -> Boards {
    assert!(!lens.is_empty(), "no board has a length in {lens:?}");
    Boards { lens }
}

/// The strategy of [`boards`].
#[derive(Clone, Debug)]
#[must_use = "strategies do nothing unless used"]
pub struct Boards {
    lens: RangeInclusive<usize>,
}

impl Strategy for Boards {
    type Tree = BoardTree;
    type Value = Board;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        Ok(BoardTree {
            min_len: *self.lens.start(),
            failing: draw(self.lens.clone(), runner.rng().next_u64()),
            trying: None,
            offered: 0,
            untried: Vec::new(),
            passed: HashSet::new(),
        })
    }
}

impl Arbitrary for Board {
    type Parameters = ();
    type Strategy = Boards;

    fn arbitrary_with((): ()) -> Boards {
        boards(0..=super::MAX_LEN)
    }
}

impl<const CELLS: usize> Arbitrary for BoardUpTo<CELLS> {
    type Parameters = ();
    type Strategy = Map<Boards, fn(Board) -> Self>;

    fn arbitrary_with((): ()) -> Self::Strategy {
        boards(0..=CELLS).prop_map(Self)
    }
}

/// A tree must be `Clone`, so it keeps no iterator, but takes this many boards from a new one.
const OFFERED_AT_ONCE: usize = 64;

/// A longer board that passes is not remembered, which bounds the memory.
const LONGEST_REMEMBERED: usize = 200;

/// A board on its way to the smallest one that fails.
#[derive(Clone, Debug)]
pub struct BoardTree {
    min_len: usize,
    failing: Board,
    /// The simpler board that is on trial.
    trying: Option<Board>,
    /// How many of the boards that are simpler than the failing one have been offered.
    offered: usize,
    /// The next few of those, the first of them last.
    untried: Vec<Board>,
    /// The short boards that have passed, and need no second trial.
    passed: HashSet<Board>,
}

impl BoardTree {
    /// Puts the next simpler board on trial, and returns whether there was one.
    fn try_next(&mut self) -> bool {
        loop {
            if self.untried.is_empty() {
                let all = likeliest(&self.failing).into_iter().chain(simpler(&self.failing));
                self.untried = all.skip(self.offered).take(OFFERED_AT_ONCE).collect();
                self.untried.reverse();
                self.offered += self.untried.len();
            }
            self.trying = self.untried.pop();
            let Some(board) = &self.trying else { return false };
            if board.len() >= self.min_len && !self.passed.contains(board) {
                return true;
            }
        }
    }
}

/// Under `prop_flat_map`, a board that passes is tried hundreds of times with other inner values, and
/// four such boards end the shrinking. So the likeliest to fail again comes first: fewer cells, all pluses.
fn likeliest(board: &Board) -> Option<Board> {
    let len = board.len();
    (len > 1).then(|| pluses(if len > 4 { len.div_ceil(2) } else { len - 1 }))
}

impl ValueTree for BoardTree {
    type Value = Board;

    fn current(&self) -> Board {
        self.trying.as_ref().unwrap_or(&self.failing).clone()
    }

    fn simplify(&mut self) -> bool {
        if let Some(board) = self.trying.take() {
            self.failing = board;
            self.offered = 0;
            self.untried.clear();
        }
        self.try_next()
    }

    // The board on trial passed: go on to the next one, or else back to the one that failed.
    fn complicate(&mut self) -> bool {
        let Some(passed) = self.trying.take() else { return false };
        if passed.len() <= LONGEST_REMEMBERED {
            self.passed.insert(passed);
        }
        self.try_next();
        true
    }
}
