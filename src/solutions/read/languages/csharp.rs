//! How C# is written.

use super::heads;
use crate::solutions::read::outline::{Layout, Syntax};
use crate::solutions::read::signature::Types;
use crate::solutions::read::tokens::{Lexer, Token, quoted, raw, slash_comment, to_line_end};

pub const SYNTAX: Syntax = Syntax {
    lexer: Lexer {
        comment: |rest| {
            if rest.starts_with('#') { Some(to_line_end(rest)) } else { slash_comment(rest) }
        },
        literal,
    },
    layout: Layout::Semicolons,
    head: heads::typed,
    types: Types::BeforeName,
};

fn literal(rest: &str, _: &[Token]) -> Option<usize> {
    match rest.as_bytes() {
        [b'"', b'"', b'"', ..] => Some(raw(rest, 3, &rest[..3])),
        // A doubled quote reads as the end of one string and the start of the next.
        [b'@', b'"', ..] => Some(raw(rest, 2, "\"")),
        _ => quoted(rest),
    }
}
