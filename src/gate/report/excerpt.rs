//! As much of a board or a state as fits on one line.

use std::iter::repeat_n;

const DOTS: &str = "...";

pub struct Excerpt {
    /// ASCII: anything that might be invisible, or look like a cell, is spelt out.
    pub cells: String,
    /// A `^` under each of those that differs from the board's.
    pub marks: String,
    /// The number of cells, unless one can see it at a glance.
    pub size: String,
}

impl Excerpt {
    /// At most `width` columns of `text`, around `focus`. Up to there, `text` must be like `board`.
    pub fn new(text: &str, board: &str, focus: usize, width: usize) -> Self {
        let mut cells = String::new();
        let mut marks = String::new();
        for (index, cell) in text.chars().enumerate() {
            if cell == ' ' {
                cells += r"\x20"
            } else {
                cells.extend(cell.escape_default())
            }
            let mark = if differs(board, index, cell) { '^' } else { ' ' };
            marks.extend(repeat_n(mark, cells.len() - marks.len()));
        }
        let len = text.chars().count();
        if cells.len() <= width {
            let size = match len {
                0 => return Self { cells: r#""" (empty)"#.into(), marks, size: String::new() },
                1 => "(1 cell)".into(),
                2..=16 => String::new(),
                _ => format!("({len} cells)"),
            };
            return Self { cells, marks, size };
        }
        let room = width - 2 * DOTS.len();
        let start = focus.saturating_sub(room / 2).min(cells.len() - room);
        let end = start + room;
        let before = if start > 0 { DOTS } else { "" };
        let after = if end < cells.len() { DOTS } else { "" };
        Self {
            cells: format!("{before}{}{after}", &cells[start..end]),
            marks: " ".repeat(before.len()) + &marks[start..end],
            size: format!("({len} cells, shown from {start})"),
        }
    }
}

fn differs(board: &str, index: usize, cell: char) -> bool {
    board.as_bytes().get(index).map(|&old| char::from(old)) != Some(cell)
}

/// The index of the first cell in which `state` differs from `board`, or 0.
pub fn first_change(board: &str, state: &str) -> usize {
    state.chars().enumerate().position(|(index, cell)| differs(board, index, cell)).unwrap_or(0)
}
