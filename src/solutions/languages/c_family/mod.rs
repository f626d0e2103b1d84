//! What C and C++ share: finding functions, and calling the compiler.

pub(super) mod syntax;

use crate::gate::problem::Problem;
use crate::solutions::build_dir::{BuildDir, PROGRAM};
use crate::solutions::language::{Call, Function, fits, numbered_commands};
use crate::solutions::names::PROBLEMS;
use crate::solutions::tokens::{self, group, is_word, until};
use crate::solutions::tool::{Argv, Tool, flags};
use std::ffi::OsString;
use std::path::Path;
use std::sync::OnceLock;

/// The driver includes this file, which makes the call whose number it was given.
const CALLS: &str = "flip_game_calls.h";

/// glibc then fills fresh memory, so a string without its terminator does not pass by luck.
/// Answers are never freed, so leaks mean nothing.
pub(super) fn env(_: &Path) -> Vec<(&'static str, OsString)> {
    let settings = [
        ("MALLOC_PERTURB_", "165"),
        ("GLIBC_TUNABLES", "glibc.malloc.tcache_count=0"),
        ("ASAN_OPTIONS", "detect_leaks=0:print_legend=0:quarantine_size_mb=16"),
    ];
    settings.map(|(name, value)| (name, value.into())).into()
}

pub(super) const TEST_IMPORTS: &[&str] = &["gtest/", "gmock/", "catch.hpp", "catch2/", "doctest.h"];

/// As on LeetCode, a byte past the end of a block is a crash. Other undefined behaviour is reported,
/// and the program goes on. Older sanitizers fail at random if the kernel places a movable program
/// too high.
const SANITIZED: &[&str] = &[
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=bounds,null",
    "-no-pie",
    "-g1",
    "-O1",
    "-U_FORTIFY_SOURCE",
    "-DFLIP_GAME_SANITIZED",
];

pub(super) struct Compiler {
    /// Whether the sanitizers work here, once that is known.
    pub sanitizes: OnceLock<bool>,
    pub tool: Tool,
    /// The variable that holds the user's flags, which come last and so win.
    pub flags: &'static str,
    pub options: &'static [&'static str],
    /// The driver's file name and text. It includes the solution.
    pub driver: (&'static str, &'static str),
}

impl Compiler {
    /// The preprocessor goes first, so `#if 0` and macros are seen as the compiler sees them.
    pub fn functions(&self, dir: &BuildDir) -> Result<Vec<Function>, String> {
        let text = dir.source.text;
        dir.write_solution(text)?;
        dir.write(CALLS, "")?;
        dir.write(self.driver.0, self.driver.1)?;
        dir.write("flip_game_io.h", include_str!("flip_game_io.h"))?;

        let is_include = |line: &&str| {
            line.trim_start()
                .strip_prefix('#')
                .is_some_and(|rest| rest.trim_start().starts_with("include"))
        };
        let bare = format!("bare-{}", self.driver.0);
        dir.write(
            &bare,
            &text.lines().filter(|line| !is_include(line)).collect::<Vec<_>>().join("\n"),
        )?;
        let expanded = dir.build(self.argv(dir, &["-E", "-P", &bare])?);
        let functions = declared(expanded.as_deref().unwrap_or(text));
        if functions.is_empty() {
            // If a syntax error is the reason, the compiler says it best.
            dir.build(
                self.argv(dir, &["-fsyntax-only", "-DFLIP_GAME_EVERY_HEADER", self.driver.0])?,
            )?;
        }
        Ok(functions)
    }

    pub fn commands(
        &self,
        dir: &BuildDir,
        calls: &[Call],
        more: &[&str],
    ) -> Result<Vec<Argv>, String> {
        let case = |(number, (function, problem)): (usize, &Call)| {
            let answer = if *problem == Problem::CanWin { "TRUTH" } else { "STATES" };
            format!("if (flip_game_call == {number}) FLIP_GAME_{answer}({});\n", function.call)
        };
        dir.write(CALLS, &calls.iter().enumerate().map(case).collect::<String>())?;
        let checks = if *self.sanitizes.get_or_init(|| self.try_sanitizers(dir).is_ok()) {
            SANITIZED
        } else {
            dir.warn("memory errors and undefined behaviour went unchecked: the compiler's sanitizers do not work here");
            &[]
        };
        dir.build(
            self.argv(dir, &[checks, more, &[self.driver.0, "-o", PROGRAM, "-lm"]].concat())?,
        )?;
        numbered_commands(dir, calls)
    }

    fn try_sanitizers(&self, dir: &BuildDir) -> Result<String, String> {
        let probe = format!("probe-{}", self.driver.0);
        dir.write(&probe, include_str!("probe.c"))?;
        dir.build(self.argv(dir, &[SANITIZED, &[&probe, "-o", PROGRAM]].concat())?)?;
        dir.build(vec![dir.program()])
    }

