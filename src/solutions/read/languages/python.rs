//! How Python is written.

use super::heads::{assigned_class, is_plain_value};
use crate::solutions::read::outline::{Head, Kind, Layout, Syntax};
use crate::solutions::read::signature::Types;
use crate::solutions::read::tokens::{Lexer, escaped, group, quoted, to_line_end, until};

pub const SYNTAX: Syntax = Syntax {
    lexer: Lexer {
        comment: |rest| rest.starts_with('#').then(|| to_line_end(rest)),
        literal: |rest, _| match rest.as_bytes() {
            [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..] => {
                Some(escaped(rest, 3, &rest[..3]))
            }
            _ => quoted(rest),
        },
    },
    layout: Layout::Indentation,
    head,
    types: Types::AfterColon,
};

fn head<'s, 'w>(before: &'s [&'w str], after: &'s [&'w str]) -> Option<Head<'s, 'w>> {
    let head = match (before, after) {
        // The head is broken, and Python is to say how.
        ([.., "def"], [next, ..]) if !["(", "["].contains(next) => Head::function(&["board"]),
        // `def name(board):`.
        ([.., "def"], _) => Head::function(group(after).0),
        // `from module import function as name`.
        ([.., "import" | "," | "(", _, "as"], _) => Head::of(Kind::Binding),
        // A keyword argument, as in `run(name=1)`, or a comparison.
        ([.., "(" | ","], _) | (_, ["=", "=", ..]) => return None,
        // `name = lambda board: ...`.
        (_, ["=", "lambda", rest @ ..]) => Head::function(until(rest, &[":"])),
        // Such as `name = cache(solve)`.
        (_, ["=", value @ ..]) if !is_plain_value(value) => Head::of(Kind::Binding),
        _ => return None,
    };
    Some(Head { qualifier: assigned_class(before), ..head })
}
