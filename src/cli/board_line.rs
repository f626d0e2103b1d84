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
        let (plain, count) = piece.split_once('{').unwrap_or((piece, "1"));
        let (before, last) = plain.split_at(plain.len() - 1);
        cells += before;
        cells += &last.repeat(count.parse().expect("`measure` has read the count"));
    }
    cells
}

/// The number of cells in the board at the start of `text`, and what follows that board. An error
/// is the text from the mistake on, and advice.
fn measure(text: &str) -> Result<(usize, &str), (&str, &'static str)> {
    let mut rest = text;
    let mut cells: usize = 0;
    loop {
        let plain = rest.bytes().take_while(|cell| matches!(cell, b'+' | b'-')).count();
        rest = &rest[plain..];
        let Some(inside) = rest.strip_prefix('{') else {
            return Ok((cells.saturating_add(plain), rest));
        };
        if plain == 0 {
            return Err((rest, "a count follows the cell that it repeats, as in -{200}"));
        }
        let (digits, after) =
            inside.split_at(inside.bytes().take_while(u8::is_ascii_digit).count());
        match after.strip_prefix('}') {
            Some(after) if !digits.is_empty() => rest = after,
            _ => return Err((after, "a count is a number in braces, as in -{200}")),
        }
        let count = digits.parse().unwrap_or(usize::MAX);
        cells = cells.saturating_add(plain - 1).saturating_add(count);
    }
}

/// Where on `line` the board is written, if there is one.
fn locate(line: &[u8], most_cells: usize) -> Result<Option<Range<usize>>, String> {
    // A comment may be in any encoding, so what is not UTF-8 is an error only if it is reached.
    let text = str::from_utf8(line)
        .unwrap_or_else(|_| line.utf8_chunks().next().map_or("", |chunk| chunk.valid()));
    let offset = |rest: &str| text.len() - rest.len();
    let ends = |rest: &str| rest.starts_with('#') || offset(rest) == line.len();
    let column = |rest: &str| text[..offset(rest)].chars().count() + 1;
    let error = |rest: &str, advice: &str| {
        let message = match (rest.chars().next(), line.get(offset(rest))) {
            (Some(found), _) => unexpected(found, advice),
            (None, Some(byte)) => format!("byte 0x{byte:02X} is not UTF-8: {SAVE_AS}"),
            (None, None) => format!("the line ends too soon: {advice}"),
        };
        Err(format!("column {}: {message}", column(rest)))
    };

    let mut rest = skip_spaces(text);
    if ends(rest) {
        return Ok(None);
    }
    let assigned = ["currentState", "s"]
        .iter()
        .find_map(|name| skip_spaces(rest.strip_prefix(name)?).strip_prefix('='));
    rest = assigned.map_or(rest, skip_spaces);
    let quote = rest.chars().next().filter(|c| matches!(c, '"' | '\''));
    if assigned.is_some() && quote.is_none() {
        return error(rest, "put the board in quotes");
    }
    rest = &rest[quote.map_or(0, char::len_utf8)..];

    let (cells, after_cells) = match measure(rest) {
        Ok(measured) => measured,
        Err((mistake, advice)) => return error(mistake, advice),
    };
    if cells > most_cells {
        let column = column(rest);
        return Err(format!("column {column}: the board is over the limit of {most_cells} cells"));
    }
    let written = offset(rest)..offset(after_cells);
    rest = after_cells;
    if let Some(quote) = quote {
        match rest.strip_prefix(quote) {
            Some(after) => rest = after,
            None => return error(rest, &format!("expected '+', '-' or the closing {quote}")),
        }
    }
    let after = skip_spaces(rest);
    if ends(after) {
        Ok(Some(written))
    } else if quote.is_none() && after.len() == rest.len() {
        error(after, "a board holds only '+' and '-'")
    } else {
        error(after, "a line holds one board, with no spaces inside it")
    }
}

const SAVE_AS: &str = "save the file as UTF-8, or as UTF-16 with a byte order mark";

/// Files that were joined with `cat` have byte order marks in the middle.
fn skip_spaces(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
}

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
