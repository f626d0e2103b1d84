//! JavaScript.

use super::heads::{assigned_class, is_plain_value};
use crate::solutions::build_dir::BuildDir;
use crate::solutions::language::{Language, Redefinition};
use crate::solutions::outline::{Head, INFERRED, Kind, Layout, Syntax};
use crate::solutions::signature::Types;
use crate::solutions::tokens::{
    self, LITERAL, Lexer, escaped, group, is_word, quoted, slash_comment, to_line_end, until,
    within_line,
};
use crate::solutions::tool::{Argv, Tool};

pub const NODE: Tool =
    Tool { variable: "NODE", names: &["node", "nodejs"], install: "Node.js 18 or later" };

/// This lets the driver see top-level names that are not exported, even if a demo throws.
const LOOK_UP: &str = ";globalThis.flipGameLookUp = (flipGameName) => eval(flipGameName);";

pub const LANGUAGE: Language = Language {
    extensions: &["js", "mjs", "cjs"],
    labels: &["javascript", "node"],
    syntax: SYNTAX,
    redefinition: Redefinition::Replaces,
    optional_tools: &[],
    test_imports: &[
        "'chai'",
        "\"chai\"",
        "'vitest'",
        "\"vitest\"",
        "@jest/globals",
        "'mocha'",
        "\"mocha\"",
        "'ava'",
        "\"ava\"",
        "bun:test",
    ],
    env: |_| Vec::new(),
    additions: &[LOOK_UP],
    build: |dir, _, _| build(dir, dir.source.text),
};

const SYNTAX: Syntax = Syntax {
    lexer: Lexer {
        comment: |rest| {
            if rest.starts_with("#!") { Some(to_line_end(rest)) } else { slash_comment(rest) }
        },
        literal,
    },
    layout: Layout::Lines,
    head,
    types: Types::AfterColon,
};

fn literal(rest: &str, previous: &str) -> Option<usize> {
    let divides =
        is_word(previous) && previous != "return" || [")", "]", LITERAL].contains(&previous);
    match rest.as_bytes() {
        [b'`', ..] => Some(escaped(rest, 1, "`")),
        [b'/', ..] if !divides => Some(within_line(rest)),
        _ => quoted(rest),
    }
}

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
        _ if matches!(before, [.., "{" | ",", _, "as"]) => return Some(Head::of(Kind::Binding)),
        _ => return None,
    };
    let head = match value.strip_prefix(&["async"]).unwrap_or(value) {
        rest @ ["function", ..] => function(rest),
        rest @ ["(", ..] if matches!(group(rest).1, ["=", ">", ..] | [":", ..]) => function(rest),
        rest @ [_, "=", ">", body, ..] => {
            Head::function(&rest[..1], if *body == "{" { &[] } else { INFERRED })
        }
        ["{", ..] if is_declared => Head::of(Kind::Namespace),
        ["require" | "=" | ">", ..] => return None,
        rest if is_plain_value(rest) => return None,
        // Such as `const canWin = memoize(...)`, or `exports.canWin = solve`.
        _ => Head::of(Kind::Binding),
    };
    Some(Head { qualifier: assigned_class(before), ..head })
}

/// In TypeScript a head may stand alone. `words` start at or before the parameters.
fn has_body(words: &[&str]) -> bool {
    match group(&words[until(words, &["("]).len()..]).1 {
        [":", rest @ ..] => rest.get(until(rest, &["{", "}", ";", "("]).len()) == Some(&"{"),
        rest => matches!(rest, [] | ["{", ..]),
    }
}

/// `words` start at or before the parameters.
fn function<'s, 'w>(words: &'s [&'w str]) -> Head<'s, 'w> {
    let (parameters, rest) = group(&words[until(words, &["("]).len()..]);
    let returns = match rest {
        [":", returns @ ..] => until(returns, &["{", "=", ";"]),
        ["=", ">", body, ..] if *body != "{" => INFERRED,
        _ => &[],
    };
    Head::function(parameters, returns)
}

pub fn build(dir: &BuildDir, code: &str) -> Result<Argv, String> {
    let mut code = code.to_owned();
    let first =
        tokens::split(&code, &SYNTAX.lexer).0.first().map_or(0..0, |token| token.start..token.end);
    // Nothing may come before "use strict".
    code.insert_str(
        if code[first.clone()].contains("use strict") { first.end } else { first.start },
        LOOK_UP,
    );
    dir.write("flip_game_solution.cjs", &code)?;
    dir.write("driver.cjs", include_str!("driver.cjs"))?;
    let mut argv = NODE.with(["--enable-source-maps", "--no-warnings", "driver.cjs"])?;
    argv.push(dir.original().into());
    Ok(argv)
}
