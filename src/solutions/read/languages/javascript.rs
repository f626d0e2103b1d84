//! How JavaScript, and so TypeScript, is written.

use super::heads::{assigned_class, is_plain_value};
use super::javascript_literals;
use crate::solutions::read::outline::{Head, Kind, Layout, Syntax};
use crate::solutions::read::signature::Types;
use crate::solutions::read::tokens::{
    Lexer, first_of, from_first, group, slash_comment, to_line_end,
};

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
        // `type Name = ...`.
        _ if before.ends_with(&["type"]) => return None,
        // `function name(s) {`.
        _ if matches!(before, [.., "function"] | [.., "function", "*"]) => {
            return has_body(after).then(|| function(after));
        }
        // `export default`, with a function that has no name of its own.
        ["function", "(", ..] | ["(", ..] | [_, "=", ">", ..] if before.ends_with(&["export"]) => {
            after
        }
        // `module.exports = function name(s) {` is found again at its own name.
        ["=", "function", name, ..] if before.ends_with(&["module", "."]) && *name != "(" => {
            return None;
        }
        // A method: `name(s) {` or `name<T>(s) {`.
        ["(" | "<", ..] if !matches!(before, [.., "?" | "." | "case"]) => {
            let is_generic_or_plain = after[0] == "(" || group(after).1.starts_with(&["("]);
            return (has_body(after) && is_generic_or_plain).then(|| function(after));
        }
        // `const name: Type = ...`, where the type may have an arrow of its own.
        [":", ..] if is_declared => {
            match after.windows(2).position(|pair| pair[0] == "=" && pair[1] != ">") {
                Some(at) => &after[at + 1..],
                None => return Some(Head::of(Kind::Binding)),
            }
        }
        // `name = ...`, or `name: ...` in an object.
        ["=" | ":", value @ ..] => value,
        // `import name from "./other"`, with an `export` soon after it.
        ["from", rest @ ..] if before.ends_with(&["import"]) && rest.contains(&"export") => {
            return Some(Head::of(Kind::Binding));
        }
        // `export { solve as name }`.
        _ if matches!(before, [.., "{" | ",", _, "as"]) => return Some(Head::of(Kind::Binding)),
        _ => return None,
    };
    Some(Head { qualifier: assigned_class(before), ..head_of_value(before, value, is_declared)? })
}

/// What `value` makes of the name that is given it. A name `is_declared` by `const`, `let` or `var`.
fn head_of_value<'s, 'w>(
    before: &[&str],
    value: &'s [&'w str],
    is_declared: bool,
) -> Option<Head<'s, 'w>> {
    let head = match value.strip_prefix(&["async"]).unwrap_or(value) {
        rest @ ["function", ..] => function(rest),
        // The type of a function, as in an interface.
        rest @ ["(", ..] if matches!(group(rest).1, ["=", ">", "boolean" | "string", ..]) => {
            return None;
        }
        // `(s) => ...` or `(s): Type => ...`.
        rest @ ["(", ..] if matches!(group(rest).1, ["=", ">", ..] | [":", ..]) => function(rest),
        // `s => ...`.
        rest @ [_, "=", ">", ..] => Head::function(&rest[..1]),
        // An object, which may hold functions.
        ["{", ..] if is_declared => Head::of(Kind::Namespace),
        // A name that is only imported is defined elsewhere. One that is handed on is this file's too.
        ["require", rest @ ..] if !hands_on(before, rest) => return None,
        // It was no assignment, but `name == ...` or `name => ...`.
        ["=" | ">", ..] => return None,
        rest if is_plain_value(rest) => return None,
        // Such as `const canWin = memoize(...)`, or `exports.canWin = solve`.
        _ => Head::of(Kind::Binding),
    };
    Some(head)
}

/// Whether what `require` gives is exported: in the same statement, or soon after it.
fn hands_on(before: &[&str], rest: &[&str]) -> bool {
    !matches!(before, [.., "const" | "let" | "var" | "import"]) || rest.contains(&"exports")
}

/// In TypeScript a head may stand alone. `words` start at or before the parameters.
fn has_body(words: &[&str]) -> bool {
    let (_, after_parameters) = group(from_first(words, &["("]));
    match after_parameters {
        [":", result_type @ ..] => first_of(result_type, &["{", "}", ";", "("]) == Some("{"),
        // The parameters go on past what is read.
        [] => !words.ends_with(&[")"]),
        rest => rest[0] == "{",
    }
}

/// `words` start at or before the parameters.
fn function<'s, 'w>(words: &'s [&'w str]) -> Head<'s, 'w> {
    let (parameters, _) = group(from_first(words, &["("]));
    Head::function(parameters)
}
