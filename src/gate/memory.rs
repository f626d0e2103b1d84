//! Puts a board at a chosen address, between cells that are no part of it.

use crate::Board;
use ascii::{AsciiChar, AsciiStr};
use std::ops::Range;

/// The widest SIMD register, and a cache line.
pub const BOUNDARY: usize = 64;

/// Code that loads past a board's end on purpose takes another path where that would leave the page.
pub const PAGE: usize = 4096;

/// The cells that a memory has besides its board: enough for any of the `Offsets`, and a margin.
pub const SPARE: usize = 3 * PAGE;

/// Well aligned, and far from both edges of its page.
const ALIGNED: usize = PAGE / 4;

/// Where a board starts, in bytes after the start of a page.
#[derive(Clone, Copy)]
pub enum Offsets {
    Only(usize),
    /// Every offset from a `BOUNDARY`.
    InsideAPage,
    /// Those too, but so that the board ends shortly before or after a page does.
    AtAPageEnd,
}

impl Offsets {
    pub const ALIGNED: Self = Self::Only(ALIGNED);

    /// The offsets for a board of `len` cells.
    pub fn of(self, len: usize) -> Range<usize> {
        match self {
            Self::Only(offset) => offset..offset + 1,
            Self::InsideAPage => ALIGNED..ALIGNED + BOUNDARY,
            Self::AtAPageEnd => {
                // The board's ends are spread evenly over both sides of the page's end.
                let page_end = (ALIGNED + len).next_multiple_of(PAGE);
                let first_start = page_end - BOUNDARY / 2 - len;
                first_start..first_start + BOUNDARY
            }
        }
    }
}

/// Holds one board at a time.
pub struct Memory {
    cells: Vec<AsciiChar>,
    around: AsciiChar,
    /// Which of the cells the last board took.
    board: Range<usize>,
}

impl Memory {
    /// A read past either end of a board will find `around`.
    pub fn filled_with(around: AsciiChar) -> Self {
        Self { cells: Vec::new(), around, board: 0..0 }
    }

    /// A copy of `board` at `offset`.
    pub fn hold(&mut self, board: &Board, offset: usize) -> &str {
        self.cells[self.board.clone()].fill(self.around);
        if self.cells.len() < board.len() + SPARE {
            self.cells.resize(board.len() + SPARE, self.around);
        }
        let start = self.cells.as_ptr().align_offset(PAGE) + offset;
        self.board = start..start + board.len();
        let copy = &mut self.cells[self.board.clone()];
        copy.copy_from_slice(board.cells.as_slice());
        <&AsciiStr>::from(&*copy).as_str()
    }
}
