//! JavaScript. The driver finds the functions by reflection.

use crate::solutions::build_dir::BuildDir;
use crate::solutions::language::{Call, Function, Language, Redefinition};
use crate::solutions::outline::{
    Head, Layout, Syntax, each_parameter, is_plain_value, only_needed,
};
use crate::solutions::tokens::{
    self, LITERAL, Lexer, escaped, group, is_word, quoted, slash_comment, to_line_end, until,
    within_line,
};
use crate::solutions::tool::{Argv, Tool};

pub const NODE: Tool =
    Tool { variable: "NODE", names: &["node", "nodejs"], install: "Node.js 18 or later" };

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
    functions: |dir| functions(dir, dir.source.text),
    commands,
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
    takes_board: |parameters| {
        let is_number = |words: &[&str]| {
            matches!(
                until(words, &["="]),
                [_, ":", "number" | "boolean" | "bigint", ..] | [_, ":", _, "[", "]"]
            )
        };
        only_needed(&each_parameter(parameters)).is_some_and(|board| !is_number(board))
    },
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

fn head<'a, 'w>(before: &[&str], after: &'a [&'w str]) -> Option<Head<'a, 'w>> {
    let function = |words| Some(Head::Function(group(words).0));
    let is_declared = matches!(before, [.., "const" | "let" | "var"]);
    let value = match after {
        _ if matches!(before, [.., "function"] | [.., "function", "*"]) => {
            return function(&after[until(after, &["("]).len()..]);
        }
        ["(", ..] => {
            let is_method = matches!(group(after).1, ["{" | ":", ..])
                && !matches!(before, [.., "?" | "." | "=" | "case"]);
            return function(after).filter(|_| is_method);
        }
        // The type comes before the value, and may have an arrow of its own.
        [":", ..] if is_declared => {
            match after.windows(2).position(|pair| pair[0] == "=" && pair[1] != ">") {
                Some(at) => &after[at + 1..],
                None => return Some(Head::Binding),
            }
        }
        ["=" | ":", value @ ..] => value,
        _ => return None,
    };
    match value.strip_prefix(&["async"]).unwrap_or(value) {
        rest @ ["function", ..] => function(&rest[until(rest, &["("]).len()..]),
        rest @ ["(", ..] if matches!(group(rest).1, ["=", ">", ..] | [":", ..]) => function(rest),
        rest @ [_, "=", ">", ..] => Some(Head::Function(&rest[..1])),
        ["require" | "=" | ">", ..] => None,
        rest if is_plain_value(rest) => None,
        // Such as `const canWin = memoize(...)`, or `exports.canWin = solve`.
        _ => Some(Head::Binding),
    }
}

pub fn functions(dir: &BuildDir, code: &str) -> Result<Vec<Function>, String> {
    // This lets the driver see top-level names that are not exported, even if a demo throws.
    let look_up = ";globalThis.flipGameLookUp = (flipGameName) => eval(flipGameName);";
    let mut code = code.to_owned();
    let first =
        tokens::split(&code, &SYNTAX.lexer).0.first().map_or(0..0, |token| token.start..token.end);
    // Nothing may come before "use strict".
    code.insert_str(
        if code[first.clone()].contains("use strict") { first.end } else { first.start },
        look_up,
    );
    dir.write("flip_game_solution.cjs", &code)?;
    dir.write("driver.cjs", include_str!("driver.cjs"))?;
    let listing = dir.load(driver(dir)?).map_err(|error| error.replace(look_up, ""))?;
    Ok(Function::parse_listing(&listing))
}

fn commands(dir: &BuildDir, calls: &[Call]) -> Result<Vec<Argv>, String> {
    let command = |(function, problem): &Call| {
        let mut argv = driver(dir)?;
        argv.extend([problem.name(), &function.owner, &function.name].map(Into::into));
        Ok(argv)
    };
    calls.iter().map(command).collect()
}

fn driver(dir: &BuildDir) -> Result<Argv, String> {
    let mut argv = NODE.with(["--enable-source-maps", "--no-warnings", "driver.cjs"])?;
    argv.push(dir.original().into());
    Ok(argv)
}
