//! How C# is written.

use super::heads;
use crate::solutions::read::outline::{Layout, Syntax};
use crate::solutions::read::signature::Types;
use crate::solutions::read::tokens::{Lexer, Token, quoted, raw, slash_comment, to_line_end};

pub const SYNTAX: Syntax = Syntax {
    lexer: Lexer { comment, literal },
    layout: Layout::Semicolons,
    head: heads::typed,
    types: Types::BeforeName,
};

/// Preprocessor lines count as comments.
fn comment(rest: &str) -> Option<usize> {
    if rest.starts_with('#') { Some(to_line_end(rest)) } else { slash_comment(rest) }
}

fn literal(rest: &str, _: &[Token]) -> Option<usize> {
    match rest.as_bytes() {
        // A raw string ends with as many quotes as it starts with.
        [b'"', b'"', b'"', ..] => {
            let quotes = rest.bytes().take_while(|&byte| byte == b'"').count();
            Some(raw(rest, quotes, &rest[..quotes]))
        }
        [b'@', b'"', ..] => Some(verbatim(rest, 2)),
        [b'@', b'$', b'"', ..] => Some(verbatim(rest, 3)),
        _ => quoted(rest),
    }
}

/// In such a string a backslash is plain, and a quote is doubled.
fn verbatim(rest: &str, from: usize) -> usize {
    let mut end = raw(rest, from, "\"");
    while rest[end..].starts_with('"') {
        end = raw(rest, end + 1, "\"");
    }
    end
}