    fn argv(&self, dir: &BuildDir, args: &[&str]) -> Result<Argv, String> {
        let mut argv = self.tool.with(["-w", "-idirafter", "include", "-iquote"])?;
        argv.push(dir.home().into());
        argv.extend(self.options.iter().chain(args).map(Into::into));
        argv.extend(flags(self.flags));
        Ok(argv)
    }
}

/// A namespace, class or `extern "C"` block that is open.
struct Scope<'a> {
    name: &'a str,
    is_class: bool,
    is_private: bool,
}

/// The functions in `source` that take one string, or in C's way a string and a size to set.
pub fn declared(source: &str) -> Vec<Function> {
    let words = tokens::words(&tokens::split(source, &syntax::SYNTAX.lexer).0);
    let (mut functions, mut scopes) = (Vec::new(), Vec::<Scope>::new());
    let mut rest = &words[..];
    while !rest.is_empty() {
        if let [access @ ("public" | "private" | "protected"), ":", after @ ..] = rest {
            scopes.last_mut().into_iter().for_each(|scope| scope.is_private = *access != "public");
            rest = after;
            continue;
        }
        let (head, after) = declaration(rest);
        let has_body = after.first() == Some(&"{");
        rest = after.get(1..).unwrap_or(&[]);
        if let Some(scope) = opened(head).filter(|_| has_body) {
            scopes.push(scope);
            continue;
        }
        if has_body || scopes.last().is_some_and(|scope| scope.is_class) {
            functions.extend(function(head, &scopes));
        }
        match after.first() {
            Some(&"{") => rest = group(after).1,
            Some(&"}") => drop(scopes.pop()),
            _ => {}
        }
    }
    functions
}

/// Splits before the first `{`, `}` or `;` that is outside parentheses.
fn declaration<'a, 'w>(words: &'a [&'w str]) -> (&'a [&'w str], &'a [&'w str]) {
    let mut rest = words;
    loop {
        rest = match rest {
            ["(", ..] => group(rest).1,
            [] | ["{" | "}" | ";", ..] => return words.split_at(words.len() - rest.len()),
            [_, after @ ..] => after,
        };
    }
}

fn opened<'a>(head: &[&'a str]) -> Option<Scope<'a>> {
    let scope = |name, is_class, is_private| Some(Scope { name, is_class, is_private });
    match head {
        ["namespace"] | ["extern", tokens::LITERAL] => scope("", false, false),
        ["namespace", name] => scope(name, false, false),
        [kind @ ("class" | "struct"), name, ..] if !head.contains(&"(") => {
            scope(name, true, *kind == "class")
        }
        _ => None,
    }
}

fn function(head: &[&str], scopes: &[Scope]) -> Option<Function> {
    let (name, returns) = until(head, &["("]).split_last()?;
    let (parameters, trailer) = group(&head[returns.len() + 1..]);
    // A qualified name defines a member, which its class has declared already.
    if !is_word(name) || returns.is_empty() || returns.ends_with(&[":"]) || returns.contains(&"=") {
        return None;
    }
    let board = until(parameters, &[","]);
    let has = |words: &[&str], wanted: &[&str]| words.iter().any(|word| wanted.contains(word));
    let stars = |words: &[&str]| words.iter().filter(|word| matches!(**word, "*" | "[")).count();
    let is_pointer = has(board, &["char"]) && stars(board) == 1;
    let is_string = has(board, &["string", "string_view", "auto"]) && !has(board, &["<", "*"]);
    let argument = match &parameters[board.len()..] {
        [",", "int", "*", _] if is_pointer => "FLIP_GAME_CHARS,FLIP_GAME_SIZE",
        others if !others.is_empty() && !others.contains(&"=") => return None,
        _ if is_pointer && !has(board, &["<"]) => "FLIP_GAME_CHARS",
        _ if is_string && board.windows(2).any(|pair| pair == ["&", "&"]) => "std::move(board)",
        _ if is_string => "board",
        _ => return None,
    };

    let returns = [returns, trailer].concat();
    let is_list =
        has(&returns, &["vector", "list", "deque", "set", "unordered_set"]) || stars(&returns) == 2;
    let fits = match fits(
        is_list,
        has(&returns, &["bool", "_Bool"]) || has(&returns, &["int"]) && is_pointer,
    ) {
        _ if scopes.last().is_some_and(|scope| scope.is_private) => Vec::new(),
        none if none.is_empty() && has(&returns, &["auto"]) => PROBLEMS.to_vec(),
        some => some,
    };
    let path: Vec<&str> =
        scopes.iter().map(|scope| scope.name).filter(|name| !name.is_empty()).collect();
    let receiver = match path.join("::") {
        class if scopes.last().is_some_and(|scope| scope.is_class) => {
            format!("std::make_unique<::{class}>()->")
        }
        namespace if !namespace.is_empty() => format!("::{namespace}::"),
        _ => String::new(),
    };
    Some(Function {
        owner: path.join("."),
        name: name.to_string(),
        fits,
        call: format!("{receiver}{name}({argument})"),
    })
}
