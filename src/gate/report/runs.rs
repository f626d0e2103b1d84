//! A long board in a form that is short, and still whole.

use crate::Board;

/// A stretch of equal cells is written with its length from this many on.
const LONG_STRETCH: usize = 10;

/// The cells that fit beside a label in 80 columns.
const LONGEST_PLAIN: usize = 66;

/// A part of a board.
enum Part<'a> {
    /// A long stretch of one cell.
    Repeated { cell: &'a str, times: usize },
    /// What lies between those.
    Plain(&'a str),
}

fn parts(board: &Board) -> Vec<Part<'_>> {
    let text = board.as_str();
    let mut parts = Vec::new();
    let mut written = 0;
    let mut start = 0;
    for stretch in board.as_bytes().chunk_by(|a, b| a == b) {
        let end = start + stretch.len();
        if stretch.len() >= LONG_STRETCH {
            parts.push(Part::Plain(&text[written..start]));
            parts.push(Part::Repeated { cell: &text[start..=start], times: stretch.len() });
            written = end;
        }
        start = end;
    }
    parts.push(Part::Plain(&text[written..]));
    parts.retain(|part| !matches!(part, Part::Plain("")));
    parts
}

/// As a regular expression would have it: `-{200}++` is 200 minuses and two pluses. A line may
/// break between any two of the words that this returns.
pub fn by_runs(board: &Board) -> Vec<String> {
    let mut words = Vec::new();
    for part in parts(board) {
        match part {
            Part::Repeated { cell, times } => words.push(format!("{cell}{{{times}}}")),
            Part::Plain(cells) => words.extend(cells.chars().map(String::from)),
        }
    }
    words
}

/// By its runs, if it is too long for a line of a report.
pub fn on_one_line(board: &Board) -> String {
    if board.len() > LONGEST_PLAIN { by_runs(board).concat() } else { board.to_string() }
}

/// A Rust expression of the type `String`.
pub fn as_rust(board: &Board) -> String {
    let parts = parts(board);
    if let [] | [Part::Plain(_)] = parts[..] {
        return format!("String::from({:?})", board.as_str());
    }
    let slices = parts.iter().map(|part| match part {
        Part::Repeated { cell, times } => format!("&*{cell:?}.repeat({times})"),
        Part::Plain(cells) => format!("{cells:?}"),
    });
    format!("[{}].concat()", slices.collect::<Vec<_>>().join(", "))
}
