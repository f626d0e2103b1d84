//! Moves and next states, built on the scan.

use crate::board::{self, Board, ParseBoardError};
use crate::scan;
use alloc::{string::String, vec::Vec};
use ascii::{AsciiChar, AsciiStr};
use core::{convert::Infallible, fmt, iter::FusedIterator};

const PLUSES: [AsciiChar; 2] = [AsciiChar::Plus; 2];
const MINUSES: [AsciiChar; 2] = [AsciiChar::Minus; 2];

/// The most cells that [`generate_possible_next_moves`] returns over all states: 1 GiB.
pub const MAX_EAGER_BYTES: usize = 1 << 30;

/// Every next state of `board`, left to right.
///
/// ```
/// let answer = flip_game::generate_possible_next_moves("++--++")?;
/// assert_eq!(answer, ["----++", "++----"]);
/// # Ok::<(), flip_game::Error>(())
/// ```
///
/// # Errors
///
/// If `board` is not a board, or the answer would pass [`MAX_EAGER_BYTES`].
pub fn generate_possible_next_moves(board: &str) -> Result<Vec<String>, Error> {
    board::validate(board).map_err(Error::Parse)?;
    let cells = AsciiStr::from_ascii(board).expect("`+` and `-` are ASCII");
    let moves = scan::count(scan::level(), cells.as_bytes());
    check_size(moves, cells.len())?;
    let mut states = Vec::with_capacity(moves);
    states.extend(NextStates::new(cells).map(String::from));
    Ok(states)
}

fn check_size(moves: usize, cells: usize) -> Result<(), Error> {
    if moves.saturating_mul(cells) > MAX_EAGER_BYTES {
        return Err(Error::TooLarge { moves, cells });
    }
    Ok(())
}

impl Board {
    /// The number of moves, without making any.
    ///
    /// ```
    /// assert_eq!("+++-++".parse::<flip_game::Board>()?.count_moves(), 3);
    /// # Ok::<(), flip_game::ParseBoardError>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn count_moves(&self) -> usize {
        scan::count(scan::level(), self.as_bytes())
    }

    /// The moves, lazily and ascending. A move is the index of its first cell.
    #[inline]
    pub fn moves(&self) -> Moves<'_> {
        Moves(scan::Pairs::new(scan::level(), self.as_bytes()))
    }

    /// The next states, lazily and left to right. Each is a new board.
    ///
    /// ```
    /// let board: flip_game::Board = "+".repeat(1_000_000).parse()?;
    /// let first = board.next_states().next().unwrap();
    /// assert!(first.as_str().starts_with("--++"));
    /// # Ok::<(), flip_game::ParseBoardError>(())
    /// ```
    #[inline]
    pub fn next_states(&self) -> NextStates<'_> {
        NextStates::new(&self.cells)
    }

    /// Calls `visit` with each move and its next state, in one reused buffer: O(n) overall.
    ///
    /// ```
    /// let board: flip_game::Board = "+++".parse()?;
    /// let mut seen = Vec::new();
    /// board.for_each_next_state(|at, state| seen.push(format!("{at} {state}")));
    /// assert_eq!(seen, ["0 --+", "1 +--"]);
    /// # Ok::<(), flip_game::ParseBoardError>(())
    /// ```
    #[inline]
    pub fn for_each_next_state(&self, mut visit: impl FnMut(usize, &Board)) {
        let Ok(()) = self.try_for_each_next_state(|at, state| {
            visit(at, state);
            Ok::<(), Infallible>(())
        });
    }

    /// Like [`for_each_next_state`](Self::for_each_next_state), but stops at the first error.
    ///
    /// # Errors
    ///
    /// The first that `visit` returns.
    #[inline]
    pub fn try_for_each_next_state<E>(
        &self,
        mut visit: impl FnMut(usize, &Board) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut state = self.clone();
        for at in self.moves() {
            state.put(at, MINUSES);
            visit(at, &state)?;
            state.put(at, PLUSES);
        }
        Ok(())
    }

    /// Flips the `++` that starts at `at` to `--`.
    ///
    /// ```
    /// let mut board: flip_game::Board = "++++".parse()?;
    /// board.apply(1)?;
    /// assert_eq!(board.as_str(), "+--+");
    /// assert!(board.apply(0).is_err());
    /// board.undo(1)?;
    /// assert_eq!(board.as_str(), "++++");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If no `++` starts there. The board is then unchanged.
    pub fn apply(&mut self, at: usize) -> Result<(), IllegalMove> {
        self.replace(at, PLUSES, MINUSES)
    }

    /// Flips the `--` that starts at `at` back to `++`. A board keeps no history, so any `--` will do.
    ///
    /// # Errors
    ///
    /// If no `--` starts there. The board is then unchanged.
    pub fn undo(&mut self, at: usize) -> Result<(), IllegalMove> {
        self.replace(at, MINUSES, PLUSES)
    }

    fn replace(
        &mut self,
        at: usize,
        old: [AsciiChar; 2],
        new: [AsciiChar; 2],
    ) -> Result<(), IllegalMove> {
        if !self.cells.as_slice().get(at..).is_some_and(|rest| rest.starts_with(&old)) {
            return Err(IllegalMove { at, needed: old[0].as_char() });
        }
        self.put(at, new);
        Ok(())
    }

    #[inline]
    fn put(&mut self, at: usize, pair: [AsciiChar; 2]) {
        self.cells.as_mut_slice()[at..at + 2].copy_from_slice(&pair);
    }
}

