//! Go. The solution and the driver are files of one package.

use crate::solutions::build_dir::{BuildDir, PROGRAM, Tool};
use crate::solutions::entry::{Function, fits};
use crate::solutions::tokens::{self, Dialect, Token, group, is_word, until};
use crate::solutions::{Argv, Language};

const GO: Tool = Tool { variable: "GO", names: &["go"], install: "Go 1.18 or later" };

/// The packages that LeetCode imports for a solution that uses them.
const IMPLICIT: [&str; 14] = [
    "bytes",
    "cmp",
    "container/heap",
    "container/list",
    "fmt",
    "maps",
    "math",
    "math/bits",
    "os",
    "regexp",
    "slices",
    "sort",
    "strconv",
    "strings",
];

pub const LANGUAGE: Language = Language {
    extensions: &["go"],
    dialect: Dialect::Go,
    env: &[],
    functions: |dir| {
        let functions = declared(&dir.source.text);
        if functions.is_empty() {
            // If a syntax error is the reason, the compiler says it best.
            compile(dir, "board")?;
        }
        Ok(functions)
    },
    command: |dir, function, _| compile(dir, &function.call),
};

/// An unused import is an error in Go, so the compiler is asked which ones are missing.
fn compile(dir: &BuildDir, call: &str) -> Result<Argv, String> {
    dir.write("driver.go", include_str!("driver.go"))?;
    dir.write(
        "entry.go",
        &format!("package main\nfunc flipGameEntry(board string) any {{ return {call} }}\n"),
    )?;
    let build = |imports: &str| {
        let solution =
            dir.write_solution(&adapted(&dir.source.text, &dir.source.tokens(), imports))?;
        dir.build(GO.with([
            "build",
            "-gcflags=-e",
            "-o",
            PROGRAM,
            "driver.go",
            "entry.go",
            &solution,
        ])?)
    };
    build("").or_else(|error| {
        let is_missing = |path: &&str| {
            error.lines().any(|line| {
                line.ends_with(&format!("undefined: {}", path.rsplit('/').next().unwrap_or(path)))
            })
        };
        let imports: Vec<String> = IMPLICIT
            .into_iter()
            .filter(is_missing)
            .map(|path| format!("; import {path:?}"))
            .collect();
        if imports.is_empty() { Err(error) } else { build(&imports.concat()) }
    })?;
    Ok(vec![dir.program()])
}

/// Puts the file in package `main`, with `imports`, and takes its own `main` out of the way.
pub fn adapted(source: &str, tokens: &[Token], imports: &str) -> String {
    let mut text = source.to_owned();
    for pair in tokens.windows(2).filter(|pair| pair[0].text == "func" && pair[1].text == "main") {
        text.replace_range(pair[1].start..pair[1].start + 4, "_   ");
    }
    match *tokens {
        [keyword, name, ..] if keyword.text == "package" && is_word(name.text) => {
            text.replace_range(name.start..name.start + name.text.len(), &format!("main{imports}"));
        }
        _ => text.insert_str(0, &format!("package main{imports}; ")),
    }
    text
}

/// The functions and methods in `source` that take one string.
pub fn declared(source: &str) -> Vec<Function> {
    let words = tokens::words(&tokens::split(source, Dialect::Go));
    let mut functions = Vec::new();
    let mut rest = &words[..];
    while let Some((&first, after)) = rest.split_first() {
        if let ("func", (receiver, [name, "(", _, "string", ")", returns @ ..])) =
            (first, group(after))
        {
            let returns = until(returns, &["{"]);
            let owner = receiver.last().copied().unwrap_or_default();
            let receiver = if owner.is_empty() { String::new() } else { format!("new({owner}).") };
            let is_list = returns.windows(3).any(|words| words == ["[", "]", "string"]);
            let fits = fits(is_list, returns.contains(&"bool"));
            let call = format!("{receiver}{name}(board)");
            functions.push(Function { owner: owner.into(), name: name.to_string(), fits, call });
        }
        rest = if first == "{" { group(rest).1 } else { after };
    }
    functions
}
