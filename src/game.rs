//! Who wins with best play (Flip Game II): players take turns, and whoever cannot move loses.
//!
//! A move stays inside one run of pluses, so a board is a sum of independent games. By the
//! Sprague-Grundy theorem each run has a value, the board's value is their XOR, and the player to
//! move wins exactly when that is not 0. A run is a heap of Dawson's Kayles (octal game 0.07), whose
//! values are periodic; `proofs/` proves the tables for every length.

use crate::{Board, Moves};
use core::iter::Peekable;

/// The values of the runs of 0 to 52 pluses.
#[rustfmt::skip]
const BEFORE_PERIOD: [u8; 53] = [
    0, 0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 0, 5, 2,
    2, 3, 3, 0, 1, 1, 3, 0, 2, 1, 1, 0, 4, 5, 2, 7, 4, 0,
    1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 4, 5, 5, 2,
];

/// The values from 53 pluses on, which repeat for ever.
#[rustfmt::skip]
const PERIOD: [u8; 34] = [
    3, 3, 0, 1, 1, 3, 0, 2, 1, 1, 0, 4, 5, 3, 7, 4, 8, 1,
    1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 4, 5, 5, 9,
];

/// The Grundy value of a run of `len` pluses, in O(1).
///
/// ```
/// assert_eq!(flip_game::grundy_of_run(4), 2);
/// assert_eq!(flip_game::grundy_of_run(5), 0);
/// ```
#[inline]
#[must_use]
pub fn grundy_of_run(len: usize) -> u8 {
    match len.checked_sub(BEFORE_PERIOD.len()) {
        None => BEFORE_PERIOD[len],
        Some(past) => PERIOD[past % PERIOD.len()],
    }
}

/// Two or more pluses in a row, with no plus on either side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Run {
    /// The index of its first cell.
    pub start: usize,
    /// Its number of cells.
    pub len: usize,
}

/// Joins the moves that follow each other.
#[derive(Clone)]
struct Runs<'a>(Peekable<Moves<'a>>);

impl Iterator for Runs<'_> {
    type Item = Run;

    #[inline]
    fn next(&mut self) -> Option<Run> {
        let start = self.0.next()?;
        let mut last = start;
        while let Some(at) = self.0.next_if_eq(&(last + 1)) {
            last = at;
        }
        Some(Run { start, len: last + 2 - start })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let (least_moves, most_moves) = self.0.size_hint();
        (least_moves.min(1), most_moves)
    }
}

impl Board {
    /// The runs that hold a move, left to right. A lone plus has no bearing on the game.
    pub fn runs(&self) -> impl Iterator<Item = Run> + Clone {
        Runs(self.moves().peekable())
    }

    /// The Grundy value, in O(n) time and O(1) memory: 0 exactly when the player to move loses.
    #[must_use]
    pub fn grundy(&self) -> u8 {
        self.runs().fold(0, |value, run| value ^ grundy_of_run(run.len))
    }

    /// Whether the player to move wins with best play.
    ///
    /// ```
    /// let board: flip_game::Board = "++++".parse()?;
    /// assert!(board.can_win());
    /// assert_eq!(board.winning_moves().collect::<Vec<_>>(), [1]);
    /// # Ok::<(), flip_game::ParseBoardError>(())
    /// ```
    #[must_use]
    pub fn can_win(&self) -> bool {
        self.grundy() != 0
    }

    /// The moves that leave the other player a board that loses: lazily, ascending, O(n) overall.
    pub fn winning_moves(&self) -> impl Iterator<Item = usize> + Clone {
        let value = self.grundy();
        let winning = self.runs().flat_map(move |Run { start, len }| {
            let other_runs = value ^ grundy_of_run(len);
            (0..=len - 2)
                .filter(move |&left| {
                    grundy_of_run(left) ^ grundy_of_run(len - 2 - left) == other_runs
                })
                .map(move |left| start + left)
        });
        // This drops no move. It gives `size_hint` the upper bound that `flat_map` lacks.
        winning.take(self.len())
    }
}
