//! How Go is written.

use crate::solutions::read::outline::{Head, Kind, Layout, Syntax};
use crate::solutions::read::signature::Types;
use crate::solutions::read::tokens::{Lexer, group, last_words, quoted, raw, slash_comment};

pub const SYNTAX: Syntax = Syntax {
    lexer: Lexer {
        comment: slash_comment,
        literal: |rest, _| {
            if rest.starts_with('`') { Some(raw(rest, 1, "`")) } else { quoted(rest) }
        },
    },
    layout: Layout::Lines,
    head,
    types: Types::AfterName,
};

/// How far before a name its `func` is sought, which leaves room for `func (game *Game,)`.
const WORDS_AFTER_FUNC: usize = 8;

fn head<'s, 'w>(before: &'s [&'w str], after: &'s [&'w str]) -> Option<Head<'s, 'w>> {
    // Type parameters may come first.
    let after = if after.starts_with(&["["]) { group(after).1 } else { after };
    let (parameters, rest) = group(after);
    let function = Head::function(parameters);
    let recent = last_words(before, WORDS_AFTER_FUNC);
    let receiver = recent.iter().rposition(|word| *word == "func").map(|at| &recent[at + 1..]);
    match (receiver, after) {
        // `func name(`.
        (Some([]), ["(", ..]) => Some(function),
        // `func (game *Game) name(`, with one pair of brackets between `func` and the name.
        (Some(["(", .., class, ")"] | ["(", .., class, ",", ")"]), ["(", ..])
            if receiver.is_some_and(|words| group(words).1.is_empty())
                && !rest.starts_with(&["}"]) =>
        {
            Some(Head { qualifier: class.to_string(), ..function })
        }
        // `var name = func`.
        (_, ["=", "func", ..]) if before.ends_with(&["var"]) => Some(Head::of(Kind::Binding)),
        _ => None,
    }
}
