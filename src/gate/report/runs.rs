//! A long board in a form that is short, and still whole.

use crate::Board;

/// A stretch of equal cells is written with its length from this many on.
const LONG_STRETCH: usize = 10;

/// The cells that fit beside a label in 80 columns.
const LONGEST_PLAIN: usize = 66;

/// Each long stretch, and what lies between them, with whether it is a long one.
fn parts(board: &Board) -> Vec<(&str, bool)> {
    let text = board.as_str();
    let mut parts = Vec::new();
    let mut written = 0;
    let mut start = 0;
    for stretch in board.as_bytes().chunk_by(|a, b| a == b) {
        let end = start + stretch.len();
        if stretch.len() >= LONG_STRETCH {
            parts.extend([(&text[written..start], false), (&text[start..end], true)]);
            written = end;
        }
        start = end;
    }
    parts.push((&text[written..], false));
    parts.retain(|(part, _)| !part.is_empty());
    parts
}

/// As a regular expression would have it: `-{200}++` is 200 minuses and two pluses.
pub fn by_runs(board: &Board) -> Vec<String> {
    let written = |(part, is_long): (&str, bool)| match is_long {
        true => vec![format!("{}{{{}}}", &part[..1], part.len())],
        false => part.chars().map(String::from).collect(),
    };
    parts(board).into_iter().flat_map(written).collect()
}

/// By its runs, if it is too long for a line of a report.
pub fn on_one_line(board: &Board) -> String {
    if board.len() > LONGEST_PLAIN { by_runs(board).concat() } else { board.to_string() }
}

/// A Rust expression of the type `String`.
pub fn as_rust(board: &Board) -> String {
    let written = |(part, is_long): (&str, bool)| match is_long {
        true => format!("&*{:?}.repeat({})", &part[..1], part.len()),
        false => format!("{part:?}"),
    };
    match &parts(board)[..] {
        [] | [(_, false)] => format!("String::from({:?})", board.as_str()),
        parts => format!(
            "[{}].concat()",
            parts.iter().copied().map(written).collect::<Vec<_>>().join(", ")
        ),
    }
}
