//! How C and C++ are written.

use crate::solutions::outline::{Head, Layout, Syntax, each_parameter, only_needed, typed_head};
use crate::solutions::tokens::{self, Lexer, escaped, quoted, raw, slash_comment};

pub const SYNTAX: Syntax =
    Syntax { lexer: Lexer { comment, literal }, layout: Layout::Semicolons, head, takes_board };

fn head<'a, 'w>(before: &[&str], after: &'a [&'w str]) -> Option<Head<'a, 'w>> {
    // A macro that opens a block at the top level, as tests are written.
    let (parameters, rest) = tokens::group(after);
    let is_macro = matches!(before, [] | [.., ";" | "}"])
        && after.starts_with(&["("])
        && rest.starts_with(&["{"]);
    typed_head(before, after).or(is_macro.then_some(Head::Function(parameters)))
}

fn takes_board(parameters: &[&str]) -> bool {
    let parameters = each_parameter(parameters);
    let board = match parameters[..] {
        [board, ["int", "*", _]] => Some(board),
        _ => only_needed(&parameters),
    };
    // A type of the file's own may stand for a string.
    let is_number = |word: &&str| {
        ["int", "long", "short", "unsigned", "size_t", "double", "bool", "void", "<"].contains(word)
    };
    board.is_some_and(|board| !board.iter().any(is_number))
}

/// Preprocessor lines count as comments.
fn comment(rest: &str) -> Option<usize> {
    match rest.as_bytes() {
        _ if rest.starts_with("#if 0") => Some(disabled_block(rest)),
        [b'#', ..] | [b'/', b'/', ..] => Some(escaped(rest, 1, "\n")),
        _ => slash_comment(rest),
    }
}

fn literal(rest: &str, previous: &str) -> Option<usize> {
    match rest.as_bytes() {
        [b'R', b'"', ..] => {
            let open = rest.bytes().take(20).position(|byte| byte == b'(')?;
            Some(raw(rest, open, &format!("){}\"", &rest[2..open])))
        }
        // C++ allows 1'000.
        [b'\'', ..] if previous.starts_with(|c: char| c.is_ascii_digit()) => None,
        _ => quoted(rest),
    }
}

/// The lines from `#if 0` to its `#else`, `#elif` or `#endif`.
fn disabled_block(rest: &str) -> usize {
    let mut depth = 0;
    let is_inside = |line: &&str| {
        let line = line.trim_start();
        depth += i32::from(line.starts_with("#if")) - i32::from(line.starts_with("#endif"));
        depth > 1 || depth == 1 && !line.starts_with("#el")
    };
    rest.split_inclusive('\n').take_while(is_inside).map(str::len).sum()
}
