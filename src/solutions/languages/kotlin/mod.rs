//! Kotlin, on the JVM. The driver finds the functions by reflection.

use super::java;
use crate::solutions::build_dir::BuildDir;
use crate::solutions::edits::without_added;
use crate::solutions::language::{Function, Language, Redefinition, named_commands};
use crate::solutions::outline::{Head, Layout, Syntax, each_parameter, only_needed};
use crate::solutions::tokens::{self, Lexer, group, nesting_comment, quoted, raw, until};
use crate::solutions::tool::{Argv, Tool};

const KOTLINC: Tool =
    Tool { variable: "KOTLINC", names: &["kotlinc"], install: "the Kotlin compiler" };

const IMPORTS: &str = "import java.util.*; import kotlin.math.*; ";

pub const LANGUAGE: Language = Language {
    extensions: &["kt"],
    labels: &["kotlin"],
    syntax: Syntax {
        lexer: Lexer {
            comment: nesting_comment,
            literal: |rest, _| {
                if rest.starts_with(r#"""""#) {
                    Some(raw(rest, 3, &rest[..3]))
                } else {
                    quoted(rest)
                }
            },
        },
        layout: Layout::Lines,
        head: |before, after| {
            let is_function = before.ends_with(&["fun"]) && after.starts_with(&["("]);
            let (parameters, rest) = group(after);
            // In an interface, a function may have no body.
            let has_body = rest
                .get(until(rest, &["{", "=", "}", "fun"]).len())
                .is_some_and(|word| matches!(*word, "{" | "="));
            (is_function && has_body).then_some(Head::Function(parameters))
        },
        takes_board: |parameters| {
            only_needed(&each_parameter(parameters))
                .is_some_and(|board| matches!(board, [_, ":", "String", ..]))
        },
    },
    redefinition: Redefinition::Overloads,
    optional_tools: &[KOTLINC],
    test_imports: &["org.junit", "kotlin.test", "org.assertj", "org.hamcrest", "io.kotest"],
    env: java::LANGUAGE.env,
    functions,
    commands: |dir, calls| named_commands(dir, calls, driver),
};

fn functions(dir: &BuildDir) -> Result<Vec<Function>, String> {
    let solution = dir.write_solution(&with_imports(dir.source.text))?;
    dir.write("Driver.kt", include_str!("Driver.kt"))?;
    let quick_start = ["-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData"];
    let mut argv = KOTLINC.with([
        "-nowarn",
        "-include-runtime",
        "-no-reflect",
        "-d",
        "program.jar",
        "Driver.kt",
        &solution,
    ])?;
    argv.extend(quick_start.map(Into::into));
    dir.build(argv).map_err(|error| without_added(&error, &[IMPORTS]))?;
    Ok(Function::parse_listing(&dir.load(driver(dir, &[])?)?))
}

fn driver(dir: &BuildDir, args: &[&str]) -> Result<Argv, String> {
    java::jvm(dir, &[&["-cp", "program.jar", "flipgamedriver.DriverKt"], args].concat())
}

/// Imports go before the first line that is neither about the file nor its package.
fn with_imports(source: &str) -> String {
    let (tokens, _) = tokens::split(source, &LANGUAGE.syntax.lexer);
    let is_header = |rest: &str| rest.starts_with("package ") || rest.starts_with("@file:");
    let first = tokens.iter().find(|token| token.starts_line && !is_header(&source[token.start..]));
    let (header, rest) = source.split_at(first.map_or(source.len(), |token| token.start));
    [header, IMPORTS, rest].concat()
}
