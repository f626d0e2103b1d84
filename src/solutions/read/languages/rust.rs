//! How Rust is written.

use crate::solutions::read::outline::{Definition, Head, Kind, Layout, Outline, Syntax};
use crate::solutions::read::signature::Types;
use crate::solutions::read::tokens::{
    Lexer, Token, escaped, first_of, group, last_words, nesting_comment, quoted, raw,
};

pub const SYNTAX: Syntax = Syntax {
    lexer: Lexer { comment: nesting_comment, literal },
    layout: Layout::Semicolons,
    head,
    types: Types::AfterColon,
};

/// How far before a type's name its `impl` is sought.
const WORDS_AFTER_IMPL: usize = 64;

/// A function with a body, or else a `mod` or an `impl`, which both count as namespaces.
fn head<'s, 'w>(before: &'s [&'w str], after: &'s [&'w str]) -> Option<Head<'s, 'w>> {
    if before.ends_with(&["fn"]) {
        let after_generics = if after.starts_with(&["<"]) { group(after).1 } else { after };
        let (parameters, rest) = group(after_generics);
        let has_body = first_of(rest, &["{", ";"]) != Some(";");
        return has_body.then(|| Head::function(parameters));
    }
    // The name of an `impl` is the last word of its type's path.
    let opens = matches!(after, ["{" | "where", ..])
        || after.starts_with(&["<"]) && group(after).1.starts_with(&["{"]);
    let recent = last_words(before, WORDS_AFTER_IMPL);
    let statement = recent.rsplit(|word| matches!(*word, ";" | "{" | "}")).next()?;
    let is_impl = statement.contains(&"impl") && !statement.contains(&"fn");
    (opens && (is_impl || before.ends_with(&["mod"]))).then(|| Head::of(Kind::Namespace))
}

/// The trait in whose `impl` the function stands.
pub fn trait_of(outline: &Outline, function: &Definition) -> Option<String> {
    let index = outline.definitions.partition_point(|other| other.name_at < function.name_at);
    let block = outline.definitions[..index]
        .iter()
        .rfind(|block| block.kind == Kind::Namespace && block.span.contains(&function.name_at))?;
    let head = &outline.words[block.span.start..block.name_at];
    // `impl<T> Trait for Type`.
    let mut rest = &head[head.iter().position(|word| *word == "impl")? + 1..];
    if rest.starts_with(&["<"]) {
        rest = group(rest).1;
    }
    Some(rest[..rest.iter().position(|word| *word == "for")?].concat())
}

fn literal(rest: &str, _: &[Token]) -> Option<usize> {
    match rest.as_bytes() {
        // `r#"text"#`, which ends with as many hashes as it starts with.
        [b'r', b'"' | b'#', ..] | [b'b', b'r', b'"' | b'#', ..] => {
            let hashes = rest.trim_start_matches(['b', 'r']);
            let body = hashes.trim_start_matches('#').strip_prefix('"')?;
            let closer = format!("\"{}", &hashes[..hashes.len() - body.len() - 1]);
            Some(raw(rest, rest.len() - body.len(), &closer))
        }
        [b'"', ..] => Some(escaped(rest, 1, "\"")),
        // A lifetime is a quote that does not close after one character.
        [b'\'', next, ..] if *next != b'\\' && rest.chars().nth(2) != Some('\'') => None,
        _ => quoted(rest),
    }
}
