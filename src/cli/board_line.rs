//! One line of a board file, or one board as an argument.

use crate::Board;
use std::ops::Range;

/// The board on `line`, or `None` for a blank line or a comment. Reuses the line's memory.
/// An error names its column, in characters from 1.
pub fn parse(mut line: Vec<u8>) -> Result<Option<Board>, String> {
    let Some(cells) = locate(&line)? else { return Ok(None) };
    line.truncate(cells.end);
    line.drain(..cells.start);
    let text = String::from_utf8(line).expect("`locate` spans only cells");
    Ok(Some(Board::try_from(text).expect("`locate` spans only cells")))
}

/// A board as an argument: as in a file, but the empty argument is the empty board.
pub fn parse_argument(argument: &str) -> Result<Board, String> {
    let board = parse(argument.into())?.or(argument.is_empty().then(Board::default));
    board.ok_or("column 1: expected a board of '+' and '-'".into())
}

fn locate(line: &[u8]) -> Result<Option<Range<usize>>, String> {
    // A comment may be in any encoding, so what is not UTF-8 is an error only if it is reached.
    let text = str::from_utf8(line)
        .unwrap_or_else(|_| line.utf8_chunks().next().map_or("", |chunk| chunk.valid()));
    let offset = |rest: &str| text.len() - rest.len();
    let ends = |rest: &str| rest.starts_with('#') || offset(rest) == line.len();
    let error = |rest: &str, advice: &str| {
        let column = text[..offset(rest)].chars().count() + 1;
        let message = match (rest.chars().next(), line.get(offset(rest))) {
            (Some(found), _) => unexpected(found, advice),
            (None, Some(byte)) => format!("byte 0x{byte:02X} is not UTF-8: {SAVE_AS}"),
            (None, None) => format!("the line ends too soon: {advice}"),
        };
        Err(format!("column {column}: {message}"))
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

    let start = offset(rest);
    let len = rest.bytes().take_while(|cell| matches!(cell, b'+' | b'-')).count();
    rest = &rest[len..];
    if let Some(quote) = quote {
        match rest.strip_prefix(quote) {
            Some(after) => rest = after,
            None => return error(rest, &format!("expected '+', '-' or the closing {quote}")),
        }
    }
    let after = skip_spaces(rest);
    if ends(after) {
        Ok(Some(start..start + len))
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
