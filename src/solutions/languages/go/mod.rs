//! Go. The solution and the driver are files of one package.

use crate::solutions::build_dir::{BuildDir, PROGRAM};
use crate::solutions::edits::{blanked, lines_where};
use crate::solutions::language::{Call, Function, Language, Redefinition, fits, numbered_commands};
use crate::solutions::outline::{Head, Layout, Syntax};
use crate::solutions::tokens::{self, Lexer, group, is_word, quoted, raw, slash_comment, until};
use crate::solutions::tool::Tool;
use std::ffi::OsString;
use std::path::Path;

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
    labels: &["golang"],
    syntax: SYNTAX,
    redefinition: Redefinition::Error,
    optional_tools: &[],
    test_imports: &["testify/"],
    env,
    functions: |dir| {
        let functions = declared(dir.source.text);
        if functions.is_empty() {
            // If a syntax error is the reason, the compiler says it best.
            compile(dir, &[])?;
        }
        Ok(functions)
    },
    commands: |dir, calls| compile(dir, calls).and_then(|()| numbered_commands(dir, calls)),
};

const SYNTAX: Syntax = Syntax {
    lexer: Lexer {
        comment: slash_comment,
        literal: |rest, _| {
            if rest.starts_with('`') { Some(raw(rest, 1, "`")) } else { quoted(rest) }
        },
    },
    layout: Layout::Lines,
    head: |before, after| {
        let is_method = before.ends_with(&[")"])
            && before.iter().rev().take(8).any(|word| *word == "func")
            && !group(after).1.starts_with(&["}"]);
        let is_function = after.starts_with(&["("]) && (before.ends_with(&["func"]) || is_method);
        is_function.then(|| Head::Function(group(after).0))
    },
    takes_board: |parameters| matches!(parameters, [_, "string"] | [_, "string", ","]),
};

fn env(scratch: &Path) -> Vec<(&'static str, OsString)> {
    let offline = [("GOTOOLCHAIN", "local"), ("GOPROXY", "off"), ("GOWORK", "off")];
    let mut variables = offline.map(|(name, value)| (name, value.into())).to_vec();
    // Go builds nothing without a cache, which it keeps in the user's home.
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let has_home =
        std::env::var_os("HOME").is_some_and(|home| Path::new(&home).is_dir() && home != "/");
    if !has_home && !["GOCACHE", "XDG_CACHE_HOME", "LOCALAPPDATA"].into_iter().any(is_set) {
        variables.push(("GOCACHE", scratch.join("cache").into()));
        variables.push(("GOPATH", scratch.join("go").into()));
    }
    variables
}

const IN_A_MODULE: &str = "A file that imports from its module is not built alone. Check the module \
                           through a small main package: flip-game check -- go run ./adapter";

/// Go refuses an import that is missing or unused, so the compiler is asked which ones are.
fn compile(dir: &BuildDir, calls: &[Call]) -> Result<(), String> {
    let case = |(number, (function, _)): (usize, &Call)| {
        format!("case \"{number}\": return {}\n", function.call)
    };
    let cases: String = calls.iter().enumerate().map(case).collect();
    let entry = format!(
        "func flipGameEntry(flipGameCall, board string) any {{ switch flipGameCall {{\n{cases}}}; return nil }}"
    );
    dir.write("entry.go", &format!("package main\n{entry}\n"))?;
    dir.write("driver.go", include_str!("driver.go"))?;
    let build = |text: &str, imports: &str| {
        let solution = dir.write_solution(&adapted(text, imports))?;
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
    let Err(error) = build(dir.source.text, "") else { return Ok(()) };
    if ["no required module", "is not in ", "go.mod file not found", "cannot find package"]
        .iter()
        .any(|part| error.contains(part))
    {
        return Err(format!("{error}\n{IN_A_MODULE}"));
    }
    let is_missing = |path: &&str| {
        let complaint = format!("undefined: {}", path.rsplit('/').next().unwrap_or(path));
        error.lines().any(|line| line.ends_with(&complaint))
    };
    let imports: String =
        IMPLICIT.into_iter().filter(is_missing).map(|path| format!("; import {path:?}")).collect();
    let is_unused = |line: &str| {
        let path = line.trim_start_matches("import").trim();
        let complains = |said: &str| said.contains(path) && said.contains("imported and not used");
        path.len() > 2 && path.starts_with('"') && error.lines().any(complains)
    };
    let text = blanked(dir.source.text, lines_where(dir.source.text, is_unused));
    if imports.is_empty() && text == dir.source.text {
        Err(error)
    } else {
        build(&text, &imports).map(drop)
    }
}

/// Puts the file in package `main`, with `imports`, and takes its own `main` out of the way.
pub fn adapted(source: &str, imports: &str) -> String {
    let (tokens, _) = tokens::split(source, &SYNTAX.lexer);
    let mut text = source.to_owned();
    for pair in tokens.windows(2).filter(|pair| pair[0].text == "func" && pair[1].text == "main") {
        text.replace_range(pair[1].start..pair[1].start + 4, "_   ");
    }
    match tokens[..] {
        [keyword, name, ..] if keyword.text == "package" && is_word(name.text) => {
            text.replace_range(name.start..name.start + name.text.len(), &format!("main{imports}"));
        }
        _ => text.insert_str(0, &format!("package main{imports}; ")),
    }
    text
}

/// The functions and methods in `source` that take one string.
pub fn declared(source: &str) -> Vec<Function> {
    let words = tokens::words(&tokens::split(source, &SYNTAX.lexer).0);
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
