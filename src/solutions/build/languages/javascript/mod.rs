//! JavaScript.

use crate::solutions::build::build_dir::BuildDir;
use crate::solutions::build::tool::{Argv, Tool};
use crate::solutions::build::toolchain::{Call, Toolchain};
use crate::solutions::read::languages::Language;
use crate::solutions::read::outline::{Definition, Kind, Outline};
use crate::solutions::read::tokens;
use serde_json::{Value, json};

pub const NODE: Tool =
    Tool { variable: "NODE", names: &["node", "nodejs"], install: "Node.js 18 or later" };

/// This lets the driver see top-level names that are not exported, even if a demo throws.
const LOOK_UP: &str = ";globalThis.flipGameLookUp = (flipGameName) => eval(flipGameName);";

pub const TOOLCHAIN: Toolchain = Toolchain {
    env: |_| Vec::new(),
    additions: &[LOOK_UP],
    build: |dir, outline, calls| build(dir, outline, calls, dir.source.text),
};

/// `code` is the solution as JavaScript: its own text, or what TypeScript was turned into.
pub fn build(
    dir: &BuildDir,
    outline: &Outline,
    calls: &[Call],
    code: &str,
) -> Result<Argv, String> {
    dir.write("flip_game_solution.cjs", &with_first_statement(code, LOOK_UP))?;
    let places = calls.iter().map(|(function, _)| place(outline, function));
    dir.write("places.json", &places.collect::<Value>().to_string())?;
    dir.write("driver.cjs", include_str!("driver.cjs"))?;
    let mut argv = NODE.with([
        "--enable-source-maps",
        "--experimental-import-meta-resolve",
        "--no-warnings",
        "driver.cjs",
    ])?;
    argv.push(dir.original().into());
    Ok(argv)
}

/// `code` with `statement` before its first, but after "use strict", which must stay first.
pub fn with_first_statement(code: &str, statement: &str) -> String {
    let (tokens, _) = tokens::split(code, &Language::JavaScript.syntax().lexer);
    let first = tokens.first().map_or(0..0, |token| token.start..token.end);
    let at = if code[first.clone()].contains("use strict") { first.end } else { first.start };
    [&code[..at], statement, &code[at..]].concat()
}

/// How the driver tells a function from its namesakes: its type `Place`.
fn place(outline: &Outline, function: &Definition) -> Value {
    let namesakes = outline.definitions.iter().filter(|other| {
        other.name == function.name && other.kind == Kind::Function && other.span != function.span
    });
    let (before, after) = outline.words.split_at(function.name_at);
    // `const name` and `name = ...` set a variable, while `object.name = ...` sets a property.
    let is_variable = match before.last() {
        Some(&".") => false,
        Some(&"const" | &"let" | &"var" | &"function") => true,
        _ => after.get(1) == Some(&"="),
    };
    json!({
        "lines": first_and_last_line(outline, function),
        "namesakes": namesakes.map(|other| first_and_last_line(outline, other)).collect::<Vec<_>>(),
        "isAlias": function.kind == Kind::Binding,
        "isVariable": is_variable,
    })
}

fn first_and_last_line(outline: &Outline, definition: &Definition) -> [usize; 2] {
    [definition.span.start, definition.span.end - 1]
        .map(|at| outline.first_line - 1 + outline.tokens[at].line)
}
