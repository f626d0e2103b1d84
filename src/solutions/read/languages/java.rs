//! How Java is written.

use super::heads;
use crate::solutions::read::outline::{Layout, Syntax};
use crate::solutions::read::signature::Types;
use crate::solutions::read::tokens::{Lexer, escaped, quoted, slash_comment};

pub const SYNTAX: Syntax = Syntax {
    lexer: Lexer {
        comment: slash_comment,
        literal: |rest, _| {
            if rest.starts_with(r#"""""#) {
                Some(escaped(rest, 3, &rest[..3]))
            } else {
                quoted(rest)
            }
        },
    },
    layout: Layout::Semicolons,
    head: heads::typed,
    types: Types::BeforeName,
};
