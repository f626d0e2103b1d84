//! One line of a board file, or one board as an argument.
//!
//! A cell may have a count, as in our reports: `-{200}++` is 200 minuses and two pluses.

use crate::Board;
use std::ops::Range;

/// The board on `line`, or `None` for a blank line or a comment. An error names its column, in
/// characters from 1. A board of over `most_cells` is refused before any of it is made.
pub fn parse(mut line: Vec<u8>, most_cells: usize) -> Result<Option<Board>, String> {
    let Some(written) = locate(&line, most_cells)? else { return Ok(None) };
    line.truncate(written.end);
    line.drain(..written.start);
    let text = String::from_utf8(line).expect("`locate` spans only cells and counts");
    // A plain line keeps its memory.
    let cells = if text.contains('{') { written_out(&text) } else { text };
    Ok(Some(Board::try_from(cells).expect("no count is left")))
}

/// A board as an argument: as in a file, but the empty argument is the empty board.
pub fn parse_argument(argument: &str, most_cells: usize) -> Result<Board, String> {
    let board = parse(argument.into(), most_cells)?.or(argument.is_empty().then(Board::default));
    board.ok_or("column 1: expected a board of '+' and '-'".into())
}

/// The cells of a board that `measure` has accepted.
fn written_out(text: &str) -> String {
    let mut cells = String::new();
    for piece in text.split_terminator('}') {
        // As `++-{200`, where the count is for the last cell alone.
        let (plain, count) = piece.split_once('{').unwrap_or((piece, "1"));
        let (before, last) = plain.split_at(plain.len() - 1);
        cells += before;
        cells += &last.repeat(count.parse().expect("`measure` has read the count"));
    }
    cells
}

struct Mistake<'a> {
    /// The text from the mistake on.
    rest: &'a str,
    advice: &'static str,
}

/// The number of cells in the board at the start of `text`, and what follows that board.
fn measure(text: &str) -> Result<(usize, &str), Mistake<'_>> {
    let mut rest = text;
    let mut cells: usize = 0;
    loop {
        let plain = rest.bytes().take_while(|cell| matches!(cell, b'+' | b'-')).count();
        rest = &rest[plain..];
        let Some(inside) = rest.strip_prefix('{') else {
            return Ok((cells.saturating_add(plain), rest));
        };
        if plain == 0 {
            return Err(Mistake {
                rest,
                advice: "a count follows the cell that it repeats, as in -{200}",
            });
        }
        let (digits, after) =
            inside.split_at(inside.bytes().take_while(u8::is_ascii_digit).count());
        match after.strip_prefix('}') {
            Some(after) if !digits.is_empty() => rest = after,
            _ => {
                return Err(Mistake {
                    rest: after,
                    advice: "a count is a number in braces, as in -{200}",
                });
            }
        }
        let count = digits.parse().unwrap_or(usize::MAX);
        cells = cells.saturating_add(plain - 1).saturating_add(count);
    }
}

/// A line that is being read. A place on it is given as the `rest` of its text from there on.
struct Line<'a> {
    bytes: &'a [u8],
    /// As much of it as is UTF-8. A comment may be in any encoding, so a byte that is not is an
    /// error only if it is reached.
    text: &'a str,
}

impl<'a> Line<'a> {
    fn new(bytes: &'a [u8]) -> Self {
        let text = str::from_utf8(bytes)
            .unwrap_or_else(|_| bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid()));
        Self { bytes, text }
    }

    fn offset(&self, rest: &str) -> usize {
        self.text.len() - rest.len()
    }

    fn column(&self, rest: &str) -> usize {
        self.text[..self.offset(rest)].chars().count() + 1
    }

    /// Whether nothing is left, or only a comment.
    fn ends_at(&self, rest: &str) -> bool {
        rest.starts_with('#') || self.offset(rest) == self.bytes.len()
    }

    fn error_at(&self, rest: &str, advice: &str) -> String {
        let message = match (rest.chars().next(), self.bytes.get(self.offset(rest))) {
            (Some(found), _) => unexpected(found, advice),
            (None, Some(byte)) => format!("byte 0x{byte:02X} is not UTF-8: {SAVE_AS}"),
            (None, None) => format!("the line ends too soon: {advice}"),
        };
        format!("column {}: {message}", self.column(rest))
    }
}

/// Where on the line the board is written, if there is one. It may be bare, or in quotes, or as
/// LeetCode's examples have it: `currentState = "++++"`.
fn locate(bytes: &[u8], most_cells: usize) -> Result<Option<Range<usize>>, String> {
    let line = Line::new(bytes);
    let mut rest = skip_spaces(line.text);
    if line.ends_at(rest) {
        return Ok(None);
    }
    let assigned = ["currentState", "s"]
        .iter()
        .find_map(|name| skip_spaces(rest.strip_prefix(name)?).strip_prefix('='));
    rest = assigned.map_or(rest, skip_spaces);
    let quote = rest.chars().next().filter(|c| matches!(c, '"' | '\''));
    if assigned.is_some() && quote.is_none() {
        return Err(line.error_at(rest, "put the board in quotes"));
    }
    rest = &rest[quote.map_or(0, char::len_utf8)..];

    let (cells, after_cells) =
        measure(rest).map_err(|mistake| line.error_at(mistake.rest, mistake.advice))?;
    if cells > most_cells {
        let column = line.column(rest);
        return Err(format!("column {column}: the board is over the limit of {most_cells} cells"));
    }
    let written = line.offset(rest)..line.offset(after_cells);
    rest = after_cells;
    if let Some(quote) = quote {
        let Some(after_quote) = rest.strip_prefix(quote) else {
            return Err(line.error_at(rest, &format!("expected '+', '-' or the closing {quote}")));
        };
        rest = after_quote;
    }
    let after = skip_spaces(rest);
    if line.ends_at(after) {
        Ok(Some(written))
    } else if quote.is_none() && after.len() == rest.len() {
        Err(line.error_at(after, "a board holds only '+' and '-'"))
    } else {
        Err(line.error_at(after, "a line holds one board, with no spaces inside it"))
    }
}

const SAVE_AS: &str = "save the file as UTF-8, or as UTF-16 with a byte order mark";

/// Files that were joined with `cat` have byte order marks in the middle.
fn skip_spaces(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
}

/// A character that only looks like one of ours, as pasted text has, gets advice of its own.
fn unexpected(found: char, advice: &str) -> String {
    let advice = match found {
        '\u{2010}'..='\u{2015}' | '−' | '﹘' | '﹣' | '－' | '➖' | 'ー' | '─' => {
            "type '-' (the ASCII hyphen) instead, once for each cell"
        }
        '＋' | '﹢' | '➕' | '⁺' | '₊' => "type '+' (the ASCII plus) instead",
        '“' | '”' | '„' | '‘' | '’' => "type a straight quote (\") instead",
        '\0' => SAVE_AS,
        _ => advice,
    };
    format!("unexpected {found:?} (U+{:04X}): {advice}", u32::from(found))
}
