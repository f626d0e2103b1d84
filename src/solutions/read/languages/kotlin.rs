//! How Kotlin is written.

use crate::solutions::read::outline::{Head, Kind, Layout, Syntax};
use crate::solutions::read::signature::Types;
use crate::solutions::read::tokens::{Lexer, first_of, group, nesting_comment, quoted, raw, until};

pub const SYNTAX: Syntax = Syntax {
    lexer: Lexer {
        comment: nesting_comment,
        literal: |rest, _| {
            if rest.starts_with(r#"""""#) { Some(raw(rest, 3, &rest[..3])) } else { quoted(rest) }
        },
    },
    layout: Layout::Lines,
    head,
    types: Types::AfterColon,
};

fn head<'s, 'w>(before: &'s [&'w str], after: &'s [&'w str]) -> Option<Head<'s, 'w>> {
    if matches!(before, [.., "val" | "var"]) {
        let value = after.get(until(after, &["="]).len() + 1..)?;
        // A lambda, `fun(s: String)`, or a reference such as `::solve`.
        return matches!(value, ["{" | "fun" | ":", ..]).then(|| Head::of(Kind::Binding));
    }
    // Type parameters or a receiver may stand between `fun` and the name.
    let is_function =
        matches!(before, [.., "fun"] | [.., "fun", _, "."] | [.., "fun", "<", _, ">"]);
    let (parameters, rest) = group(after);
    // In an interface, a function may have no body.
    let has_body = matches!(first_of(rest, &["{", "=", "}", "fun"]), Some("=" | "{"));
    (is_function && has_body && after.starts_with(&["("])).then(|| Head::function(parameters))
}
