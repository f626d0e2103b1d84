//! How C and C++ are written.

use super::heads;
use crate::solutions::read::outline::{Head, Layout, Syntax};
use crate::solutions::read::signature::Types;
use crate::solutions::read::tokens::{
    Lexer, Token, escaped, group, quoted, raw, slash_comment, within_line,
};

pub const SYNTAX: Syntax = Syntax {
    lexer: Lexer { comment, literal },
    layout: Layout::Semicolons,
    head,
    types: Types::BeforeNameWithPointers,
};

fn head<'s, 'w>(before: &'s [&'w str], after: &'s [&'w str]) -> Option<Head<'s, 'w>> {
    // A macro that opens a block at the top level, as tests are written.
    if matches!(before, [] | [.., ";" | "}"])
        && after.starts_with(&["("])
        && group(after).1.starts_with(&["{"])
    {
        return Some(Head::function(&[]));
    }
    let head = heads::typed(before, after)?;
    let mut path = Vec::new();
    let mut rest = before;
    while let [start @ .., class, ":", ":"] = rest {
        path.insert(0, *class);
        rest = start;
    }
    Some(Head { qualifier: path.join("."), ..head })
}

/// Preprocessor lines count as comments.
fn comment(rest: &str) -> Option<usize> {
    match rest.as_bytes() {
        _ if rest.starts_with("#if 0") => Some(disabled_block(rest)),
        [b'#', ..] => Some(directive(rest)),
        [b'/', b'/', ..] => Some(escaped(rest, 1, "\n")),
        _ => slash_comment(rest),
    }
}

/// It ends with its line, unless a backslash or a block comment takes it on to the next.
fn directive(rest: &str) -> usize {
    let mut at = 1;
    while at < rest.len() {
        at += match rest.as_bytes()[at..] {
            [b'\n', ..] => break,
            [b'\\', ..] => 2,
            [b'/', b'/', ..] => return at + escaped(&rest[at..], 1, "\n"),
            [b'/', b'*', ..] => raw(&rest[at..], 2, "*/"),
            // A quote that is never closed, as in `#error don't`, ends with the line.
            [b'"' | b'\'', ..] => {
                rest[at..][..within_line(&rest[at..])].trim_end_matches('\n').len()
            }
            _ => 1,
        };
    }
    at.min(rest.len())
}

fn literal(rest: &str, before: &[Token]) -> Option<usize> {
    let previous = before.last().map_or("", |token| token.text);
    match rest.as_bytes() {
        [b'R', b'"', ..] | [b'L' | b'u' | b'U', b'R', b'"', ..] | [b'u', b'8', b'R', b'"', ..] => {
            let quote = rest.find('"')?;
            let open = rest.bytes().take(20).position(|byte| byte == b'(')?;
            Some(raw(rest, open, &format!("){}\"", &rest[quote + 1..open])))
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
