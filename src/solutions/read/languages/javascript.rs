//! How JavaScript, and so TypeScript, is written.

use super::heads::{assigned_class, is_plain_value};
use super::javascript_literals;
use crate::solutions::read::outline::{Head, Kind, Layout, Syntax};
use crate::solutions::read::signature::Types;
use crate::solutions::read::tokens::{Lexer, group, slash_comment, to_line_end, until};

pub const SYNTAX: Syntax = Syntax {
    lexer: Lexer {
        comment: |rest| {
            if rest.starts_with("#!") { Some(to_line_end(rest)) } else { slash_comment(rest) }
        },
        literal: javascript_literals::literal,
    },
    layout: Layout::Lines,
    head,
    types: Types::AfterColon,
};

fn head<'s, 'w>(before: &'s [&'w str], after: &'s [&'w str]) -> Option<Head<'s, 'w>> {
    let is_declared = matches!(before, [.., "const" | "let" | "var"]);
    let value = match after {
        _ if before.ends_with(&["type"]) => return None,
        _ if matches!(before, [.., "function"] | [.., "function", "*"]) => {
            return has_body(after).then(|| function(after));
        }
        // `export default`, with a function that has no name of its own.
        ["function", "(", ..] | ["(", ..] | [_, "=", ">", ..] if before.ends_with(&["export"]) => {
            after
        }
        ["=", "function", name, ..] if before.ends_with(&["module", "."]) && *name != "(" => {
            return None;
        }
        ["(" | "<", ..] if !matches!(before, [.., "?" | "." | "case"]) => {
            let is_generic_or_plain = after[0] == "(" || group(after).1.starts_with(&["("]);
            return (has_body(after) && is_generic_or_plain).then(|| function(after));
        }
        // The type comes before the value, and may have an arrow of its own.
        [":", ..] if is_declared => {
            match after.windows(2).position(|pair| pair[0] == "=" && pair[1] != ">") {
                Some(at) => &after[at + 1..],
                None => return Some(Head::of(Kind::Binding)),
            }
        }
        ["=" | ":", value @ ..] => value,
        ["from", rest @ ..] if before.ends_with(&["import"]) && rest.contains(&"export") => {
            return Some(Head::of(Kind::Binding));
        }
        _ if matches!(before, [.., "{" | ",", _, "as"]) => return Some(Head::of(Kind::Binding)),
        _ => return None,
    };
    let head = match value.strip_prefix(&["async"]).unwrap_or(value) {
        rest @ ["function", ..] => function(rest),
        // The type of a function, as in an interface.
        rest @ ["(", ..] if matches!(group(rest).1, ["=", ">", "boolean" | "string", ..]) => {
            return None;
        }
        rest @ ["(", ..] if matches!(group(rest).1, ["=", ">", ..] | [":", ..]) => function(rest),
        rest @ [_, "=", ">", ..] => Head::function(&rest[..1]),
        ["{", ..] if is_declared => Head::of(Kind::Namespace),
        // A name that is only imported is defined elsewhere. One that is handed on is this file's too.
        ["require", rest @ ..] if !hands_on(before, rest) => return None,
        ["=" | ">", ..] => return None,
        rest if is_plain_value(rest) => return None,
        // Such as `const canWin = memoize(...)`, or `exports.canWin = solve`.
        _ => Head::of(Kind::Binding),
    };
    Some(Head { qualifier: assigned_class(before), ..head })
}

/// Whether what `require` gives is exported: in the same statement, or soon after it.
fn hands_on(before: &[&str], rest: &[&str]) -> bool {
    !matches!(before, [.., "const" | "let" | "var" | "import"]) || rest.contains(&"exports")
}

/// In TypeScript a head may stand alone. `words` start at or before the parameters.
fn has_body(words: &[&str]) -> bool {
    match group(&words[until(words, &["("]).len()..]).1 {
        [":", rest @ ..] => rest.get(until(rest, &["{", "}", ";", "("]).len()) == Some(&"{"),
        // The parameters go on past what is read.
        [] => !words.ends_with(&[")"]),
        rest => rest[0] == "{",
    }
}

/// `words` start at or before the parameters.
fn function<'s, 'w>(words: &'s [&'w str]) -> Head<'s, 'w> {
    Head::function(group(&words[until(words, &["("]).len()..]).0)
}
