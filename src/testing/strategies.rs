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

use super::BoardUpTo;
use crate::Board;
use crate::gate::{random::Random, shapes::Shape, simpler::simpler};
use proptest::prelude::{Arbitrary, Rng, Strategy};
use proptest::strategy::{Map, NewTree, ValueTree};
use proptest::test_runner::TestRunner;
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
pub struct Boards {
    lens: RangeInclusive<usize>,
}

impl Strategy for Boards {
    type Tree = BoardTree;
    type Value = Board;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let random = &mut Random::new(runner.rng().next_u64(), 0);
        let lens = self.lens.clone();
        let len = if random.one_in(2) { random.between(lens) } else { random.magnitude(lens) };
        let failing = Shape::pick(random).draw(len, random);
        Ok(BoardTree { min_len: *self.lens.start(), failing, trying: None, untried: None })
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

/// A board on its way to the smallest one that fails.
pub struct BoardTree {
    min_len: usize,
    failing: Board,
    trying: Option<Board>,
    untried: Option<Box<dyn Iterator<Item = Board>>>,
}

impl BoardTree {
    fn try_next(&mut self) -> bool {
        let untried = self.untried.get_or_insert_with(|| Box::new(simpler(&self.failing)));
        self.trying = untried.find(|board| board.len() >= self.min_len);
        self.trying.is_some()
    }
}

impl ValueTree for BoardTree {
    type Value = Board;

    fn current(&self) -> Board {
        self.trying.as_ref().unwrap_or(&self.failing).clone()
    }

    fn simplify(&mut self) -> bool {
        if let Some(board) = self.trying.take() {
            (self.failing, self.untried) = (board, None);
        }
        self.try_next()
    }

    // The board on trial passed: go on to the next one, or else back to the one that failed.
    fn complicate(&mut self) -> bool {
        let was_trying = self.trying.is_some();
        if was_trying {
            self.try_next();
        }
        was_trying
    }
}