/// The iterator of [`Board::moves`].
///
/// Its `size_hint` takes O(1) and gives bounds. [`Board::count_moves`] gives the number.
///
/// ```
/// let board: flip_game::Board = "+++".repeat(100).parse()?;
/// let (least, most) = board.moves().size_hint();
/// assert!((least..=most.unwrap()).contains(&board.count_moves()));
/// # Ok::<(), flip_game::ParseBoardError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Moves<'a>(scan::Pairs<'a>);

impl Iterator for Moves<'_> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        self.0.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }

    #[inline]
    fn fold<B, F: FnMut(B, usize) -> B>(self, first: B, fold: F) -> B {
        self.0.fold(first, fold)
    }
}

impl FusedIterator for Moves<'_> {}

/// The iterator of [`Board::next_states`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct NextStates<'a> {
    cells: &'a AsciiStr,
    moves: scan::Pairs<'a>,
}

impl<'a> NextStates<'a> {
    #[inline]
    fn new(cells: &'a AsciiStr) -> Self {
        Self { cells, moves: scan::Pairs::new(scan::level(), cells.as_bytes()) }
    }
}

impl Iterator for NextStates<'_> {
    type Item = Board;

    #[inline]
    fn next(&mut self) -> Option<Board> {
        let at = self.moves.next()?;
        let mut state = Board { cells: self.cells.as_slice().to_vec().into() };
        state.put(at, MINUSES);
        Some(state)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.moves.size_hint()
    }
}

impl FusedIterator for NextStates<'_> {}

/// Why [`generate_possible_next_moves`] gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The text is not a board.
    Parse(ParseBoardError),
    /// The answer would pass [`MAX_EAGER_BYTES`].
    TooLarge {
        /// The number of states in the answer.
        moves: usize,
        /// The length of each.
        cells: usize,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Parse(error) => error.fmt(f),
            Self::TooLarge { moves, cells } => write!(
                f,
                "{moves} states of {cells} cells would pass 1 GiB: take them one at a time \
                 with Board::next_states or Board::for_each_next_state"
            ),
        }
    }
}

impl core::error::Error for Error {}

/// The pair that [`Board::apply`] or [`Board::undo`] was to flip is not there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IllegalMove {
    at: usize,
    needed: char,
}

impl IllegalMove {
    /// The index that was refused.
    ///
    /// ```
    /// let mut board: flip_game::Board = "++-".parse()?;
    /// assert_eq!(board.apply(1).unwrap_err().position(), 1);
    /// # Ok::<(), flip_game::ParseBoardError>(())
    /// ```
    #[must_use]
    pub fn position(&self) -> usize {
        self.at
    }
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "no \"{0}{0}\" starts at position {1}", self.needed, self.at)
    }
}

impl core::error::Error for IllegalMove {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_eager_limit_is_exactly_one_gibibyte_and_cannot_overflow() {
        assert!(check_size(1024, 1024 * 1024).is_ok());
        assert!(check_size(1, 1024 * 1024 * 1024 + 1).is_err());
        assert!(check_size(usize::MAX / 2 + 1, 2).is_err());
    }
}
