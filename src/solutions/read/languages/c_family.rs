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
    // A macro that opens a block at the top level, as in `TEST(Game, Wins) {`.
    if matches!(before, [] | [.., ";" | "}"])
        && after.starts_with(&["("])
        && group(after).1.starts_with(&["{"])
    {
        return Some(Head::function(&[]));
    }
    let head = heads::typed(before, after)?;
    // `Games::Solution::` before the name.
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
        // A backslash takes even such a comment on to the next line.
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

/// The bytes in which the bracket of a raw string is sought. Its tag has at most 16.
const LONGEST_RAW_OPENER: usize = 20;

fn literal(rest: &str, before: &[Token]) -> Option<usize> {
    let previous = before.last().map_or("", |token| token.text);
    match rest.as_bytes() {
        // `R"tag(text)tag"`, perhaps after the letters of an encoding.
        [b'R', b'"', ..] | [b'L' | b'u' | b'U', b'R', b'"', ..] | [b'u', b'8', b'R', b'"', ..] => {
            let quote = rest.find('"')?;
            let open = rest.bytes().take(LONGEST_RAW_OPENER).position(|byte| byte == b'(')?;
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
    let mut len = 0;
    for line in rest.split_inclusive('\n') {
        let directive = line.trim_start();
        if directive.starts_with("#if") {
            depth += 1;
        } else if directive.starts_with("#endif") {
            depth -= 1;
        }
        if depth < 1 || depth == 1 && directive.starts_with("#el") {
            break;
        }
        len += line.len();
    }
    len
}
