//! How C and C++ are written.

use super::heads;
use crate::solutions::read::outline::{Head, Layout, Syntax};
use crate::solutions::read::signature::Types;
use crate::solutions::read::tokens::{Lexer, escaped, group, quoted, raw, slash_comment, until};

pub const SYNTAX: Syntax = Syntax {
    lexer: Lexer { comment, literal },
    layout: Layout::Semicolons,
    head,
    types: Types::BeforeNameWithPointers,
};

fn head<'s, 'w>(before: &'s [&'w str], after: &'s [&'w str]) -> Option<Head<'s, 'w>> {
    let (parameters, rest) = group(after);
    // A macro that opens a block at the top level, as tests are written.
    if matches!(before, [] | [.., ";" | "}"])
        && after.starts_with(&["("])
        && rest.starts_with(&["{"])
    {
        return Some(Head::function(parameters, &["void"]));
    }
    let mut head = heads::typed(before, after)?;
    let mut path = Vec::new();
    while let [start @ .., class, ":", ":"] = head.returns {
        path.insert(0, *class);
        head.returns = start;
    }
    head.qualifier = path.join(".");
    if let [.., "auto"] = head.returns
        && let Some(trailing) = until(rest, &["{"])
            .rsplit(|word| *word == "-")
            .next()
            .and_then(|words| words.strip_prefix(&[">"]))
    {
        head.returns = trailing;
    }
    // C has long given a truth as an `int`.
    if head.returns.ends_with(&["int"]) && parameters.contains(&"char") {
        head.returns = &["bool"];
    }
    let access = before.windows(2).rev().take(2000).find_map(|pair| match pair {
        ["public", ":"] | ["struct" | "namespace", _] | ["}", ";"] => Some(false),
        ["private" | "protected", ":"] | ["class", _] => Some(true),
        _ => None,
    });
    Some(Head { is_private: access == Some(true), ..head })
}

/// Preprocessor lines count as comments.
fn comment(rest: &str) -> Option<usize> {
    match rest.as_bytes() {
        _ if rest.starts_with("#if 0") => Some(disabled_block(rest)),
        [b'#', ..] | [b'/', b'/', ..] => Some(escaped(rest, 1, "\n")),
        _ => slash_comment(rest),
    }
}

fn literal(rest: &str, previous: &str) -> Option<usize> {
    match rest.as_bytes() {
        [b'R', b'"', ..] => {
            let open = rest.bytes().take(20).position(|byte| byte == b'(')?;
            Some(raw(rest, open, &format!("){}\"", &rest[2..open])))
        }
        // C++ allows 1'000.
        [b'\'', ..] if previous.starts_with(|c: char| c.is_ascii_digit()) => None,
        _ => quoted(rest),
    }
}

/// The lines from `#if 0` to its `#else`, `#elif` or `#endif`.
fn disabled_block(rest: &str) -> usize {
    let mut depth = 0;
    let is_inside = |line: &&str| {
        let line = line.trim_start();
        depth += i32::from(line.starts_with("#if")) - i32::from(line.starts_with("#endif"));
        depth > 1 || depth == 1 && !line.starts_with("#el")
    };
    rest.split_inclusive('\n').take_while(is_inside).map(str::len).sum()
}
