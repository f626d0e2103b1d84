//! Puts a board at a chosen address, between cells that are no part of it.

use crate::Board;

/// The widest SIMD register, and a cache line. A board's *offset* is its address modulo this.
pub const BOUNDARY: usize = 64;

/// The most cells on each side of a board. Before it there are at least `BOUNDARY`.
pub const MARGIN: usize = 3 * BOUNDARY;

/// Holds one board at a time.
pub struct Memory {
    cells: String,
    margin: String,
}

impl Memory {
    /// A read past either end of a board will find `cell`.
    pub fn filled_with(cell: &str) -> Self {
        Self { cells: String::new(), margin: cell.repeat(MARGIN) }
    }

    /// A copy of `board` at `offset`.
    pub fn hold(&mut self, board: &Board, offset: usize) -> &str {
        self.cells.clear();
        // With this much room, the cells do not move once their address is known.
        self.cells.reserve(board.len() + 2 * MARGIN);
        let start = self.cells.as_ptr().align_offset(BOUNDARY) + BOUNDARY + offset;
        self.cells += &self.margin[..start];
        self.cells += board.as_str();
        self.cells += &self.margin;
        &self.cells[start..start + board.len()]
    }
}
